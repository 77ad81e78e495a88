"""Validates a hand-written YAML file against a model, with a line number and a hint for each error."""

import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any

import chardet
import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from dialogue_flows.validation_errors import Location, list_primary_errors

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 100_000
UNICODE_ENCODINGS = ("utf_8", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be")
DEFAULT_ENCODINGS = (
    *UNICODE_ENCODINGS,
    "cp1252",
    "cp1250",
    "cp1251",
    "gb18030",
    "cp932",
    "mac_roman",
)

# A file with one accented name scores almost the same in every Latin code page.
_ENCODING_PRIORS: dict[str | None, float] = {"Windows-1252": 1.3}
_FILE_NAME_KEYS = frozenset({"file", "banks"})
_HINTS = {
    "float_parsing": "Write a number, with a point for decimals, such as 2.5.",
    "int_parsing": "Write a whole number.",
    "bool_parsing": "Write true or false.",
    "string_type": 'Write one piece of text. Put "quotes" around text that holds a colon.',
    "tuple_type": 'Write a list: put each item on a line of its own, after "- ".',
    "model_type": 'Write "key: value" lines here.',
    "dict_type": 'Write "key: value" lines here.',
    "literal_error": "Write one of those.",
    "string_too_long": "Shorten it.",
    "too_long": "Take some out.",
    "too_short": "Add one.",
}


@dataclass(frozen=True, order=True)
class Diagnostic:
    path: Path
    line: int
    message: str
    hint: str
    # Identifies a diagnostic that callers branch on.
    code: str = ""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}. {self.hint}"


class FlowError(Exception):
    """A flow or pack is invalid. Each line of the message is one `Diagnostic`."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = sorted(set(diagnostics))
        super().__init__("\n".join(map(str, self.diagnostics)))


def decode_text(content: bytes, encodings: Sequence[str] = DEFAULT_ENCODINGS) -> str | None:
    """Decode `content` with the likeliest of `encodings`, and remove artifacts of pasting."""
    candidates = chardet.detect_all(
        content,
        ignore_threshold=True,
        include_encodings=["ascii", *encodings],
        no_match_encoding=None,
        max_bytes=len(content) + 1,
    )
    encoding = max(
        candidates,
        key=lambda result: result["confidence"] * _ENCODING_PRIORS.get(result["encoding"], 1),
    )["encoding"]
    if encoding is None:
        return None
    return re.sub(r"(?m)^```.*|\0", "", content.decode(encoding)).replace("\xa0", " ")


def suggest_name(unknown_name: str, known_names: Iterable[str]) -> str:
    """Return a hint with the closest match to `unknown_name`, or else a list of `known_names`."""
    known_names = sorted(known_names)
    names_by_key = {_normalize_name(name): name for name in known_names}
    if matches := get_close_matches(_normalize_name(unknown_name), names_by_key, 1, 0.7):
        return f"Did you mean {names_by_key[matches[0]]}?"
    return f"Choose from: {', '.join(known_names[:25])}."


def _normalize_name(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


class YamlDocument:
    """A parsed file and its diagnostics.

    Every scalar is read as a string, so that `topic: no` stays "no". The models convert numbers.
    """

    def __init__(self, path: Path, content: bytes | None = None) -> None:
        self.path = path
        self.diagnostics: list[Diagnostic] = []
        self.data: Any = None
        self._line_numbers: dict[Location, int] = {}
        try:
            with path.open("rb") if content is None else io.BytesIO(content) as file:
                self._parse(file.read(MAX_BYTES + 1))
        except OSError as error:
            self.add_diagnostic((), f"cannot be read: {error.strerror}", "Check the name.")
        except yaml.MarkedYAMLError as error:
            marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
            # The scanner detects an unclosed quote or a missing colon only on a later line.
            mark = marks[-1 if "scanning" in (error.context or "") else 0]
            hint = (
                error.note
                or 'Indent with spaces, not tabs, close every quote, and put "quotes" around text '
                "that holds a colon."
            )
            self.diagnostics.append(
                Diagnostic(path, mark.line + 1, f"not valid YAML: {error.problem}", hint)
            )
        except yaml.YAMLError:
            self.add_diagnostic((), "not text", "Save it as UTF-8.")

    def add_diagnostic(self, location: Location, message: str, hint: str, code: str = "") -> None:
        """Record a diagnostic at the line of `location`, or of its nearest ancestor in the file."""
        while location and location not in self._line_numbers:
            location = location[:-1]
        self.diagnostics.append(
            Diagnostic(self.path, self._line_numbers.get(location, 1), message, hint, code)
        )

    def validate[M: BaseModel](
        self, model: type[M], data: Any = None, location: Location = ()
    ) -> M | None:
        """Validate the document, or its fragment `data` at `location`. Return `None` if it is invalid."""
        if self.data is None:
            return None
        try:
            return model.model_validate(data if location else self.data)
        except ValidationError as error:
            for details in list_primary_errors(error):
                self.add_diagnostic((*location, *details["loc"]), *_describe_error(details, model))
            return None

    def _parse(self, content: bytes) -> None:
        if len(content) > MAX_BYTES:
            self.add_diagnostic(
                (), f"larger than {MAX_BYTES:,} bytes", "Split it into several banks."
            )
            return
        root = _compose_nodes(content)
        self.data = self._convert_node(root, ()) if root else {}

    def _convert_node(self, node: yaml.Node, location: Location) -> Any:
        """Convert `node` to lists, dictionaries and strings, and record each location's line number."""
        self._line_numbers.setdefault(location, node.start_mark.line + 1)
        _check_limits(len(location), node.start_mark, len(self._line_numbers))
        if isinstance(node, yaml.SequenceNode):
            return [
                self._convert_node(item, (*location, index))
                for index, item in enumerate(node.value)
            ]
        if not isinstance(node, yaml.MappingNode):
            # File names keep their Unicode form, which most file systems treat as significant.
            is_file_name = bool(_FILE_NAME_KEYS.intersection(location[-2:]))
            return node.value if is_file_name else unicodedata.normalize("NFC", node.value)
        mapping = {}
        for key_node, value in node.value:
            key = key_node.value if isinstance(key_node, yaml.ScalarNode) else "?"
            key = unicodedata.normalize("NFC", key)
            is_repeated = (*location, key) in self._line_numbers
            self._line_numbers[(*location, key)] = key_node.start_mark.line + 1
            if is_repeated:
                self.add_diagnostic((*location, key), f"{key} is given twice", "Keep one.")
            # A key with an empty value takes the field's default.
            elif (converted_value := self._convert_node(value, (*location, key))) != "":
                mapping[key] = converted_value
        return mapping


