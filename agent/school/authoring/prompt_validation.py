"""Validates a prompt from the form, and formats each error in the form's terms instead of YAML's."""

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from agent.school.authoring.flow_forms import YamlMapping
from dialogue_flows.authoring.flow_validation import (
    MAX_SENTENCE_WORDS,
    MIN_SENTENCE_WORDS,
    find_missing_keys,
    find_unsupported_keys,
    has_invalid_sentence_length,
)
from dialogue_flows.contracts import Prompt, PromptKind
from dialogue_flows.validation_errors import list_primary_errors

KIND_LABELS: dict[PromptKind, str] = {
    "question": "Question",
    "opinion": "Opinion",
    "long_turn": "Long turn",
    "picture": "Picture card",
    "compare": "Compare two pictures",
    "read_summary": "Read, then summarise",
    "listen_summary": "Listen, then summarise",
    "read_aloud": "Read aloud",
    "listen_repeat": "Listen and repeat",
    "role_play": "Role-play (script in the YAML)",
    "phone_call": "Phone call (script in the YAML)",
}
_FIELD_LABELS = {
    "text": "What the examiner says",
    "easier": "The same in easier words",
    "kind": "Kind",
    "level": "Level",
    "topic": "Topic",
    "prepare_s": "Seconds to prepare",
    "key_points": "Key points",
    "follow_ups": "Follow-up questions",
    "starter": "A sentence starter",
    "sample": "A model answer",
    "passage": "The passage",
    "sides": "An opinion’s sides",
    "pictures": "Pictures",
    "characters": "A card’s characters",
}
_KEY_DESCRIPTIONS = {
    "follow_ups": "follow-up questions",
    "passage": "passage text",
    "easier": "easier words",
    "key_points": "key points",
    "starter": "a sentence starter",
    "sample": "a model answer",
    "prepare_s": "seconds to prepare",
    "role": "a script in the YAML",
}
_ROW_FORMATS = {
    "sides": "write the view, then |, then its follow-up question",
    "characters": "write who it is, then |, then a model sentence",
}
# By pydantic's error type. The placeholders are keys of the error's context.
_MESSAGE_TEMPLATES = {
    "missing": "fill this in",
    "float_parsing": "write a number, such as 2.5",
    "greater_than_equal": "write a number of at least {ge:g}",
    "less_than_equal": "write a number of at most {le:g}",
    "string_too_long": "shorten it to {max_length} characters",
    "too_long": "there are {actual_length}, and the limit is {max_length}",
    "literal_error": "choose one from the list",
}


class PromptFormError(Exception):
    def __init__(self, messages: list[str]) -> None:
        super().__init__("\n".join(messages))
        self.messages = messages


def validate_prompt(data: YamlMapping) -> None:
    try:
        prompt = Prompt.model_validate(data)
    except ValidationError as error:
        messages = [_format_error(details) for details in list_primary_errors(error)]
        raise PromptFormError(list(dict.fromkeys(messages))) from error
    subject = f"The kind “{KIND_LABELS[prompt.kind]}”"
    messages = [
        f"{subject} needs {_KEY_DESCRIPTIONS.get(key, key)}." for key in find_missing_keys(prompt)
    ] + [
        f"{subject} cannot have {_KEY_DESCRIPTIONS.get(key, key)}."
        for key in find_unsupported_keys(prompt)
    ]
    if has_invalid_sentence_length(prompt):
        messages.append(
            f"{_FIELD_LABELS['text']}: write only the sentence to repeat, in "
            f"{MIN_SENTENCE_WORDS} to {MAX_SENTENCE_WORDS} words."
        )
    if messages:
        raise PromptFormError(messages)


def _format_error(details: ErrorDetails) -> str:
    key, *path = details["loc"]
    label = _FIELD_LABELS.get(str(key), str(key))
    if path and isinstance(path[0], int):
        label += f", number {path[0] + 1}"
    if key in _ROW_FORMATS and details["type"] in {"missing", "too_short"}:
        return f"{label}: {_ROW_FORMATS[str(key)]}."
    template = _MESSAGE_TEMPLATES.get(details["type"], "this value cannot be used")
    return f"{label}: {template.format_map(details.get('ctx', {}))}."
