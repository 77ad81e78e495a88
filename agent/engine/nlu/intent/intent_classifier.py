"""Classifies a span of words as one of the intents or as one of the kinds of answer."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import dropwhile, pairwise
from typing import get_args

import numpy as np

from agent.engine.nlu.example_classifier import load_classifier
from agent.engine.nlu.intent.intent_network import load_intent_network
from agent.engine.nlu.intent.intent_tokens import Word, join_tokens, list_tokens, split_words
from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE, Language
from dialogue_flows.language_pack import Intent, IntentExamples, load_pack
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.models.text_encoders import TextEncoder
from scorers.text.relevance import normalize_vectors

# In a role-play, these are addressed to the other character.
IN_CHARACTER_INTENTS = frozenset({"question", "stop"})

INTERROGATIVE_INTENTS = frozenset({"question", "grammar_question", "word_request", "meaning"})
_INTENTS: tuple[Intent, ...] = get_args(Intent)
ANSWER = "answer"
ASIDE = "aside"
_DISCLOSURE = "disclosure"
_ROLE_PLAY_LINE = "role_play_line"
# A `change_topic` that names the next topic, unlike "I don't want to talk about football".
NAMED_TOPIC = "named_topic"

_FEATURE_VERSION = 1
_HASH_BUCKET_COUNT = 4096
_INVERSE_PENALTY = 40.0
_EMBEDDING_WEIGHT = 1.2
_CHARACTER_NGRAM_WEIGHT = 0.6
_MIN_UNMASKED_ZIPF = 5.3
# Other languages learn from every n-th English example, which bounds the time of the first fit.
_ENGLISH_EXAMPLE_STRIDE = 5

_NETWORK_WEIGHT = 0.45
_QUESTION_MARK_ODDS = 6.0
_FULL_STOP_ODDS = 0.5
_MIN_REQUEST_PROBABILITY = 0.48
_MIN_STOP_PROBABILITY = 0.6
_TYPICAL_REQUEST_WORDS = 8
_THRESHOLD_PER_EXTRA_WORD = 0.025
_MIN_ASIDE_PROBABILITY = 0.3
_MIN_NON_ANSWER_PROBABILITY = 0.6
_MIN_VETO_PROBABILITY = 0.25


@dataclass(frozen=True)
class IntentPrediction:
    """A span's likeliest `intent`. `probability` is that of any request."""

    intent: Intent
    probability: float
    label_probabilities: dict[str, float]
    has_named_topic: bool
    word_count: int

    @property
    def intent_probability(self) -> float:
        return self.label_probabilities[self.intent]

    @property
    def is_request(self) -> bool:
        # A false `stop` ends the interview, and a long span is rarely a request.
        threshold = _MIN_STOP_PROBABILITY if self.intent == "stop" else _MIN_REQUEST_PROBABILITY
        threshold += _THRESHOLD_PER_EXTRA_WORD * max(0, self.word_count - _TYPICAL_REQUEST_WORDS)
        # Unfamiliar text spreads its probability over many intents, and is an answer.
        mean_probability = (self.probability + self.intent_probability) / 2
        return mean_probability >= threshold and not self.is_disclosure

    @property
    def may_be_aside(self) -> bool:
        """For example, "My English is not good" is an answer, or the reason for a request."""
        return self.label_probabilities.get(ASIDE, 0) >= _MIN_ASIDE_PROBABILITY

    @property
    def is_answer(self) -> bool:
        aside_probability = self.label_probabilities.get(ASIDE, 0)
        return self.probability + aside_probability < _MIN_NON_ANSWER_PROBABILITY

    @property
    def is_disclosure(self) -> bool:
        return self.label_probabilities.get(_DISCLOSURE, 0) >= _MIN_VETO_PROBABILITY

    @property
    def is_role_play_line(self) -> bool:
        return self.label_probabilities.get(_ROLE_PLAY_LINE, 0) >= _MIN_VETO_PROBABILITY


