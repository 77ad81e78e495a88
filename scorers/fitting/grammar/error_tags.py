"""Parses NICT JLE's error, repetition and self-correction tags."""

import re

from scorers.fitting.datasets.nict_jle import Exchange, strip_tags
from scorers.fitting.grammar.annotations import AnnotatedTurn, TurnBuilder
from scorers.text.error_correction import split_words

_TAG_PATTERN = re.compile(
    r'<(\w+) odr="\d*" crr="([^"]*)"[^>]*>|</(?:at|cap|[a-z]+_\w+)>|</?(?:R|SC)\??>'
)
_TAGGED_CLITIC_PATTERN = re.compile(r"""(\w+) ?(<\w+ odr="\d*" crr=")([^"]*"[^>]*>)('\w+)""")
# Capitalization is the transcribers' own.
_IGNORED_TYPE = "cap"


def parse_error_tags(exchange: Exchange) -> AnnotatedTurn:
    text = _TAGGED_CLITIC_PATTERN.sub(r"\2\1 \3\1\4", exchange.tagged_answer)
    builder = TurnBuilder(exchange.question)
    open_errors: list[tuple[str, str, int]] = []
    position = 0
    repair_depth = 0
    for tag in _TAG_PATTERN.finditer(text):
        builder.add_words(_extract_words(text[position : tag.start()]), repair_depth > 0)
        position = tag.end()
        if tag[1]:
            open_errors.append((tag[1], tag[2], len(builder.turn.words)))
        elif not tag[0][2].islower():
            repair_depth = max(0, repair_depth + (-1 if tag[0][1] == "/" else 1))
        elif open_errors:
            error_type, correction, start = open_errors.pop()
            if error_type != _IGNORED_TYPE:
                builder.add_error(start, correction, error_type.startswith("v_"))
    builder.add_words(_extract_words(text[position:]))
    return builder.turn


def _extract_words(tagged_text: str) -> list[str]:
    return [word.text for word in split_words(strip_tags(tagged_text))]