# Every flow that uses the shipped bank reads the same files.
@lru_cache(maxsize=64)
def _compose_nodes(content: bytes) -> yaml.Node | None:
    if (text := decode_text(content)) is None:
        raise yaml.YAMLError
    depth = 0
    try:
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            _check_limits(depth, event.start_mark)
    except yaml.scanner.ScannerError as error:
        # libyaml's message often omits the tab, and its context mark can be on an earlier line.
        mark = error.problem_mark
        if mark and re.match(r" *\t", "".join(text.splitlines()[mark.line : mark.line + 1])):
            raise yaml.MarkedYAMLError(
                problem="this line is indented with a tab",
                problem_mark=mark,
                note="Indent with spaces, not tabs.",
            ) from error
        raise
    root: yaml.Node | None = yaml.compose(text, yaml.CBaseLoader)
    return root


def _check_limits(depth: int, mark: Any, value_count: int = 0) -> None:
    if depth > MAX_DEPTH or value_count > MAX_VALUES:
        message = f"over {MAX_DEPTH} levels deep, or over {MAX_VALUES:,} values"
        raise yaml.MarkedYAMLError(problem=message, problem_mark=mark, note="Make it simpler.")


def _describe_error(error: ErrorDetails, model: type[BaseModel]) -> tuple[str, str]:
    """Return the message and the hint for `error`."""
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "this")
    if error["type"] == "missing":
        return f"{key} is missing", f'Add a line "{key}: ...".'
    if error["type"] == "extra_forbidden":
        return f"{key} is not a key here", suggest_name(
            key, _list_allowed_keys(model, error["loc"][:-1])
        )
    message = error["msg"].replace("Input should", "should").replace("Value error, ", "")
    message = re.sub(r"^(Tuple|String) | after validation", "", message)
    if error["type"] in {"tuple_type", "model_type", "dict_type", "string_type"}:
        message = "has the wrong form"
    return f"{key} {message}", _HINTS.get(error["type"], "Change it to fit.")


def _list_allowed_keys(model: type[BaseModel], location: Sequence[int | str]) -> list[str]:
    """Return the keys that `model` accepts at `location`."""
    root = schema = model.model_json_schema()
    for step in location:
        schema = schema["items"] if isinstance(step, int) else schema["properties"][step]
        schema = schema.get("anyOf", [schema])[0]
        if "$ref" in schema:
            schema = root["$defs"][schema["$ref"].rpartition("/")[2]]
    return list(schema["properties"])
