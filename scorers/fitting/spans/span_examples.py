"""Builds windows of labeled words: learners' speech, with model-written text spliced in."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

from numpy.random import Generator
from wordfreq import top_n_list

from dialogue_flows.contracts import ENGLISH_CODE, load_english
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.datasets.transcript_noise import add_recognition_errors, remove_repairs
from scorers.fitting.grammar.written_errors import parse_line, read_lines
from scorers.lexical.inflection import get_word_classes
from scorers.lexical.tokenization import filter_words
from scorers.text.original_tokens import OriginalTokenFilter
from scorers.text.screening.word_classes import WordClass
from scorers.text.token_windows import WINDOW_WORD_COUNT

LabeledWords = list[tuple[str, WordClass]]

_MIN_WINDOW_WORDS = 4
_MIN_STRONG_LEVEL = 3.1
_RARE_WORD_RANKS = slice(4000, 40_000)
_KIND_PROBABILITIES = {
    "spliced": 0.42, "composed": 0.14, "linking": 0.13, "listed": 0.09, "learner": 0.16,
    "native": 0.06,
}  # fmt: skip


def _read_texts(name: str) -> list[str]:
    lines = (files(__package__) / "texts" / f"{name}.txt").read_text("utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def _label_text(text: str, word_class: WordClass) -> LabeledWords:
    tokens = OriginalTokenFilter(load_english()).filter_answer(text)
    return [(word, word_class) for word in filter_words(tokens)]


@dataclass
class SpanExampleGenerator:
    learners: Sequence[Interview]
    natives: Sequence[Interview]
    rng: Generator

    def __post_init__(self) -> None:
        self._texts: dict[WordClass, list[str]] = {
            word_class: _read_texts(word_class.name.lower())
            for word_class in WordClass
            if word_class not in {WordClass.LEARNER, WordClass.LISTED}
        }
        self._strong_learners = [
            interview for interview in self.learners if (interview.level or 0) >= _MIN_STRONG_LEVEL
        ]
        self._written_turns = [parse_line(line) for line in read_lines()]
        self._rare_words = [
            word
            for word in top_n_list(ENGLISH_CODE, _RARE_WORD_RANKS.stop)[_RARE_WORD_RANKS]
            if len(word) >= 6 and get_word_classes(word)
        ]

    def generate_windows(self, count: int) -> Iterator[LabeledWords]:
        builders: dict[str, Callable[[], LabeledWords]] = {
            "spliced": self._splice_sentences,
            "composed": self._compose_sentences,
            "linking": self._insert_linking_words,
            "listed": self._insert_rare_words,
            "learner": self._sample_host,
            "native": lambda: self._sample_speech(self.natives, WordClass.FLUENT),
        }
        for kind in self.rng.choice(list(builders), count, p=list(_KIND_PROBABILITIES.values())):
            words = builders[kind]()
            # Half of the windows are as short as a short answer.
            size = WINDOW_WORD_COUNT
            if self.rng.random() < 0.5:
                size = int(self.rng.integers(_MIN_WINDOW_WORDS, WINDOW_WORD_COUNT))
            start = self.rng.integers(max(0, len(words) - size) + 1) * (self.rng.random() < 0.5)
            if len(window := words[start : start + size]) >= _MIN_WINDOW_WORDS:
                yield window

    def _choose[T](self, items: Sequence[T]) -> T:
        return items[int(self.rng.integers(len(items)))]

    def _sample_speech(self, interviews: Sequence[Interview], label: WordClass) -> LabeledWords:
        exchanges = self._choose(interviews).exchanges
        has_repairs = self.rng.random() < 0.4
        words: LabeledWords = []
        for exchange in exchanges[self.rng.integers(len(exchanges)) :]:
            text = exchange.answer if has_repairs else remove_repairs(exchange.tagged_answer)
            words += _label_text(text, label)
            if len(words) >= WINDOW_WORD_COUNT:
                break
        return words[: 2 * WINDOW_WORD_COUNT]

    def _sample_host(self) -> LabeledWords:
        """Return a learner's words. Strong speakers and other first languages are the hard cases."""
        source = self.rng.random()
        if source < 0.7:
            interviews = self._strong_learners if source < 0.35 else self.learners
            return self._sample_speech(interviews, WordClass.LEARNER)
        words: LabeledWords = []
        while len(words) < WINDOW_WORD_COUNT:
            turn = self._choose(self._written_turns)
            label = WordClass.LEARNER if turn.errors else WordClass.FLUENT
            words += _label_text(" ".join(turn.words), label)
        return words

    def _sample_sentence(self, probabilities: Sequence[float]) -> LabeledWords:
        """`probabilities` are those of a fluent, a polished and a generic sentence."""
        word_class = WordClass(WordClass.FLUENT + self.rng.choice(3, p=probabilities))
        text = self._choose(self._texts[word_class])
        if word_class == WordClass.FLUENT:
            text = self._choose(re.split(r"(?<=[.?!]) ", text))
        elif self.rng.random() < 0.3:
            # A learner recalls a sentence imperfectly, and the recognizer adds errors of its own.
            text = add_recognition_errors(text, 0.12, self.rng)
        return _label_text(text, word_class)

    def _splice_sentences(self) -> LabeledWords:
        words = self._sample_host()[: self.rng.integers(5, 45)]
        position = self._choose([0, len(words), int(self.rng.integers(len(words) + 1))])
        for _ in range(self.rng.integers(1, 3)):
            words[position:position] = self._sample_sentence((0.15, 0.55, 0.3))
        return words

    def _compose_sentences(self) -> LabeledWords:
        words: LabeledWords = []
        if self.rng.random() < 0.5:
            words = _label_text(self._choose(self._texts[WordClass.FLUENT]), WordClass.FLUENT)
        while len(words) < WINDOW_WORD_COUNT:
            words += self._sample_sentence((0.25, 0.5, 0.25))
        return words

    def _insert_linking_words(self) -> LabeledWords:
        rate = self.rng.uniform(0.05, 0.25)
        words: LabeledWords = []
        for word in self._sample_host():
            # Most go before the subject of a clause.
            is_subject = word[0] in {"i", "he", "she", "we", "they", "it", "my", "there", "it's"}
            if self.rng.random() < rate * (3 if is_subject else 0.5):
                for _ in range(self._choose([1, 1, 1, 2, 3])):
                    expression = self._choose(self._texts[WordClass.LINKING])
                    words += _label_text(expression, WordClass.LINKING)
            words.append(word)
        return words

    def _insert_rare_words(self) -> LabeledWords:
        words = self._sample_host()[:40]
        for list_length in self._choose([[1] * 6, [2, 3, 3], [5, 6], [12], [25]]):
            rare_words = [self._choose(self._rare_words) for _ in range(list_length)]
            if list_length > 2 and self.rng.random() < 0.3:
                rare_words.insert(-1, "and")
            position = self.rng.integers(len(words) + 1)
            words[position:position] = _label_text(" ".join(rare_words), WordClass.LISTED)
        return words
