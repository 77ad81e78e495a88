"""Detects optional dependencies, and formats the instructions to install them."""

from importlib.util import find_spec


def has_modules(*module_names: str) -> bool:
    """Return whether all of `module_names` are installed, without importing them."""
    return all(map(find_spec, module_names))


def describe_missing_extra(feature: str, extra: str) -> str:
    return (
        f"{feature} needs Viva's `{extra}` extra. In a checkout, run `python3 run.py install "
        f"{extra}`. Otherwise install the package as `viva-examiner[{extra}]`."
    )
