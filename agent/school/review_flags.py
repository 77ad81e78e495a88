"""Computes the flags that put a result in the review queue."""

import zlib

from agent.schemas.interview_records import StoredInterview
from agent.school.repetition_results import has_written_style
from dialogue_flows.contracts import Language
from dialogue_flows.interview.repetition_evidence import describe_repetition_gap
from scorers.lexical.tokenization import filter_words
from scorers.schemas.results import Result, UncountedReason
from scorers.text import relevance_thresholds
from scorers.text.original_tokens import OriginalTokenFilter
from scorers.text.relevance import apply_match_credit

# In descending order of urgency.
FLAG_LABELS = {
    "unscorable": "no level",
    "similar": "much the same as another learner",
    "uncounted": "some speech was not counted",
    "written_style": "worded like written text",
    "repetition_gap": "listen and repeat is far below the level",
    "off_topic": "off topic",
    "other_language": "partly in another language",
    "unfinished": "unfinished, so provisional",
    "unscored": "an answer has no score, so provisional",
    "model_changed": "begun and scored under different scoring models",
    "later_attempt": "chosen, so a later attempt does not count",
    "borderline": "near a cut score",
    "uncertain": "uncertain",
    "ceiling": "at the top of the scale",
    "in_progress": "another attempt is in progress",
}
PROVISIONAL_FLAGS = frozenset({"unfinished", "unscored"})
# Why a span does not count. These describe the words, and not the learner's intent.
UNCOUNTED_LABELS: dict[UncountedReason, str] = {
    "scripted": "Much more polished than the rest of this learner’s speech",
    "generic": "Would fit any question",
    "linking_words": "Linking words, in a density that ordinary speech does not have",
    "word_list": "Less common words outside a sentence",
    "copied": "Follows the question or its card",
    "sample_answer": "Follows the example answer",
    "repeated": "Follows something said earlier",
    "other_language": "In another language",
    "off_topic": "Does not seem to be about the question",
    "not_sentences": "Does not form sentences",
}

# The fraction of all words from which each group of reasons raises a flag. Honest learners often
# echo a question or repeat themselves, so those need more.
_MIN_FLAGGED_FRACTIONS: dict[tuple[UncountedReason, ...], float] = {
    ("scripted", "generic", "linking_words", "word_list", "sample_answer"): 0.1,
    ("copied", "repeated", "not_sentences"): 0.25,
}
_MIN_FLAGGED_WORD_COUNT = 15
_MAX_FOREIGN_FRACTION = 0.1
_MAX_STANDARD_ERROR = 0.45
_MAX_OFF_TOPIC_FRACTION = 0.4
_SHINGLE_WORD_COUNT = 7
_SHINGLE_SAMPLING_MODULUS = 2


def has_uncounted_speech(result: Result) -> bool:
    """Return whether so many words of `result` were left out that a teacher should see them."""
    own_word_count = result.features.get("own_word_count") or 0
    total_count = own_word_count + sum(span.word_count for span in result.uncounted)
    return any(
        sum(span.word_count for span in result.uncounted if span.reason in reasons)
        >= max(_MIN_FLAGGED_WORD_COUNT, min_fraction * total_count)
        for reasons, min_fraction in _MIN_FLAGGED_FRACTIONS.items()
    )


def compute_flags(interview: StoredInterview) -> list[str]:
    """Return the flags of `interview` that depend on neither another learner nor a cut score."""
    level = interview.result.level if interview.result else None
    is_uncalibrated = interview.result and interview.result.reasons.get("level") == "not_calibrated"
    word_count = 0
    off_topic_word_count = 0
    for result in interview.measured_results.values():
        relevance = apply_match_credit(result.features).get("relevance", 1) or 0
        word_count += len(result.words)
        if relevance < relevance_thresholds.REVIEW_FLAG_THRESHOLD:
            off_topic_word_count += len(result.words)
    features = interview.result.features if interview.result else {}
    conditions = {
        "uncounted": interview.result and has_uncounted_speech(interview.result),
        "written_style": interview.result and has_written_style(interview.result),
        "other_language": (features.get("wrong_language_share") or 0) > _MAX_FOREIGN_FRACTION,
        "repetition_gap": describe_repetition_gap(interview.history, level),
        "unscorable": level is None and not is_uncalibrated,
        "off_topic": off_topic_word_count > _MAX_OFF_TOPIC_FRACTION * word_count,
        "unfinished": not interview.is_complete,
        "unscored": interview.failed_turns,
        "uncertain": level and level.se > _MAX_STANDARD_ERROR,
        "ceiling": level and level.value >= level.top,
    }
    return [flag for flag, condition in conditions.items() if condition]


def compute_shingles(interview: StoredInterview, language: Language) -> set[int]:
    """Return checksums of the n-grams of the learner's original tokens.

    They are sampled by checksum, so that every interview retains the same n-grams.
    """
    token_filter = OriginalTokenFilter(language)
    checksums: set[int] = set()
    for turn in interview.turns:
        if turn.result and not (turn.ask.helped or turn.ask.is_repetition):
            prompt_text = f"{turn.ask.question} {turn.ask.prompt.passage}"
            words = filter_words(token_filter.filter_answer(turn.result.transcript, prompt_text))
            for start in range(len(words) - _SHINGLE_WORD_COUNT + 1):
                shingle = " ".join(words[start : start + _SHINGLE_WORD_COUNT])
                checksums.add(zlib.crc32(shingle.encode()) >> 1)
    return {checksum for checksum in checksums if checksum % _SHINGLE_SAMPLING_MODULUS == 0}
