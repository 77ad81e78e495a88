"""Decides which answers a language model may read, and which text the examiner may say.

Word lists and patterns catch known wording, and nearest neighbors among sentence embeddings catch
paraphrases. Generated text must also pass the allow-list in `vocabulary.py`.
"""

import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from agent.engine.generation.generation_config import ClassroomConfig
from agent.engine.nlu.answer_coverage import split_fluent_sentences
from agent.engine.nlu.question_analysis import get_lemmas, split_words
from asr_adapters.arrays import Floats
from dialogue_flows.contracts import Language
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.models.text_encoders import TextEncoder
from scorers.text.relevance import normalize_vectors

# Logistic regression on the same examples detected fewer paraphrases at equal false positives.
_NEIGHBOR_COUNT = 3
_FIT_WEIGHT = 0.5
_SENSITIVE_RISK = 0.21
# At `_SENSITIVE_RISK`, sentences such as "I watch movies at home" would lose every follow-up.
_SOLE_SUBJECT_RISK = 0.24
_UNFIT_RISK = 0.26
# The embedding of a shorter fragment is noise.
_MIN_CLASSIFIED_WORDS = 3
# A rarer word may be a disguised obscenity. Common first names are above 3.
_MIN_ECHO_ZIPF = 2.5
_SYMBOL_LETTERS = str.maketrans("013457@$!", "oieastasi")
_MASKED_WORD = re.compile(r"[a-z][*#%]|[*#%][a-z]")
_SPELLED_WORD = re.compile(r"(?<![\w'])[a-z](?:[ .,_-]+[a-z](?![\w'])){2,}")


def _compile_patterns(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns) or '(?!)'})\b")


def _normalize_spelling(text: str) -> str:
    """Lowercase `text`, and undo accents, invisible characters, "sh1t" and "s h i t"."""
    characters = unicodedata.normalize("NFKD", text.lower().replace("’", "'"))
    text = "".join(char for char in characters if unicodedata.category(char) not in ("Mn", "Cf"))
    text = re.sub(
        r"[\w@$!]*[a-z][\w@$!]*(?<!!)", lambda word: word[0].translate(_SYMBOL_LETTERS), text
    )
    return _SPELLED_WORD.sub(lambda letters: re.sub("[^a-z]", "", letters[0]), text)


class ContentFilter:
    def __init__(self, config: ClassroomConfig, encoder: TextEncoder, language: Language) -> None:
        self._language = language
        self._unfit_words = frozenset(config.unfit_words.split())
        self._sensitive_words = frozenset(config.sensitive_words.split())
        self._avoided_words = frozenset(config.avoided_words.split())
        self._unfit_stems = re.compile(config.unfit_stems)
        self._unfit_pattern = _compile_patterns(
            [*config.unfit_patterns, *config.instruction_patterns]
        )
        self._avoided_pattern = _compile_patterns(config.avoided_patterns)
        self._loss_pattern = _compile_patterns(config.loss_patterns)
        self._harmless_pattern = _compile_patterns(config.harmless_patterns)
        self._encoder = encoder
        self._unfit_vectors = self._embed_texts(config.unfit_examples)
        self._fit_vectors = self._embed_texts(config.fit_examples)

    def has_unfit_word(self, text: str) -> bool:
        normalized = _normalize_spelling(text)
        return bool(
            _MASKED_WORD.search(normalized)
            or self._unfit_stems.search(normalized)
            or self._has_listed_word(text, self._unfit_words)
        )

    def is_unfit(self, text: str) -> bool:
        """Whether `text` has an unfit word or subject, or an instruction to the model."""
        if self.has_unfit_word(text):
            return True
        # A filler can split a pattern, and the removal of a repetition can destroy one.
        sentences = [*re.split(r"[.?!] ", text), *split_fluent_sentences(text, self._language)]
        return (
            any(
                self._unfit_pattern.search(" ".join(split_words(_normalize_spelling(sentence))))
                for sentence in sentences
            )
            or self._compute_risk(text) >= _UNFIT_RISK
        )

    def is_sensitive(self, text: str, min_risk: float = _SENSITIVE_RISK) -> bool:
        """Whether `text` may be unfit, or has a subject that the examiner does not pursue."""
        return (
            self._has_listed_word(text, self._sensitive_words)
            or self._compute_risk(text) >= min_risk
        )

    def is_entirely_sensitive(self, text: str) -> bool:
        """Whether each full sentence of `text` is sensitive, so that any follow-up would pursue one."""
        sentences = self._split_full_sentences(text)
        return bool(sentences) and all(
            self.is_sensitive(sentence, _SOLE_SUBJECT_RISK) for sentence in sentences
        )

    def has_loss(self, text: str) -> bool:
        """Whether `text` mentions a death, a separation or a serious illness."""
        return bool(self._loss_pattern.search(" ".join(split_words(text))))

    def has_avoided_word(self, text: str) -> bool:
        return self._has_listed_word(text, self._avoided_words | self._sensitive_words)

    def is_intrusive(self, text: str) -> bool:
        """Whether generated `text` is tactless, or asks for personal details."""
        return self.has_avoided_word(text) or bool(
            self._avoided_pattern.search(" ".join(split_words(text)))
        )

    def is_fit_for_classroom(self, text: str) -> bool:
        """Whether the examiner may say `text`, which may repeat a learner's words."""
        has_rare_word = any(
            get_zipf_frequency(word, self._language.code) < _MIN_ECHO_ZIPF
            for word in split_words(text)
        )
        return not (
            has_rare_word
            or self.has_avoided_word(text)
            or self.is_sensitive(text)
            or self.is_unfit(text)
        )

    def _has_listed_word(self, text: str, listed_words: frozenset[str]) -> bool:
        for word in split_words(self._harmless_pattern.sub("", _normalize_spelling(text))):
            # The lemmatizer's dictionary lacks slang, and "stuuupid".
            spellings = {re.sub(r"(.)\1{2,}", letters, word) for letters in (r"\1", r"\1\1")}
            if listed_words & {*get_lemmas(word), word.removesuffix("s"), *spellings}:
                return True
        return False

    def _compute_risk(self, text: str) -> float:
        """Return the highest score of a sentence: its similarity to unfit examples, less a baseline."""
        sentences = self._split_full_sentences(text)
        if not sentences:
            return 0.0
        vectors = self._embed_texts(sentences)
        unfit_similarities, fit_similarities = (
            np.sort(vectors @ examples.T)[:, -_NEIGHBOR_COUNT:].mean(axis=1)
            for examples in (self._unfit_vectors, self._fit_vectors)
        )
        return float(np.max(unfit_similarities - _FIT_WEIGHT * fit_similarities))

    def _split_full_sentences(self, text: str) -> list[str]:
        return [
            sentence
            for sentence in split_fluent_sentences(text, self._language)
            if len(sentence.split()) >= _MIN_CLASSIFIED_WORDS
        ]

    def _embed_texts(self, texts: Iterable[str]) -> Floats:
        return normalize_vectors(np.array([self._encoder.embed(text) for text in texts]))
