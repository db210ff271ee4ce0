# From the root of a checkout:  docker build -f cluster/Dockerfile -t raysys:0.2.0 .
# For GPUs, add  --build-arg TORCH_INDEX=  to get the build of torch that brings CUDA, which is several GB larger.
FROM python:3.11-slim-bookworm

# KubeRay's probes call wget. `ray up` needs rsync, ssh and boto3.
RUN apt-get update && apt-get install --yes --no-install-recommends wget rsync openssh-client \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /opt/raysys
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE ./
COPY raysys raysys
COPY jobs jobs
ARG TORCH_INDEX=https://download.pytorch.org/whl/cpu
RUN pip install --no-cache-dir --constraint constraints.txt --no-deps ${TORCH_INDEX:+--index-url $TORCH_INDEX} torch \
    && pip install --no-cache-dir --constraint constraints.txt '.[s3]' boto3

ENV RAY_USAGE_STATS_ENABLED=0 RAY_USAGE_STATS_REPORT_URL=disabled RAY_DATA_USAGE_DISABLED=1
RUN useradd --create-home --uid 1000 raysys
USER raysys
# `ray up` reads this to place the cluster's token, and without it takes /root.
ENV HOME=/home/raysys
WORKDIR /home/raysys

# The first file stops Ray's head from asking the clouds' metadata addresses who hosts it. Loading the
# starter puts its encoder in the image, so that the cluster needs no route to the model hub.
RUN mkdir .ray && echo '{}' > ray_bootstrap_config.yaml && python -c "import raysys; raysys.load()"
