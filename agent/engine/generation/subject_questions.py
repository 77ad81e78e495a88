"""Ranks the language pack's ready questions by an answer's subjects and the type of its question."""

import re
from collections.abc import Sequence
from enum import IntEnum, auto

from agent.engine.generation.generation_config import GenerationConfig
from agent.engine.generation.output_validation import has_uncertain_word
from agent.engine.nlu.answer_coverage import AnswerCoverage
from agent.engine.nlu.question_analysis import convert_to_first_person, split_words
from agent.schemas.dialogue_records import FollowUpContext

_NEGATION = re.compile(
    r"(?:n't|\b(?:not(?! (?:so |very )?far)|never|cannot|quit|stopped|boring|hate|dislike|troublesome))\b"
    r"|\w no\b"
)
_REFUSAL = re.compile(
    r"^no\b|\bhate\b|\b(?:don't|not|never) (?:like|have|enjoy|play|know|really)\b"
)
# The subject that a learner rejects, or ranks lower, is no subject for a follow-up.
_REJECTED_SUBJECT = re.compile(
    r"\b(?:(?:don't|not|no) (?:really )?(?:like|enjoy)|hate|dislike|than)(?: to)? (\w{4,})\b"
)
# What follows a third-person subject is not about the learner.
_THIRD_PERSON_PREDICATE = re.compile(
    r"\b(he|she|they|father|mother|parents|brother|sister|wife|husband|son|daughter|friend)\b"
    r"(?! and i\b).*?(?=\bi\b|$)"
)
_MIN_QUESTION_WORDS = 3
_MIN_RELEVANCE = 0.1
# A subject that only the answer mentions is often incidental.
_MIN_NEW_SUBJECT_RELEVANCE = 0.3


class _Rank(IntEnum):
    """The evidence for a group of questions, strongest first."""

    TYPE_AND_KEYWORDS = auto()
    SHARED_SUBJECT = auto()
    ANSWER_SUBJECT = auto()
    QUESTION_SUBJECT = auto()
    QUESTION_TYPE = auto()


def rank_subject_questions(
    config: GenerationConfig,
    sentences: Sequence[str],
    context: FollowUpContext,
    coverage: AnswerCoverage,
    names: Sequence[str],
    is_strict: bool,
) -> list[str]:
    """`sentences` are those of the last answer. `names` are the words to capitalize.

    With `is_strict`, both the question and the answer must support a result.
    """
    if not sentences:
        return []
    exchange = context.exchanges[-1]
    answer_text = _extract_affirmed_text(sentences)
    asked = _extract_last_question(exchange.question)
    # A short answer often leaves its subject in the question.
    is_refusal = _REFUSAL.search(" ".join(sentences).lower())
    asked_text = "" if is_refusal else " ".join(convert_to_first_person(asked)).lower()
    spellings = {name.lower(): name for name in names}

    def match_keywords(pattern: str, text: str) -> re.Match[str] | None:
        match = re.search(rf"\b(?:{pattern})\b", text)
        return match if match and not has_uncertain_word(match[0], context) else None

    def fill_templates(templates: Sequence[str], match: re.Match[str] | None) -> list[str]:
        word = match[1] if match and match.lastindex else ""
        return [template.replace("{word}", spellings.get(word, word)) for template in templates]

    groups: list[tuple[_Rank, float, list[str]]] = []
    for question_type in config.question_types:
        if not re.search(rf"\b(?:{question_type.asked})\b", " ".join(split_words(asked))):
            continue
        if not question_type.keywords:
            groups.append((_Rank.QUESTION_TYPE, 0, list(question_type.questions)))
        elif match := match_keywords(question_type.keywords, answer_text):
            questions = fill_templates(question_type.questions, match)
            groups.append((_Rank.TYPE_AND_KEYWORDS, 0, questions))
    for subject in config.subjects:
        answer_match = match_keywords(subject.keywords, answer_text)
        asked_match = match_keywords(subject.keywords, asked_text)
        if not (answer_match or asked_match):
            continue
        questions = fill_templates(subject.questions, answer_match or asked_match)
        relevance = max(coverage.compute_relevance(question, exchange) for question in questions)
        if asked_match and relevance >= _MIN_RELEVANCE:
            rank = _Rank.SHARED_SUBJECT if answer_match else _Rank.QUESTION_SUBJECT
        elif relevance >= _MIN_NEW_SUBJECT_RELEVANCE:
            rank = _Rank.ANSWER_SUBJECT
        else:
            continue
        groups.append((rank, -relevance, questions))
    # The sort is stable, so question types keep the order of the file.
    groups.sort(key=lambda group: group[:2])
    max_rank = _Rank.SHARED_SUBJECT if is_strict else max(_Rank)
    return [question for rank, _, questions in groups if rank <= max_rank for question in questions]


def list_refined_questions(
    config: GenerationConfig, subject: str, context: FollowUpContext
) -> list[str]:
    """Return the specific questions about the noun phrase `subject`, least used wording first."""
    for refinement in config.refinements:
        if match := re.fullmatch(refinement.subject, subject, re.IGNORECASE):
            phrase = match[1] if match.lastindex else subject
            templates = sorted(
                refinement.questions, key=lambda template: _count_uses(template, context)
            )
            return [template.replace("{subject}", phrase) for template in templates]
    return []


def _count_uses(template: str, context: FollowUpContext) -> int:
    start, _, end = template.partition("{subject}")
    return sum(
        exchange.question.startswith(start) and exchange.question.endswith(end)
        for exchange in context.exchanges
    )


def _extract_affirmed_text(sentences: Sequence[str]) -> str:
    """Return the lowercase clauses of `sentences` that are not negated, without third-person predicates."""
    rejected_words = _REJECTED_SUBJECT.findall(" ".join(sentences).lower())
    text = ". ".join(
        _THIRD_PERSON_PREDICATE.sub(r"\1 ", clause)
        for sentence in sentences
        for clause in re.split(r"\b(?:but|because|so(?= i))\b", " ".join(split_words(sentence)))
        if not _NEGATION.search(clause)
    )
    return re.sub(r"\w+", lambda word: "" if word[0] in rejected_words else word[0], text)


def _extract_last_question(text: str) -> str:
    """Return the last sentence of `text`, with the previous one if it is a fragment such as "Why?"."""
    sentences = re.split(r"(?<=[.?!]) ", text.strip())
    is_fragment = len(split_words(sentences[-1])) < _MIN_QUESTION_WORDS
    return " ".join(sentences[-2:]) if is_fragment else sentences[-1]
