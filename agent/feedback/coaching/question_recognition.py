"""Recognizes what a learner asks about their report, by the nearest example questions."""

import difflib
import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from agent.engine.nlu.question_analysis import split_words
from agent.feedback.coaching.coaching_config import load_coaching_config
from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE, parse_cefr_label
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.models.text_encoders import TextEncoder
from scorers.schemas.results import Dimension
from scorers.text.relevance import normalize_vectors

OTHER_INTENT = "other"
_NEIGHBOR_WEIGHTS = np.array([0.6, 0.25, 0.15])
_MIN_SIMILARITY = 0.3
# The encoder weights a question's subject above its function words, which carry the intent.
_OVERLAP_WEIGHT = 0.35
_MAX_MISSPELLING_ZIPF = 3
_MIN_SPELLING_RATIO = 0.75
_LEVEL = re.compile(r"\b([abc]) ?([12])\b")
_QUOTATION = re.compile(r"[“\"«](.+?)[”\"»]|(?<!\w)['‘](.+?)['’](?!\w)")


@dataclass(frozen=True)
class ReportQuestion:
    """`intent` is a key of `questions.examples` in coaching.yaml. `level` is a CEFR band's index."""

    text: str
    intent: str
    skills: tuple[Dimension, ...]
    level: int | None
    quotation: str
    assumes_low: bool
    assumes_high: bool


class QuestionRecognizer:
    """Without `encoder`, the similarity is the overlap of words alone."""

    def __init__(self, encoder: TextEncoder | None) -> None:
        self._encoder = encoder
        self._config = load_coaching_config()
        examples = self._config.questions.examples
        self._intents = np.array([intent for intent in examples for _ in examples[intent]])
        self._examples = [
            " ".join(split_words(text)) for intent in examples for text in examples[intent]
        ]
        skill_names = split_words(" ".join(skill.name for skill in self._config.skills.values()))
        self._report_words = {
            form
            for intent in examples.keys() - {OTHER_INTENT}
            for word in split_words(" ".join(examples[intent]))
            for form in (word, f"{word}s", word.removesuffix("s"))
        }
        self._vocabularies = (skill_names, sorted({*" ".join(self._examples).split()}))

    def recognize_question(self, text: str) -> ReportQuestion:
        match = _QUOTATION.search(text)
        quotation = (match[1] or match[2]) if match else ""
        normalized = " ".join(map(self._correct_spelling, split_words(text)))
        patterns = {
            name: f"{skill.keywords}|{skill.question_keywords}"
            for name, skill in self._config.skills.items()
        }
        positions = {
            name: mention.start()
            for name, pattern in patterns.items()
            if (mention := re.search(pattern, normalized))
        }
        masked = _LEVEL.sub("b1", normalized)
        if quotation and len(quotation.split()) > 1:
            masked = masked.replace(" ".join(split_words(quotation)), "this")
        for name in positions:
            masked = re.sub(patterns[name], "grammar", masked)
        labels = ["".join(label).upper() for label in _LEVEL.findall(normalized)]
        return ReportQuestion(
            text=text,
            intent=self._classify_intent(masked) if masked else OTHER_INTENT,
            skills=tuple(sorted(positions, key=positions.__getitem__)),
            level=max((int(parse_cefr_label(label) or 0) for label in labels), default=None),
            quotation=quotation,
            assumes_low=bool(re.search(self._config.questions.low_premise, normalized)),
            assumes_high=bool(re.search(self._config.questions.high_premise, normalized)),
        )

    def _correct_spelling(self, word: str) -> str:
        if not word.isalpha() or get_zipf_frequency(word, ENGLISH_CODE) > _MAX_MISSPELLING_ZIPF:
            return word
        for vocabulary in self._vocabularies:
            if matches := difflib.get_close_matches(word, vocabulary, 1, _MIN_SPELLING_RATIO):
                return matches[0]
        return word

    @cached_property
    def _example_vectors(self) -> Floats:
        assert self._encoder
        return normalize_vectors(np.array([self._encoder.embed(text) for text in self._examples]))

    def _classify_intent(self, text: str) -> str:
        words = {*text.split()}
        similarities = np.array(
            [
                len(words & other) / np.sqrt(len(words) * len(other))
                for other in ({*example.split()} for example in self._examples)
            ]
        )
        if self._encoder:
            cosines = self._example_vectors @ normalize_vectors(self._encoder.embed(text))
            similarities = _OVERLAP_WEIGHT * similarities + (1 - _OVERLAP_WEIGHT) * cosines
        scores = {
            intent: -np.sort(-similarities[self._intents == intent])[:3] @ _NEIGHBOR_WEIGHTS
            for intent in self._config.questions.examples
            # Otherwise any question that starts with "Did I" is taken for one about progress.
            if intent != "progress" or re.search(self._config.questions.progress_cue, text)
        }
        intent = max(scores, key=scores.__getitem__)
        # "How can I improve my tennis?" resembles a question about the report.
        has_foreign_subject = intent in {"score", "improve"} and not (
            "grammar" in words or self._report_words.issuperset(re.findall(r"\bmy (\w+)", text))
        )
        return OTHER_INTENT if has_foreign_subject or scores[intent] < _MIN_SIMILARITY else intent
