"""Compares proposed edits with a turn's annotations."""

from rapidfuzz.distance import Levenshtein

from scorers.fitting.grammar.annotations import AnnotatedTurn
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.text.grammar.correction_wording import FluentChunk
from scorers.text.grammar.edit_operations import EditProposal


def is_improvement(turn: AnnotatedTurn, chunk: FluentChunk, proposal: EditProposal) -> bool:
    """Return whether `proposal` lowers the word edit distance from `turn` to its corrected form."""
    start, end = chunk.positions[proposal.start], chunk.positions[proposal.end - 1] + 1
    if start not in turn.fluent_words:
        return False
    reference = [*map(normalize_word, turn.apply_corrections())]
    edited = [
        *turn.get_fluent_span(0, start),
        *proposal.replacement.split(),
        *turn.get_fluent_span(end, len(turn.words)),
    ]
    original = list(turn.fluent_words.values())
    return Levenshtein.distance(edited, reference) < Levenshtein.distance(original, reference)
