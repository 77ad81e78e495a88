"""Detects which position an answer to an opinion question takes, and whether it gives a reason."""

import re
from typing import Literal

import numpy as np

from agent.engine.nlu.sentiment.sentiment_resources import load_sentiment_resources
from agent.engine.nlu.sentiment.sentiment_windows import normalize_text, normalize_words
from dialogue_flows.contracts import Prompt
from dialogue_flows.language_pack import LanguagePack
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import TextEncoder
from scorers.text.stance import MAX_STANCE_WORDS

type Position = int | Literal["both", "neither"] | None

# Thresholds were chosen on the dev split of benchmarks/data/opinions.yaml.
_MIN_TOPIC_SIMILARITY = 0.27
_MIN_CONTRADICTION_MARGIN = 0.3
# "I think it's both" names no topic, so an early phrase counts without topic similarity.
_MAX_LEADING_WORDS = 4


def _search_phrase(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<![\w'])(?:{pattern})(?![\w'])", text)


class PositionClassifier:
    def __init__(
        self, pack: LanguagePack, encoder: TextEncoder, entailment: EntailmentModel | None
    ) -> None:
        self._language = pack.language
        self._patterns = load_sentiment_resources(pack).positions
        self._encoder = encoder
        self._entailment = entailment

    def classify_position(self, prompt: Prompt, text: str, side_index: int | None) -> Position:
        """Return an index in `prompt.sides`, "both", "neither", or None if `text` takes no side.

        `side_index` is the result of `classify_stance`, which picks a side even for off-topic text.
        """
        answer = " ".join(normalize_words(text, self._language)[:MAX_STANCE_WORDS])
        if not answer or not prompt.sides:
            return None
        is_on_topic = self._is_on_topic(prompt, answer)
        # "Neither" is first, because its phrases include "I don't like both".
        if self._has_position_phrase(self._patterns.neither, prompt, answer, is_on_topic):
            return "neither"
        if self._has_position_phrase(self._patterns.both, prompt, answer, is_on_topic):
            return "both"
        if _search_phrase(self._patterns.undecided, answer) and not self._has_choice(answer):
            return None
        if is_on_topic:
            return self._infer_side(prompt, answer) if side_index is None else side_index
        return side_index if self._is_agreement(prompt, answer) else None

    def has_reason(self, text: str) -> bool:
        """Return whether `text` has a word such as "because" that is not its last word."""
        answer = normalize_text(text, self._language)
        match = _search_phrase(self._patterns.reason, answer)
        return match is not None and match.end() < len(answer)

    def _is_on_topic(self, prompt: Prompt, answer: str) -> bool:
        texts = [answer, prompt.text, *(side.view for side in prompt.sides)]
        embeddings = np.array([self._encoder.embed(text) for text in texts])
        embeddings /= np.linalg.norm(embeddings, axis=1, keepdims=True)
        if (embeddings[1:] @ embeddings[0]).max() >= _MIN_TOPIC_SIMILARITY:
            return True
        # A one-word answer such as "inside" has a low similarity to any sentence.
        view_words = [set(normalize_words(side.view, self._language)) for side in prompt.sides]
        return sum(words.issuperset(answer.split()) for words in view_words) == 1

    def _has_position_phrase(
        self, pattern: str, prompt: Prompt, answer: str, is_on_topic: bool
    ) -> bool:
        match = _search_phrase(pattern, answer)
        # In "Health depends on habits", the phrase is part of one side's view.
        if not match or any(match[0] in side.view.lower().split() for side in prompt.sides):
            return False
        prefix = answer[: match.start()]
        suffix = answer[match.end() :]
        if not is_on_topic and len(prefix.split()) > _MAX_LEADING_WORDS:
            return False
        # A choice overrides the phrase, as in "Both are good, but I prefer the sea".
        contrast = _search_phrase(self._patterns.contrast, suffix)
        if contrast and self._has_choice(suffix[contrast.end() :]):
            return False
        clause_opener = _search_phrase(f"{self._patterns.reason}|{self._patterns.contrast}", prefix)
        return not (clause_opener and self._has_choice(prefix[: clause_opener.start()]))

    def _has_choice(self, text: str) -> bool:
        return bool(_search_phrase(self._patterns.choice, text))

    def _is_agreement(self, prompt: Prompt, answer: str) -> bool:
        """Return whether `answer` starts with yes or no, and `prompt` asks for agreement."""
        match = _search_phrase(self._patterns.agreement, answer)
        return bool(
            match
            and len(answer[: match.start()].split()) <= _MAX_LEADING_WORDS
            and _search_phrase(self._patterns.agreement, prompt.text.lower())
        )

    def _infer_side(self, prompt: Prompt, answer: str) -> int | None:
        """Return the side that `answer` contradicts much less than every other side, if any."""
        if self._entailment is None or len(prompt.sides) < 2:
            return None
        contradictions = [
            self._entailment.predict_inference(answer, side.view).contradiction
            for side in prompt.sides
        ]
        lowest, second_lowest = sorted(contradictions)[:2]
        has_margin = second_lowest - lowest >= _MIN_CONTRADICTION_MARGIN
        return contradictions.index(lowest) if has_margin else None
