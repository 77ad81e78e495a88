"""Restores a beginner's "I no like", which Whisper writes as "I know like"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from asr_adapters.recognizers.base import UntimedWord

# Only a subject that opens its clause, unlike in "the people I know like it". Only verbs of state,
# because "I know swim" can mean "I can swim".
_NEGATION_PATTERN = re.compile(
    r"(?:^|[.,?!] |\b(?:and|but|because|so) )(?:i|he|she|we|they|it|my \w+) "
    r"(?=know (?:like|want|have|need|understand|remember)\b(?!,))",
    re.IGNORECASE,
)


def restore_negations(words: Sequence[UntimedWord]) -> list[UntimedWord]:
    text = " ".join(word.text for word in words)
    indices = {text.count(" ", 0, match.end()) for match in _NEGATION_PATTERN.finditer(text)}
    return [
        replace(word, text="no") if index in indices else word for index, word in enumerate(words)
    ]
