"""Decides the sense of an English homograph from its sentence.

Each sense has example sentences in the language pack. The encoder state of the word is projected
on the line between the two senses' mean states. A sense is identified by a respelling that espeak
pronounces in one way only, so every synthesizer can speak it as plain text.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import yaml

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE, LANGUAGES_DIR, StrictModel
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.models.text_encoders import load_form_encoder

_PLACEHOLDER = "_"
_MAX_CONTEXT_WORDS = 14
# The projection is 1 at one sense's mean and -1 at the other's.
_MIN_CONFIDENT_PROJECTION = 0.3


class _Sense(StrictModel):
    spelling: str
    frames: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()


class _HomographsFile(StrictModel):
    frames: dict[str, tuple[str, ...]]
    words: dict[str, tuple[_Sense, _Sense]]


@dataclass(frozen=True)
class SenseDecision:
    """The respellings of the likelier sense and of the other."""

    spelling: str
    rival_spelling: str
    is_confident: bool


@cache
def load_homographs() -> _HomographsFile:
    content = (LANGUAGES_DIR / ENGLISH_CODE / "homographs.yaml").read_bytes()
    return _HomographsFile.model_validate(yaml.load(content, yaml.CBaseLoader))


def _encode_word(words: Sequence[str], index: int) -> Floats:
    state: Floats = load_form_encoder().encode_words(words)[index]
    return state


def _encode_example(example: str, word: str) -> Floats:
    index = example[: example.index(_PLACEHOLDER)].count(" ")
    return _encode_word(
        example.replace(_PLACEHOLDER, word if index else word.title()).split(), index
    )


@cache
def _compute_sense_means(word: str) -> tuple[Floats, ...]:
    homographs = load_homographs()
    return tuple(
        np.mean(
            [
                _encode_example(example, word)
                for examples in (
                    sense.examples,
                    *(homographs.frames[name] for name in sense.frames),
                )
                for example in examples
            ],
            axis=0,
        )
        for sense in homographs.words[word]
    )


def _extract_sentence(words: Sequence[str], index: int) -> tuple[list[str], int]:
    """Return the sentence around `index`, and the word's index in it."""
    starts = [0, *(end + 1 for end, word in enumerate(words) if re.search(r"[.?!]\W*$", word))]
    start = max(index - _MAX_CONTEXT_WORDS, *(start for start in starts if start <= index))
    stop = min([index + _MAX_CONTEXT_WORDS, *(stop for stop in starts if stop > index)])
    sentence = [word.strip('"“”‘()').replace("’", "'") or word for word in words[start:stop]]
    return sentence, index - start


def _project_word(word: str, sentence: Sequence[str], index: int) -> float:
    first_mean, second_mean = _compute_sense_means(word)
    direction = (first_mean - second_mean) / 2
    offset = _encode_word(sentence, index) - (first_mean + second_mean) / 2
    return float(offset @ direction / (direction @ direction))


def decide_sense(words: Sequence[str], index: int) -> SenseDecision | None:
    """Return `None` unless the word at `index` is a homograph."""
    word = normalize_word(words[index])
    if not (senses := load_homographs().words.get(word)):
        return None
    first, second = senses
    sentence, index = _extract_sentence(words, index)
    if len(sentence) == 1:
        return SenseDecision(first.spelling, second.spelling, False)
    masked_text = " ".join([*sentence[:index], _PLACEHOLDER, *sentence[index + 1 :]]).lower()
    cued_senses = [
        sense for sense in senses if any(re.search(cue, masked_text) for cue in sense.cues)
    ]
    if cued_senses:
        # The first sense has precedence: "Did he read" also matches "he read".
        is_first = first in cued_senses
        is_confident = True
    else:
        projection = _project_word(word, sentence, index)
        is_first = projection > 0
        # "I read the book" has either tense, however clearly the encoder prefers one.
        is_confident = abs(projection) >= _MIN_CONFIDENT_PROJECTION and not first.cues
    sense, rival = senses if is_first else (second, first)
    return SenseDecision(sense.spelling, rival.spelling, is_confident)
