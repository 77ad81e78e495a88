"""Updates a YAML source to new data, preserving its comments, key order and quoting."""

import io
import json
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.emitter import RoundTripEmitter
from ruamel.yaml.error import CommentMark
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import FoldedScalarString, LiteralScalarString
from ruamel.yaml.tokens import CommentToken
from ruamel.yaml.util import load_yaml_guess_indent

from agent.school.authoring.flow_forms import YamlMapping, parse_source
from dialogue_flows.yaml_document import Diagnostic, FlowError, decode_text

_MAX_LINE_WIDTH = 4096


class _StringResolver(VersionedResolver):
    """Resolves every scalar as a string, as `YamlDocument` does, so `null` and `007` stay as typed."""

    @property
    def versioned_resolver(self) -> dict[str, Any]:
        return {}


class _Emitter(RoundTripEmitter):
    """ruamel.yaml 0.19 leaves `no_newline` set after a commented `- {...}`, and joins later lines."""

    def expect_flow_mapping(self, *args: Any, **kwargs: Any) -> None:
        self.no_newline = False
        super().expect_flow_mapping(*args, **kwargs)


def update_source(source: str, data: YamlMapping) -> str:
    """Return `source`, a valid flow, with only the values that differ from `data` replaced."""
    yaml = YAML()
    yaml.Resolver = _StringResolver
    yaml.Emitter = _Emitter
    yaml.preserve_quotes = True
    yaml.width = _MAX_LINE_WIDTH
    root, indent, offset = load_yaml_guess_indent(decode_text(source.encode()), yaml=yaml)
    yaml.indent(sequence=max(indent or 0, (offset or 0) + 2), offset=offset)
    _update_mapping(root, parse_source(source), data)
    output = io.StringIO()
    yaml.dump(root, output)
    if parse_source(output.getvalue()) != data:
        message = "the form cannot make this change without altering other parts of the YAML"
        raise FlowError([Diagnostic(Path(), 1, message, "Make the change in the YAML.")])
    return output.getvalue()


def _update_mapping(node: CommentedMap, old: YamlMapping, new: YamlMapping) -> None:
    for key, value in new.items():
        if key in node:
            _update_entry(node, key, old.get(key), value)
        else:
            _insert_entry(node, len(node), key, value)
    for key in old:
        if key not in new:
            _delete_entry(node, key)


def _update_sequence(node: CommentedSeq, old: list[Any], new: list[Any]) -> None:
    old_items, new_items = (
        [json.dumps(item, sort_keys=True) for item in items] for items in (old, new)
    )
    opcodes = SequenceMatcher(None, old_items, new_items, autojunk=False).get_opcodes()
    # In reverse, so that an edit does not shift the indices of the remaining ones.
    for _, old_start, old_end, new_start, new_end in reversed(opcodes):
        for index, value in enumerate(new[new_start:new_end], old_start):
            if index < old_end:
                _update_entry(node, index, old[index], value)
            else:
                _insert_entry(node, index, index, value)
        for index in reversed(range(old_start + new_end - new_start, old_end)):
            _delete_entry(node, index)


def _update_entry(parent: Any, key: str | int, old: Any, new: Any) -> None:
    if old == new:
        return
    node = parent[key]
    # An anchored node is shared with its aliases, so it is replaced instead of mutated.
    is_mutable = old and new and isinstance(node, dict | list) and not parent[key].anchor.value
    if is_mutable and isinstance(node, CommentedMap):
        _update_mapping(node, old, new)
    elif is_mutable and isinstance(node, CommentedSeq):
        _update_sequence(node, old, new)
    else:
        comments = _pop_following_comments(parent, key)
        parent[key] = _create_node(new)
        _append_following_comments(parent, key, comments)


def _insert_entry(parent: Any, index: int, key: str | int, value: Any) -> None:
    comments = _pop_following_comments(parent, _list_keys(parent)[index - 1]) if index else ""
    if isinstance(parent, CommentedMap):
        parent[key] = _create_node(value)
    else:
        parent.insert(index, _create_node(value))
    _append_following_comments(parent, key, comments)


def _delete_entry(parent: Any, key: str | int) -> None:
    keys = _list_keys(parent)
    index = keys.index(key)
    comments = _pop_following_comments(parent, key)
    del parent[key]
    if index:
        _append_following_comments(parent, keys[index - 1], comments)
    elif comments.strip():
        parent.ca.comment = parent.ca.comment or [None, None]
        parent.ca.comment[1] = parent.ca.comment[1] or []
        parent.ca.comment[1].append(CommentToken(comments, CommentMark(0)))


def _create_node(value: Any) -> Any:
    if isinstance(value, dict):
        return CommentedMap({key: _create_node(item) for key, item in value.items()})
    return CommentedSeq(map(_create_node, value)) if isinstance(value, list) else value


def _list_keys(node: Any) -> list[Any]:
    return [*node] if isinstance(node, dict) else [*range(len(node))]


def _get_comment_slot(parent: Any, key: str | int) -> tuple[list[Any], int, bool]:
    """ruamel.yaml attaches the comment lines that follow an entry to its last scalar.

    Returns that scalar's tokens, an index, and whether the token starts on the scalar's line.
    """
    node = parent[key]
    if isinstance(node, CommentedMap | CommentedSeq) and node and not node.fa.flow_style():
        return _get_comment_slot(node, _list_keys(node)[-1])
    is_inline = not isinstance(node, LiteralScalarString | FoldedScalarString)
    tokens = parent.ca.items.setdefault(key, [None] * 4)
    return tokens, 2 if isinstance(parent, dict) else 0, is_inline


def _pop_following_comments(parent: Any, key: str | int) -> str:
    """Detach the lines after the entry. Its end-of-line comment stays attached."""
    tokens, index, is_inline = _get_comment_slot(parent, key)
    if not (token := tokens[index]):
        return ""
    end_of_line, _, following = token.value.partition("\n") if is_inline else ("", "", token.value)
    token.value = f"{end_of_line}\n"
    tokens[index] = token if end_of_line else None
    return str(following)


def _append_following_comments(parent: Any, key: str | int, comments: str) -> None:
    if comments:
        tokens, index, is_inline = _get_comment_slot(parent, key)
        tokens[index] = tokens[index] or CommentToken("\n" if is_inline else "", CommentMark(0))
        tokens[index].value += comments
