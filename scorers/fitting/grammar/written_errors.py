"""Reads the model-written learner turns in `written_turns/`.

A line is `question | answer` or only an answer. `{wrong>right}` is an error, and `[words]` a reparandum.
"""

import re
from collections.abc import Iterator, Sequence
from importlib.resources import files
from itertools import batched

from scorers.fitting.grammar.annotations import AnnotatedTurn, TurnBuilder

_MARKUP_PATTERN = re.compile(r"\{([^{}>]*)>([^{}>]*)\}|\[([^\]]*)\]|[^{\[]+")


def parse_line(line: str) -> AnnotatedTurn:
    question, _, answer = line.rpartition(" | ")
    builder = TurnBuilder(question)
    for match in _MARKUP_PATTERN.finditer(answer):
        wrong, right, reparandum = match.groups()
        if wrong is not None:
            start = len(builder.turn.words)
            builder.add_words(wrong.split())
            builder.add_error(start, right)
        else:
            builder.add_words((reparandum or match[0]).split(), reparandum is not None)
    return builder.turn


def read_lines() -> Iterator[str]:
    directory = files(__package__) / "written_turns"
    for path in sorted(directory.iterdir(), key=lambda path: path.name):
        lines = dict.fromkeys(path.read_text("utf-8").splitlines())
        yield from (line for line in lines if line and not line.startswith("#"))


def join_lines(lines: Sequence[str]) -> Iterator[str]:
    """Join `lines` in threes, so that the tagger cannot tell them from real turns by their length."""
    answers = [line.rpartition(" | ")[2] for line in lines]
    for group in batched(answers, 3, strict=False):
        yield " ".join(answer if answer[-1] in ".?!" else f"{answer}." for answer in group)
