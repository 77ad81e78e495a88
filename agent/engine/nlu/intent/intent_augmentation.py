"""Composes English training texts for the intent network from a pack's examples and real turns."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from wordfreq import top_n_list

from agent.engine.nlu.intent.intent_classifier import ANSWER, ASIDE
from dialogue_flows.contracts import ENGLISH_CODE
from scorers.lexical.pronunciation_dictionary import (
    get_pronunciations,
    is_in_dictionary,
    strip_stress,
)

_VOCABULARY_SIZE = 6000
_MIN_TERM_RANK = 300
_TERM_PATTERN = re.compile(r"\[.*\]")
_SPEAKERS = (
    "he|she|they|we|I|my mother|my friend|the teacher|my boss|people|the man|my kids|everyone"
)
_REPORTING_VERBS = (
    "said|says|say|always says|told me|tell me|tell him|asked|asked me|ask her|shouted|"
    "would say|would tell them|often ask|keeps saying|just said|answered|can say|should ask|"
    "kept shouting|was like|thought|ask me|never say|learned to say|had to say|wrote"
)
# Whisper often writes the filler "um" as "I'm".
_PREFIXES = "sorry|I'm sorry|excuse me|teacher|please|oh|okay|well|yes|no|sorry teacher|so|I'm"
_SUBORDINATORS = "when|if|sometimes|often|in class|at work|last year|at first"
_THIRD_PERSON_WORDS = {"you": "they", "your": "their", "you're": "they're", "me": "us"}
# These are about half of the requests in real interviews, usually beside a misheard fragment.
_COMMON_REPAIRS = "pardon|pardon|pardon me|I beg your pardon|once more please|one more time please"
_COMMON_REPAIR_COUNT = 400
_CONTINUATIONS = "but|maybe|I think|but I think|probably|but maybe|because|well"
_CLARIFICATION_OPENERS = "you mean|do you mean|so you mean|are you asking about|sorry you mean"
_OMISSIBLE_WORDS = frozenset("a an the to is am are do does it of for me".split())
_REPAIR_LABELS = ("repeat", "reword", "slower", "dont_know")
_HESITATION_LABELS = ("dont_know", "wait")


class ExampleAugmenter:
    """`examples` maps a label to its texts. `questions` and `answers` are from real interviews."""

    def __init__(
        self,
        examples: Mapping[str, Sequence[str]],
        request_labels: Sequence[str],
        questions: Sequence[str],
        answers: Sequence[str],
    ) -> None:
        self._examples = examples
        self._request_labels = request_labels
        self._questions = questions
        self._answers = answers
        self._rng = random.Random(0)
        self._vocabulary = [
            word
            for word in top_n_list(ENGLISH_CODE, _VOCABULARY_SIZE)
            if word.isalpha() and is_in_dictionary(word)
        ]
        self._words_by_phone_key: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for word in self._vocabulary:
            for key in _list_phone_keys(word):
                self._words_by_phone_key[key].append(word)

    def generate_examples(self) -> Iterator[tuple[str, str]]:
        """Yield (label, text) pairs: several random variants of each example."""
        for _ in range(_COMMON_REPAIR_COUNT):
            repair = self._choose_phrase(_COMMON_REPAIRS)
            yield "repeat", self._join_shuffled(repair, self._sample_echo())
        for label, texts in self._examples.items():
            for text in texts:
                yield label, self._corrupt_text(self._replace_term(text))
                if label in self._request_labels:
                    yield from self._compose_requests(label, text)
                    yield from ((ANSWER, answer) for answer in self._compose_answers(label, text))
                elif label == ANSWER:
                    # Unfamiliar words, such as names and recognition errors, are an answer.
                    terms = self._vocabulary[_MIN_TERM_RANK:]
                    yield label, " ".join(self._rng.sample(terms, self._rng.randint(1, 3)))
                    yield label, f"{self._choose_phrase(_PREFIXES)} {text}"
                    yield label, self._join_shuffled(text, self._choose_example(ANSWER, ASIDE))
                elif label != ASIDE:
                    yield label, self._join_shuffled(text, self._choose_example(ASIDE))

    def _compose_requests(self, label: str, text: str) -> Iterator[tuple[str, str]]:
        rng = self._rng
        yield label, f"{self._choose_phrase(_PREFIXES)} {self._replace_term(text)}"
        for companion_label in (ASIDE, rng.choice([ASIDE, label])):
            pair = self._join_shuffled(text, self._choose_example(companion_label))
            yield label, self._corrupt_text(pair) if rng.random() < 0.3 else pair
        if label in _REPAIR_LABELS and rng.random() < 0.7:
            yield label, self._join_shuffled(text, self._sample_echo())
        if label == "reword" and rng.random() < 0.5:
            opener = self._choose_phrase(_CLARIFICATION_OPENERS)
            yield label, f"{opener} {' '.join(rng.choice(self._answers).split()[-3:])}"

    def _compose_answers(self, label: str, text: str) -> Iterator[str]:
        """Yield answers that contain the words of the request `text`."""
        rng = self._rng
        words = text.split()
        if words[0] in {"you", "your", "you're"} and label in _REPAIR_LABELS:
            yield " ".join(_THIRD_PERSON_WORDS.get(word, word) for word in words)
        if words[0] == "I":
            yield f"{self._choose_phrase(_SUBORDINATORS)} {text} {rng.choice(self._answers)}"
        if label in _HESITATION_LABELS and rng.random() < 0.7:
            continuation = self._choose_phrase(_CONTINUATIONS)
            yield f"{text} {continuation} {rng.choice(self._answers)}"
        if rng.random() < 0.7:
            context = self._choose_example(ANSWER) if rng.random() < 0.3 else ""
            speaker = self._choose_phrase(_SPEAKERS)
            yield f"{context} {speaker} {self._choose_phrase(_REPORTING_VERBS)} {text}"

    def _choose_phrase(self, alternatives: str) -> str:
        return self._rng.choice(alternatives.split("|"))

    def _choose_example(self, *labels: str) -> str:
        return self._rng.choice(self._examples[self._rng.choice(labels)])

    def _join_shuffled(self, *texts: str) -> str:
        return " ".join(self._rng.sample(texts, len(texts)))

    def _replace_term(self, text: str) -> str:
        return _TERM_PATTERN.sub(self._rng.choice(self._vocabulary[_MIN_TERM_RANK:]), text)

    def _sample_echo(self) -> str:
        words = self._rng.choice(self._questions).split()
        start = self._rng.randrange(len(words))
        return " ".join(words[start : start + self._rng.randint(1, 4)])

    def _corrupt_text(self, text: str) -> str:
        """Omit function words as a learner does, and substitute one word as a recognizer does."""
        rng = self._rng
        words = [
            word for word in text.split() if word not in _OMISSIBLE_WORDS or rng.random() < 0.5
        ] or text.split()
        index = rng.randrange(len(words))
        neighbors = [
            neighbor
            for key in _list_phone_keys(words[index])
            for neighbor in self._words_by_phone_key.get(key, ())
        ]
        # In a shorter text, one substitution can remove all evidence of the label.
        if neighbors and len(words) > 2:
            words[index] = rng.choice(neighbors)
        return " ".join(words)


def _list_phone_keys(word: str) -> list[tuple[str, ...]]:
    """Return keys that two words share if deleting at most one phone from each makes them equal."""
    if not is_in_dictionary(word):
        return []
    phones = strip_stress(get_pronunciations(word)[0])
    return [phones[:index] + phones[index + 1 :] for index in range(len(phones) + 1)]
