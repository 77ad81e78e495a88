"""Filters and formats the details of a pydantic `ValidationError`."""

from collections.abc import Callable, Iterable

from pydantic import ValidationError
from pydantic_core import ErrorDetails

Location = tuple[int | str, ...]


def list_primary_errors(error: ValidationError) -> list[ErrorDetails]:
    """Return the details of `error`, omitting "too short" for a list whose items are all invalid."""
    return [
        details
        for details in error.errors()
        if details["type"] != "too_short" or not details["input"]
    ]


def _get_field_name(location: Location) -> str:
    return str(location[-1]) if location else ""


def format_validation_errors(
    errors: Iterable[ErrorDetails], format_location: Callable[[Location], str] = _get_field_name
) -> list[str]:
    """Return "location: message" for each of `errors`, or the message alone if it has no location.

    The default `format_location` gives the innermost field name or index.
    """
    return [
        ": ".join(filter(None, (format_location(details["loc"]), details["msg"])))
        for details in errors
    ]
