"""Converts between the fields of the flow forms and a flow's YAML."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import yaml

from agent.storage.interview_tables import generate_id
from dialogue_flows.authoring.flow_schema import FlowMode
from dialogue_flows.yaml_document import YamlDocument

_TEXT_KEYS = (
    "topic",
    "level",
    "kind",
    "text",
    "easier",
    "starter",
    "sample",
    "passage",
    "prepare_s",
)
_LIST_KEYS = ("key_points", "follow_ups")
# Neutral, since a file's name may reveal the answer.
_PICTURE_TITLE = "The picture on your card"
YamlMapping = dict[str, Any]
PromptOrder = Literal["in_order", "adaptive", "with_bank"]


@dataclass(frozen=True)
class PromptForm:
    """The state of the prompt form. `picture_files` includes those in `removed_files`."""

    fields: Mapping[str, str] = field(default_factory=lambda: {"level": "2"})
    picture_files: tuple[str, ...] = ()
    removed_files: frozenset[str] = frozenset()


def parse_source(source: str) -> YamlMapping:
    data: YamlMapping = YamlDocument(Path(), source.encode()).data
    return data


def find_prompt(data: YamlMapping, prompt_id: str) -> YamlMapping:
    """Return an empty mapping if no prompt has `prompt_id`."""
    return next((prompt for prompt in data.get("prompts", []) if prompt["id"] == prompt_id), {})


def list_picture_files(prompt: YamlMapping) -> tuple[str, ...]:
    return tuple(picture["file"].strip() for picture in prompt.get("pictures", ()))


def dump_yaml(data: YamlMapping) -> str:
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=100)


def build_empty_source(title: str, mode: FlowMode, order: PromptOrder) -> str:
    """Return the YAML of a flow that has no prompt of its own yet."""
    data: YamlMapping = {"format": 1, "title": title.strip(), "mode": mode}
    if order == "in_order":
        data["plan"] = []
    elif order == "with_bank":
        data["banks"] = ["viva"]
    return dump_yaml(data)


def _split_rows(text: str, max_splits: int = -1) -> list[list[str]]:
    rows = (line.split("|", max_splits) for line in text.splitlines())
    return [cells for row in rows if (cells := [cell.strip() for cell in row if cell.strip()])]


def build_prompt(
    character_template: str, form: PromptForm, saved_prompt: YamlMapping
) -> YamlMapping:
    """Keys that `form` omits or leaves unchanged keep their value from `saved_prompt`."""
    fields = form.fields
    values: YamlMapping = {key: fields.get(key, "").strip() for key in _TEXT_KEYS}
    values["level"] = values["level"].replace(",", ".")
    for key in _LIST_KEYS:
        values[key] = [*filter(None, map(str.strip, fields.get(key, "").splitlines()))]
    saved_characters = {item["name"]: item for item in saved_prompt.get("characters", ())}
    values["characters"] = [
        {"name": name, "question": character_template.replace("{name}", name)}
        | saved_characters.get(name, {})
        | {"answers": answers}
        for name, *answers in _split_rows(fields.get("characters", ""))
    ]
    values["sides"] = [
        dict(zip(("view", "follow_up"), row, strict=False))
        for row in _split_rows(fields.get("sides", ""), max_splits=1)
    ]
    # Parsing is lossy for a saved value that contains a separator: "|" or a newline.
    saved_fields = get_form_fields(saved_prompt)
    changes = {key: value for key, value in values.items() if fields.get(key) != saved_fields[key]}
    changes["pictures"] = _merge_pictures(form, saved_prompt)
    prompt = {"id": f"own-{generate_id()[:8]}"} | saved_prompt | changes
    return {key: value for key, value in prompt.items() if value}


def _merge_pictures(form: PromptForm, saved_prompt: YamlMapping) -> list[YamlMapping]:
    saved_files = list_picture_files(saved_prompt)
    pictures = [
        *saved_prompt.get("pictures", ()),
        *(
            {"file": file, "title": _PICTURE_TITLE}
            for file in form.picture_files
            if file not in saved_files
        ),
    ]
    return [picture for picture in pictures if picture["file"].strip() not in form.removed_files]


def get_form_fields(prompt: YamlMapping) -> dict[str, str]:
    rows = {
        "characters": [
            [character["name"], *character["answers"]] for character in prompt.get("characters", ())
        ],
        "sides": [[side["view"], side["follow_up"]] for side in prompt.get("sides", ())],
    }
    return {
        **{key: prompt.get(key, "") for key in ("id", *_TEXT_KEYS)},
        **{key: "\n".join(prompt.get(key, ())) for key in _LIST_KEYS},
        **{key: "\n".join(map(" | ".join, lines)) for key, lines in rows.items()},
    }


def replace_prompts(data: YamlMapping, prompts: list[YamlMapping]) -> YamlMapping:
    """Return `data` with `prompts`. A plan that only lists the prompts in order is kept in sync."""
    has_sequential_plan = (
        not data.get("banks")
        and not data.get("stems")
        and data.get("plan") == _build_sequential_plan(data.get("prompts", []))
    )
    plan = {"plan": _build_sequential_plan(prompts)} if has_sequential_plan else {}
    return data | {"prompts": prompts} | plan


def _build_sequential_plan(prompts: list[YamlMapping]) -> list[YamlMapping]:
    return [{"prompt": prompt["id"]} for prompt in prompts]
