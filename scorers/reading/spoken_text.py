"""Rewrites a text as the plain words that its reader aimed at, and maps their marks back to the text.

"$4.50" becomes "four dollars fifty" or "four fifty", whichever is nearer to what was recognized, so
the miscue detectors see only ordinary words.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import groupby
from statistics import fmean

from rapidfuzz.distance import Indel

from scorers.lexical.pronunciation_dictionary import get_pronunciations, normalize_word
from scorers.reading.miscue_detection import add_said_text
from scorers.reading.reference_text import ReferenceWord, parse_reference, split_reference_words
from scorers.reading.spelling_groups import extract_letters
from scorers.schemas.results import ScoredWord
from scorers.speech.pronunciation import AlignedWord

_MAX_NAME_WORDS = 3


@dataclass(frozen=True)
class SpokenText:
    """`source_indices` has the index into `tokens` of each of `words`."""

    tokens: list[str]
    words: list[ReferenceWord]
    source_indices: list[int]

    def merge_words(
        self, words: Sequence[ScoredWord], hypothesis: Sequence[AlignedWord]
    ) -> list[ScoredWord]:
        """Return one word per token, given one per entry of `self.words`."""
        groups = groupby(zip(self.source_indices, words, strict=True), lambda pair: pair[0])
        return [
            _merge_parts(self.tokens[index], [word for _, word in group], hypothesis)
            for index, group in groups
        ]

    def reindex_extra_words(self, extra_words: Sequence[ScoredWord]) -> list[ScoredWord]:
        indices = [*self.source_indices, len(self.tokens)]
        return [
            word.model_copy(update={"text_index": indices[word.text_index or 0]})
            for word in extra_words
        ]


def _merge_parts(
    token: str, parts: Sequence[ScoredWord], hypothesis: Sequence[AlignedWord]
) -> ScoredWord:
    if len(parts) == 1:
        return parts[0].model_copy(update={"text": token})
    if not (spoken_parts := [part for part in parts if part.miscue != "omission"]):
        return ScoredWord(text=token, miscue="omission")
    is_miscue = any(part.miscue for part in parts)
    word = ScoredWord(
        text=token,
        start=spoken_parts[0].start,
        end=spoken_parts[-1].end,
        score=round(fmean(part.score or 0 for part in parts)),
        miscue="substitution" if is_miscue else None,
        confidence=min(part.confidence or 0 for part in spoken_parts),
        phones=[phone for part in spoken_parts for phone in part.phones],
    )
    return add_said_text(word, hypothesis)


def _iter_runs(words: Sequence[str], max_length: int) -> Iterator[Sequence[str]]:
    for length in range(1, max_length + 1):
        yield from (words[start : start + length] for start in range(len(words) - length + 1))


def _list_forms(words: Sequence[ReferenceWord], hypothesis: Sequence[str]) -> list[list[str]]:
    """Return the accepted readings of each word. A name may be anything heard in its position."""
    forms = [
        [*word.spoken_forms, *[word.text] * (not any(map(str.isdecimal, word.text)))]
        if word.spoken_forms
        else [word.text]
        for word in words
    ]
    tokens = [normalize_word(word.text) for word in words]
    opcodes = SequenceMatcher(None, tokens, hypothesis, False).get_opcodes()
    for tag, start, end, heard_start, heard_end in opcodes:
        for index in range(start, end):
            if tag == "replace" and words[index].is_unknown_name:
                runs = _iter_runs(hypothesis[heard_start:heard_end], _MAX_NAME_WORDS)
                forms[index] += map(" ".join, runs)
    # A symbol has no letters, and so would always be the nearest reading of nothing.
    return [[*filter(extract_letters, options)] or options for options in forms]


def _choose_forms(forms: Sequence[Sequence[str]], hypothesis: Sequence[str]) -> list[str]:
    heard_letters = extract_letters("".join(hypothesis))
    chosen = [options[0] for options in forms]
    letters = [*map(extract_letters, chosen)]
    # The second pass settles forms that depend on each other, such as those of a date.
    for index, options in [*enumerate(forms)] * 2:
        if len(options) > 1:
            before, after = "".join(letters[:index]), "".join(letters[index + 1 :])
            distances = [
                Indel.distance(before + extract_letters(form) + after, heard_letters)
                for form in options
            ]
            chosen[index] = options[distances.index(min(distances))]
            letters[index] = extract_letters(chosen[index])
    return chosen


def _expand_word(word: ReferenceWord, form: str, hypothesis: Sequence[str]) -> list[ReferenceWord]:
    if form == word.text and "-" not in form:
        return [word]
    # The recognizer may divide the same letters otherwise: "twenty-five", "p.m.", "ice cream".
    parts, letters = form.split(), extract_letters(form)
    runs = _iter_runs(hypothesis, len(form.replace("-", " ").split()))
    parts = [*next((run for run in runs if extract_letters("".join(run)) == letters), parts)]
    if form == word.text and len(parts) == 1:
        return [word]
    return [
        replace(word, text=part, pronunciations=get_pronunciations(part), rival_pronunciations=())
        for part in parts
    ]


def choose_spoken_text(text: str, recognized_words: Sequence[str]) -> SpokenText:
    tokens = split_reference_words(text)
    words = parse_reference(tuple(tokens))
    hypothesis = [*map(normalize_word, recognized_words)]
    forms = _choose_forms(_list_forms(words, hypothesis), hypothesis)
    expansions = [_expand_word(*pair, hypothesis) for pair in zip(words, forms, strict=True)]
    return SpokenText(
        tokens,
        [word for expansion in expansions for word in expansion],
        [index for index, expansion in enumerate(expansions) for _ in expansion],
    )
