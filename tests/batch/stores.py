from contextlib import contextmanager

import pytest
from moto.server import ThreadedMotoServer
from s3fs import S3FileSystem


@contextmanager
def local_s3():
    """A server on this machine, with the bucket `exam`. Yields the variables that lead to it, which are also set."""
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    variables = dict.fromkeys(("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"), "dummy")
    variables |= {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{server.get_host_and_port()[1]}"}
    variables |= {"AWS_EC2_METADATA_DISABLED": "true"}
    with pytest.MonkeyPatch.context() as patch:
        for name, value in variables.items():
            patch.setenv(name, value)
        S3FileSystem.clear_instance_cache()
        store = S3FileSystem(use_listings_cache=False)
        if store.exists("exam"):  # the servers of one process share their buckets
            store.rm("exam", recursive=True)
        store.mkdir("exam")
        yield variables
    server.stop()