class IntentClassifier:
    """Two regressions on the pack's examples. The lexical one is cheap enough to rank many spans.

    In English, the other one is averaged with the shipped network.
    """

    def __init__(self, examples: IntentExamples, language: Language, encoder: TextEncoder) -> None:
        self._language_code = language.code
        self._discourse_markers = examples.discourse_markers
        training_set = _build_training_set(examples, language)
        version = repr((_FEATURE_VERSION, language.code, sorted(examples.discourse_markers)))
        self._lexical_model = load_classifier(
            training_set, self._extract_lexical_features, version, _INVERSE_PENALTY
        )
        english_pack = load_pack(ENGLISH_CODE)
        if language.code != ENGLISH_CODE and (english := english_pack.load_intent_examples()):
            for label, texts in _build_training_set(english, english_pack.language).items():
                if label in training_set:
                    training_set[label] += texts[::_ENGLISH_EXAMPLE_STRIDE]
        self._full_model = load_classifier(
            training_set,
            partial(self._extract_all_features, encoder),
            version + encoder.signature,
            _INVERSE_PENALTY,
        )
        self._network = load_intent_network(encoder) if language.code == ENGLISH_CODE else None
        self._label_by_example = {
            text: label for label, texts in training_set.items() for text in texts
        }

    @property
    def has_network(self) -> bool:
        return self._network is not None

    def predict_intent(
        self, words: Sequence[Word], is_role_play: bool, is_lexical: bool = False
    ) -> IntentPrediction:
        """Classify the non-empty `words`. If `is_lexical`, the encoder is not run."""
        text = self._strip_final_markers(words)
        weights = (
            self._lexical_model.predict_probabilities(text)
            if is_lexical
            else self._predict_ensemble(text)
        )
        if not is_role_play:
            weights.pop(_ROLE_PLAY_LINE, None)
        named_topic_weight = weights.pop(NAMED_TOPIC, 0)
        has_named_topic = named_topic_weight > weights.setdefault("change_topic", 0)
        weights["change_topic"] += named_topic_weight
        # Typed and recognized text often lacks punctuation, so it is a prior and not a feature.
        if words[-1].has_question_mark:
            for label in weights.keys() - {ANSWER, ASIDE, _DISCLOSURE, "dont_know"}:
                weights[label] *= _QUESTION_MARK_ODDS
        elif words[-1].is_sentence_end:
            for label in weights.keys() & INTERROGATIVE_INTENTS:
                weights[label] *= _FULL_STOP_ODDS
        total_weight = sum(weights.values())
        probabilities = {label: weight / total_weight for label, weight in weights.items()}
        intents = [
            intent
            for intent in _INTENTS
            if intent in probabilities and not (is_role_play and intent in IN_CHARACTER_INTENTS)
        ]
        return IntentPrediction(
            max(intents, key=probabilities.__getitem__),
            sum(probabilities[intent] for intent in intents),
            probabilities,
            has_named_topic,
            len(words),
        )

    def _predict_ensemble(self, text: str) -> dict[str, float]:
        probabilities = self._full_model.predict_probabilities(text)
        if self._network is None:
            return probabilities
        network_probabilities = self._network.predict_probabilities(text)
        # The network must not overrule an example that a user added to the pack.
        example_label = self._label_by_example.get(text)
        if (
            example_label
            and network_probabilities.get(example_label, 0) < probabilities[example_label]
        ):
            return probabilities
        return {
            label: (1 - _NETWORK_WEIGHT) * probability
            + _NETWORK_WEIGHT * network_probabilities.get(label, 0)
            for label, probability in probabilities.items()
        }

    def _strip_final_markers(self, words: Sequence[Word]) -> str:
        """Omit final discourse markers, such as "teacher", unless there is nothing else."""
        tokens = list_tokens(words)
        kept_tokens = [*dropwhile(self._discourse_markers.__contains__, reversed(tokens))][::-1]
        return " ".join(kept_tokens if len(kept_tokens) > 1 else tokens)

    def _extract_all_features(self, encoder: TextEncoder, text: str) -> Floats:
        embedding = _EMBEDDING_WEIGHT * normalize_vectors(encoder.embed(text))
        return np.concatenate([embedding, self._extract_lexical_features(text)])

    def _extract_lexical_features(self, text: str) -> Floats:
        tokens = text.replace("'", "").split()
        tokens = list(dropwhile(self._discourse_markers.__contains__, tokens)) or tokens
        # Masking content words lets "what does * mean" generalize to any word.
        masked_tokens = [
            token if get_zipf_frequency(token, self._language_code) >= _MIN_UNMASKED_ZIPF else "*"
            for token in tokens
        ]
        word_features = _hash_ngrams(
            [*_list_word_ngrams(tokens), *_list_word_ngrams(masked_tokens)]
        )
        character_features = _hash_ngrams(list(_list_character_ngrams(text)))
        return np.concatenate([word_features, _CHARACTER_NGRAM_WEIGHT * character_features])


def group_examples(examples: IntentExamples) -> dict[str, Sequence[str]]:
    """Return the texts of each label that has any."""
    topic_changes = examples.requests.get("change_topic", ())
    texts_by_label: dict[str, Sequence[str]] = {
        **{str(intent): texts for intent, texts in examples.requests.items()},
        "change_topic": [text for text in topic_changes if "[" not in text],
        NAMED_TOPIC: [text for text in topic_changes if "[" in text],
        ANSWER: examples.answers,
        ASIDE: examples.asides,
        _DISCLOSURE: examples.disclosures,
        _ROLE_PLAY_LINE: examples.role_play_lines,
    }
    return {label: texts for label, texts in texts_by_label.items() if texts}


def _build_training_set(examples: IntentExamples, language: Language) -> dict[str, list[str]]:
    return {
        label: [join_tokens(split_words(text, language)) for text in texts]
        for label, texts in group_examples(examples).items()
    }


def _list_word_ngrams(tokens: Sequence[str]) -> Iterator[str]:
    padded = ["^", *tokens, "$"]
    yield from tokens
    yield from map(" ".join, pairwise(padded))
    yield from map(" ".join, zip(padded, padded[1:], padded[2:], strict=False))


def _list_character_ngrams(text: str) -> Iterator[str]:
    for token in text.replace("'", "").split():
        padded = f"<{token}>"
        for size in (3, 4):
            yield from (padded[index : index + size] for index in range(len(padded) - size + 1))


def _hash_ngrams(ngrams: Sequence[str]) -> Floats:
    vector = np.zeros(_HASH_BUCKET_COUNT, np.float32)
    # Python's `hash` differs between processes, which would invalidate the cached fit.
    vector[[zlib.crc32(ngram.encode()) % _HASH_BUCKET_COUNT for ngram in ngrams]] = 1
    return normalize_vectors(vector)
