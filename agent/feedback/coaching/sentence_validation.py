"""Verifies each sentence of a language model against the report that it is about."""

import re
from collections.abc import Callable
from itertools import pairwise

from agent.engine.nlu.question_analysis import extract_content_lemmas, split_words
from agent.feedback.coaching.coaching_config import load_coaching_config
from agent.feedback.coaching.report_context import ReportContext, has_phrase
from agent.feedback.grammar.word_diff import is_negation
from agent.feedback.grammar.word_lists import NUMBERS, PREPOSITIONS
from scorers.schemas.results import Dimension

_MIN_ENTAILMENT_PROBABILITY = 0.85
_MIN_CLAIM_LEMMAS = 2
# Below B1, and from B1.
_MAX_CLAIM_WORDS = (16, 22)
_MAX_SKILL_SENTENCE_WORDS = 24
_PLAIN_SENTENCE = re.compile(r"[^\W_](?:[^\W_]|[ ,'-])*\.")
_FIRST_PERSON_WORDS = frozenset("i i'm i've i'd i'll me my mine we we're us our".split())
_NUMBER_WORDS = NUMBERS | {"one"}
_NUMBERS_AND_PREPOSITIONS = _NUMBER_WORDS | PREPOSITIONS
# Function words that state a fact, which the entailment model tends to overlook.
_FACT_WORDS = NUMBERS | set("because he she his her him often usually sometimes most best".split())
_PERSON_SHIFTS = {
    "you are": "I am", "you were": "I was", "you're": "I'm", "your": "my", "yourself": "myself",
    "you": "I",
}  # fmt: skip
_OBJECT_YOU = re.compile(r"\b(with|to|for|than|from|makes?|made|gives?|gave|helps?|helped) you\b")


def convert_to_speaker(claim: str) -> str:
    """Return `claim`, which addresses the learner, as the learner would say it."""
    claim = _OBJECT_YOU.sub(r"\1 me", claim)
    pattern = rf"\b(?:{'|'.join(_PERSON_SHIFTS)})\b"
    statement = re.sub(pattern, lambda match: _PERSON_SHIFTS[match[0]], claim)
    return statement[:1].upper() + statement[1:]


def _list_content_words(text: str) -> list[str]:
    """The final "s" is removed, because agreement changes with the person.

    Numbers and prepositions are included: a model omits or adds one to explain away a self-repair.
    """
    return [
        word.removesuffix("s")
        for word in split_words(text)
        if word in _NUMBERS_AND_PREPOSITIONS
        or (extract_content_lemmas(word.partition("'")[0]) and not word.endswith("n't"))
    ]


def _is_excerpt(claim: str, source: str, report: ReportContext) -> bool:
    """Whether the content words of `claim` are a run of those of `source`, in any order.

    A word may change only as one of the corrections does. The entailment model accepts a shifted
    tense, and an omission that joins two unrelated phrases.
    """
    corrected = source
    for group in report.correction_groups:
        for correction in (item.correction for item in group.items):
            corrected = corrected.replace(correction.said, correction.better)
    claim_words = sorted(_list_content_words(claim))
    return any(
        sorted(words[start : start + len(claim_words)]) == claim_words
        for words in map(_list_content_words, (source, corrected))
        for start in range(len(words))
    )


def is_supported_claim(
    claim: str,
    source: str,
    report: ReportContext,
    predict_entailment: Callable[[str, str], float],
) -> bool:
    """Whether the learner's `source` text states `claim`, which follows "You told me that"."""
    words = split_words(claim)
    source_words = split_words(source)
    statement = convert_to_speaker(claim)
    return (
        bool(_PLAIN_SENTENCE.fullmatch(claim))
        and len(words) <= _MAX_CLAIM_WORDS[report.is_advanced]
        and len(extract_content_lemmas(claim)) >= _MIN_CLAIM_LEMMAS
        and _FIRST_PERSON_WORDS.isdisjoint(words)
        and _is_excerpt(claim, source, report)
        and words.count("your") <= source_words.count("my") + source_words.count("our")
        and not any(_NUMBER_WORDS.issuperset(pair) for pair in pairwise(source_words))
        and _FACT_WORDS & {*words} <= {*source_words}
        and any(map(is_negation, words)) <= any(map(is_negation, source_words))
        and not any(
            has_phrase(statement, item.correction.said)
            and not has_phrase(statement, item.correction.better)
            for group in report.correction_groups
            for item in group.items
        )
        and report.is_fit(statement)
        and report.is_well_formed(statement)
        and predict_entailment(source, statement) >= _MIN_ENTAILMENT_PROBABILITY
    )


def is_supported_skill_sentence(
    sentence: str, report: ReportContext, strong_skill: Dimension, weak_skill: Dimension
) -> bool:
    """Whether `sentence` praises only `strong_skill`, and then recommends only `weak_skill`."""
    config = load_coaching_config()
    text = sentence.lower()
    cue = re.search(config.llm_prompt.advice_cue, text)
    if not cue or not _PLAIN_SENTENCE.fullmatch(sentence):
        return False
    praise_words, advice_words = config.llm_prompt.skill_words.split("|")
    clauses = (
        (text[: cue.start()], strong_skill, praise_words),
        (text[cue.start() :], weak_skill, advice_words),
    )
    for clause, skill, allowed_words in clauses:
        remainder, mention_count = re.subn(config.skills[skill].keywords, "", clause)
        allowed = {*allowed_words.split(), str(report.result.scores[skill])}
        if not mention_count or not allowed.issuperset(split_words(remainder)):
            return False
    return len(text.split()) <= _MAX_SKILL_SENTENCE_WORDS
