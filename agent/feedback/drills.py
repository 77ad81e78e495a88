"""Creates drills for weak words, weak phones and corrected sentences."""

from collections.abc import Iterator

from agent.feedback.evidence_extraction import Evidence
from agent.schemas.feedback_records import MAX_DRILL_CHARACTERS, Drill
from agent.schemas.feedback_templates import load_english_templates
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.schemas.results import Correction

_MAX_DRILLS_PER_KIND = 3
ORIGINAL_PREFIX = "not: "


def create_word_drill(word: str) -> Drill:
    return Drill(kind="word", text=normalize_word(word))


def create_phone_drill(phone: str) -> Drill:
    return Drill(kind="sound", text=load_english_templates().sounds[phone][2], focus=phone)


def create_correction_drill(correction: Correction) -> Drill:
    """Drill only the corrected words, since the rest of the sentence may have undetected errors."""
    return Drill(kind="sentence", text=correction.better, focus=correction.better)


def create_rewrite_drill(sentence: str, original: str) -> Drill:
    """`original` is the learner's wording of `sentence`, which fails the drill."""
    focus = f"{ORIGINAL_PREFIX}{original}"[:MAX_DRILL_CHARACTERS]
    return Drill(kind="sentence", text=sentence, focus=focus)


def generate_drills(evidence: Evidence) -> Iterator[Drill]:
    yield from (
        create_correction_drill(correction)
        for _, correction in evidence.rank_corrections()[:_MAX_DRILLS_PER_KIND]
    )
    corrected_sentences = [
        sentence.better
        for result in evidence.turns.values()
        for sentence in result.sentences
        if sentence.better
    ]
    yield from (
        Drill(kind="sentence", text=text, focus=text)
        for text in corrected_sentences[:_MAX_DRILLS_PER_KIND]
        if len(text) <= MAX_DRILL_CHARACTERS
    )
    yield from map(create_phone_drill, [*evidence.find_weak_phones()][:_MAX_DRILLS_PER_KIND])
    yield from (
        create_word_drill(occurrence.text)
        for occurrence in evidence.find_weak_words()[:_MAX_DRILLS_PER_KIND]
    )
