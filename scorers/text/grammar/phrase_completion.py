"""Extends an edit that is only grammatical together with an edit of another word.

The tagger labels each word independently, so one of the two could fall below the threshold.
"""

from collections.abc import Sequence
from dataclasses import replace

from scorers.lexical.inflection import get_stem
from scorers.text.grammar.edit_operations import EditProposal

_DEGREE_WORDS = frozenset({"how", "so", "too", "as"})


def complete_phrases(words: Sequence[str], proposals: Sequence[EditProposal]) -> list[EditProposal]:
    """An extended proposal replaces those of `proposals` that it overlaps."""
    completed: list[EditProposal] = []
    for proposal in proposals:
        if completed and _is_redundant(proposal, completed[-1]):
            continue
        extended = (
            _complete_age(words, proposal) or _complete_quantifier(words, proposal) or proposal
        )
        if completed and extended.start < completed[-1].end:
            completed.pop()
        completed.append(extended)
    return completed


def _is_redundant(proposal: EditProposal, previous: EditProposal) -> bool:
    # The tagger can also attach the missing "old" to the word after the age.
    repeats_insertion = proposal.labels[0][0] == f"insert {previous.replacement.rpartition(' ')[2]}"
    return proposal.start < previous.end or (proposal.start == previous.end and repeats_insertion)


def _complete_age(words: Sequence[str], proposal: EditProposal) -> EditProposal | None:
    """Correct "have twenty years" to "am twenty years old"."""
    end = proposal.end + 2
    is_age = (
        get_stem(proposal.labels[0][1]) == "have"
        and get_stem(proposal.replacement) == "be"
        and words[end - 1 : end] == ["years"]
        and words[end : end + 1] != ["old"]
    )
    replacement = " ".join([proposal.replacement, *words[proposal.end : end], "old"])
    return replace(proposal, end=end, replacement=replacement) if is_age else None


def _complete_quantifier(words: Sequence[str], proposal: EditProposal) -> EditProposal | None:
    """Correct "many informations" to "a lot of information"."""
    start = proposal.start - 1
    if proposal.labels[0][0] != "inflect NN" or start < 0 or words[start] not in {"many", "few"}:
        return None
    quantifier = "much" if start and words[start - 1] in _DEGREE_WORDS else "a lot of"
    quantifier = "little" if words[start] == "few" else quantifier
    return replace(proposal, start=start, replacement=f"{quantifier} {proposal.replacement}")
