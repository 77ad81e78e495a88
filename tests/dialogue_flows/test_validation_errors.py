import pytest
from pydantic import ValidationError

from dialogue_flows.contracts import Role
from dialogue_flows.validation_errors import format_validation_errors, list_primary_errors


def capture_error(data):
    with pytest.raises(ValidationError) as exception_info:
        Role.model_validate(data)
    return exception_info.value


def capture_moves_error(moves):
    return capture_error({"opening": "Hello.", "closing": "Goodbye.", "moves": moves})


@pytest.mark.parametrize(
    ("moves", "expected_types"), [([], ["too_short"]), ([{"says": ["Hi."]}], ["missing"])]
)
def test_too_short_is_primary_only_for_empty_list(moves, expected_types):
    errors = list_primary_errors(capture_moves_error(moves))
    assert [details["type"] for details in errors] == expected_types


def test_format_validation_errors_prefixes_location():
    errors = list_primary_errors(capture_moves_error([{"says": ["Hi."]}]))
    assert format_validation_errors(errors) == ["reply: Field required"]
    assert format_validation_errors(errors, str) == ["('moves', 0, 'reply'): Field required"]


def test_format_validation_errors_omits_empty_location():
    (message,) = format_validation_errors(capture_error(1).errors())
    assert message.startswith("Input should be")
