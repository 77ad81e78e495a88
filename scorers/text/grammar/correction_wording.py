"""Builds a `Correction` from a proposal: the words that it quotes, their case, and the error's kind."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dialogue_flows.contracts import ENGLISH_CODE
from scorers.lexical.inflection import (
    ARTICLES,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    get_stem,
    get_word_classes,
)
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.schemas.results import Correction, ScoredWord
from scorers.text.grammar.edit_operations import EditProposal
from scorers.text.grammar.edit_proposals import GOVERNING_WORDS
from scorers.text.grammar.text_chunks import ends_sentence

_MAX_CONTEXT_WORDS = 2
_WORDS_REQUIRING_LEFT_CONTEXT = {"of", "and", "is", "was", "are", "were", "with", "always", "often"}
_PRESENT_AUXILIARIES = {"is", "are", "am", "has", "have", "do", "does", "don't", "doesn't"}
_PAST_AUXILIARIES = {"was", "were", "had", "did", "didn't"}
_FORM_KINDS = {
    "NNS": "plural", "NN": "plural", "VBZ": "agreement", "VBD": "tense", "VB": "verb form",
    "VBG": "verb form", "VBN": "verb form",
}  # fmt: skip
_OUTER_PUNCTUATION_PATTERN = re.compile(r"^\W+|\W+$")


@dataclass(frozen=True)
class FluentChunk:
    """A chunk's words as they were said. `positions` holds their indexes in the answer."""

    words: Sequence[ScoredWord]
    positions: Sequence[int]
    reparandum_indexes: frozenset[int]

    def is_joined(self, index: int) -> bool:
        """Whether the word at `index` follows the previous one with no hesitation or punctuation."""
        return (
            0 < index < len(self.words)
            and self.positions[index] == self.positions[index - 1] + 1
            and not {index - 1, index} & self.reparandum_indexes
            and self.words[index - 1].text[-1].isalnum()
        )

    def find_sentence(self, index: int) -> list[int]:
        """Return the indexes of the sentence that holds `index`, without reparanda."""
        start = end = index
        while start and not ends_sentence(self.words[start - 1].text):
            start -= 1
        while end + 1 < len(self.words) and not ends_sentence(self.words[end].text):
            end += 1
        return [item for item in range(start, end + 1) if item not in self.reparandum_indexes]

    def join_words(self, indexes: Sequence[int]) -> str:
        return " ".join(self.words[index].text for index in indexes)


def create_corrections(
    chunk: FluentChunk, proposals: Sequence[EditProposal]
) -> Iterator[Correction]:
    """The quotations do not overlap, so that a sentence's corrections can all be applied to it."""
    min_index = 0
    limits = [*(proposal.start for proposal in proposals), len(chunk.words)][1:]
    for proposal, max_index in zip(proposals, limits, strict=True):
        start, end = _find_quote_range(chunk, proposal, min_index, max_index)
        quote = chunk.join_words(range(start, end))
        said = _OUTER_PUNCTUATION_PATTERN.sub("", quote)
        sentence_indexes = chunk.find_sentence(start)
        better = _rewrite_quote(said.split(), proposal, start, start == sentence_indexes[0])
        if not better or better == said:
            continue
        min_index = end
        prefix = chunk.join_words([index for index in sentence_indexes if index < start])
        yield Correction(
            said=said,
            better=better,
            kind=_classify_proposal(proposal, chunk),
            start=chunk.words[start].start,
            end=chunk.words[end - 1].end,
            confidence=round(proposal.probability, 2),
            sentence=chunk.join_words(sentence_indexes),
            sentence_offset=len(prefix) + bool(prefix) + quote.index(said),
        )


def _find_quote_range(
    chunk: FluentChunk, proposal: EditProposal, min_index: int, max_index: int
) -> tuple[int, int]:
    """Extend the proposal's range by its context, so that "is a very" becomes "is a very big house"."""
    words = [normalize_word(word.text) for word in chunk.words]
    start, end = proposal.start, proposal.end
    while start > max(min_index, proposal.start - _MAX_CONTEXT_WORDS) and chunk.is_joined(start):
        start -= 1
        if words[start] not in _WORDS_REQUIRING_LEFT_CONTEXT:
            break
    action = proposal.labels[-1][0].split()[0]
    needs_next = start == proposal.start or action in {"delete", "replace"}
    needs_next = needs_next or words[end - 1] in GOVERNING_WORDS
    while end < min(max_index, proposal.end + _MAX_CONTEXT_WORDS + 1) and chunk.is_joined(end):
        is_modifier = get_word_classes(words[end - 1]) & {"ADJ", "ADV"} and get_word_classes(
            words[end]
        ) & {"NOUN", "ADJ"}
        is_name = chunk.words[end - 1].text.istitle() and chunk.words[end].text.istitle()
        is_name = is_name and words[end] != "i"
        if not (needs_next or is_name or (is_modifier and action == "insert")):
            break
        needs_next = words[end] in ARTICLES
        end += 1
    return start, end


def _rewrite_quote(
    said_words: list[str], proposal: EditProposal, start: int, starts_sentence: bool
) -> str:
    has_sentence_capital = starts_sentence and said_words[0][:1].isupper()
    first_word = normalize_word(said_words[0])
    is_common = (
        bool(get_word_classes(first_word)) or get_zipf_frequency(first_word, ENGLISH_CODE) > 5.2
    )
    if has_sentence_capital and is_common and first_word.split("'")[0] != "i":
        said_words = [said_words[0].lower(), *said_words[1:]]
    edited = slice(proposal.start - start, proposal.end - start)
    spellings = {normalize_word(word): word for word in said_words[edited]}
    capitalized_stems = {get_stem(word) for word in spellings if spellings[word].istitle()} | {"i"}
    replacement = [
        spellings.get(word)
        or (word.capitalize() if get_stem(word.split("'")[0]) in capitalized_stems else word)
        for word in proposal.replacement.split()
    ]
    better = " ".join([*said_words[: edited.start], *replacement, *said_words[edited.stop :]])
    return better[:1].upper() + better[1:] if has_sentence_capital else better


def _classify_proposal(proposal: EditProposal, chunk: FluentChunk) -> str:
    # In "is agree" and "have dog", the inflection names the error better than the word before it.
    label, word = max(proposal.labels, key=lambda item: item[0].startswith("inflect"))
    action, _, argument = label.partition(" ")
    if action == "swap":
        return "word order"
    if action == "inflect":
        previous_word = normalize_word(chunk.words[max(0, proposal.start - 1)].text)
        if len(proposal.labels) > 1 and argument.startswith("V"):
            is_perfect = proposal.replacement.split()[0] in {"have", "has", "had"}
            return "tense" if is_perfect else "verb form"
        if argument == "VB" and (
            previous_word in SUBJECT_PRONOUNS or "NOUN" in get_word_classes(previous_word)
        ):
            return "agreement" if word.endswith("s") else "tense"
        return _FORM_KINDS.get(argument, "word form")
    edited_word = argument or word
    if edited_word in ARTICLES:
        return "article"
    if edited_word in PREPOSITIONS:
        return "preposition"
    auxiliaries = _PRESENT_AUXILIARIES | _PAST_AUXILIARIES
    if action == "replace" and word in auxiliaries and argument.split()[0] in auxiliaries:
        if (argument in _PAST_AUXILIARIES) != (word in _PAST_AUXILIARIES) or " " in argument:
            return "tense"
        if get_stem(word.removesuffix("n't")) == get_stem(argument.removesuffix("n't")):
            return "agreement"
    return {"replace": "word choice", "delete": "extra word"}.get(action, "missing word")
