"""Make chosen words in an essay hold up, fail or end whichever process cuts that essay."""

from pathlib import Path

# HOLD waits while the file `hold` exists. SLOW takes a while. SECRET raises, and POISON ends a Ray worker.
_HOOK = """
import importlib.machinery, signal, time

def sabotage(text):
    if "POISON" in text and "default_worker" in sys.argv[0]:
        os.kill(os.getpid(), signal.SIGSEGV)
    while "HOLD" in text and (FOLDER / "hold").exists():
        (FOLDER / f"held-{os.getpid()}").touch()
        time.sleep(0.1)
    if "SLOW" in text:
        time.sleep(0.02)
    if "SECRET" in text:
        raise KeyError(text)

class SabotagingFinder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name != "raysys.text.layout":
            return None
        spec = importlib.machinery.PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_wrap(module):
            execute(module)
            real = module.lay_out
            module.lay_out = lambda text, *rest, **options: sabotage(text) or real(text, *rest, **options)

        spec.loader.exec_module = execute_and_wrap
        return spec

sys.meta_path.insert(0, SabotagingFinder)
"""


def sabotage(environment, more=""):
    """Add the hook, and `more` code, to every process of a spied environment."""
    with (Path(environment["SPY_FOLDER"]) / "sitecustomize.py").open("a") as file:
        file.write(_HOOK + more)
