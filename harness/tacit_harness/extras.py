"""Say what to install when an optional package is missing."""

from importlib.util import find_spec

from tacit_core.errors import TacitError

_MODULES = {
    "dask": ("distributed",),
    "harness": (
        "filelock",
        "gymnasium",
        "jinja2",
        "joblib",
        "matplotlib",
        "openai",
        "scipy",
        "tqdm",
    ),
    "train": ("joblib", "onnx", "onnxruntime", "onnxscript", "torch", "tqdm", "transformers"),
    "compare": ("sklearn", "torch", "transformers"),
    "transformers": ("torch", "transformers"),
}


def require(extra: str) -> None:
    """Raise unless an extra is installed."""
    if missing := [module for module in _MODULES[extra] if find_spec(module) is None]:
        raise TacitError(
            f"This command needs {', '.join(missing)}. Install tacit-assist[{extra}]; "
            f'in a checkout: pip install ".[{extra}]"'
        )
