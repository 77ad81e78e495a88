"""An open answer with its question, and the record of its analysis."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

from dialogue_flows.contracts import (
    Language,
    Prompt,
)
from scorers.lexical import tokenization
from scorers.lexical.tokenization import filter_words
from scorers.schemas.results import Pause, ScoredWord
from scorers.text import error_correction, relevance
from scorers.text.original_tokens import ScreenedTokens


@dataclass(frozen=True)
class QuestionContext:
    """The question that an answer responds to. In an interview, `prompt` is the task containing it."""

    question: str = ""
    prompt: Prompt | None = None
    is_follow_up: bool = False
    helped: bool = False

    @property
    def key_points(self) -> Sequence[str]:
        is_whole_task = self.prompt and not (self.is_follow_up or self.prompt.role)
        return self.prompt.key_points if self.prompt and is_whole_task else ()

    @property
    def source_text(self) -> str:
        """All text presented to the learner, which an answer could copy."""
        if not (prompt := self.prompt):
            return self.question
        goals = [move.goal for move in prompt.role.moves] if prompt.role else []
        return " ".join([self.question, prompt.text, prompt.easier, prompt.passage, *goals])

    @property
    def subjects(self) -> list[str]:
        """The texts that define the topic. An answer is on topic if it is relevant to any of them."""
        if not (prompt := self.prompt):
            return [self.question]
        # "Describe the picture" and "Why do you think so?" do not name their topic.
        scene = prompt.sample if prompt.pictures else ""
        return [*dict.fromkeys(filter(None, [self.question, prompt.text, prompt.passage, scene]))]

    def has_topic(self, language: Language) -> bool:
        """No answer is off topic for a question such as "Tell me more" or "Why?"."""
        source_words = filter_words(tokenization.tokenize(self.source_text, language))
        content_words = relevance.extract_content_words(source_words, language.code)
        return bool(self.question.strip()) and len(content_words) >= 2


@dataclass(frozen=True)
class Answer:
    """An open-speech answer. `words` have timestamps and confidences only if they came from audio."""

    words: Sequence[ScoredWord]
    pauses: Sequence[Pause] = ()
    asked: QuestionContext = QuestionContext()

    @classmethod
    def from_text(cls, question: str, answer: str) -> Answer:
        return cls(error_correction.split_words(answer), asked=QuestionContext(question))

    @property
    def has_audio(self) -> bool:
        return any(word.start is not None for word in self.words)

    @property
    def indexed_texts(self) -> list[tuple[str, int]]:
        """(text, word index) pairs in time order. `FILLER` and `PAUSE` markers have the index -1."""
        timed_texts = [
            (word.start or 0.0, word.text, index) for index, word in enumerate(self.words)
        ] + [
            (pause.start, tokenization.FILLER if pause.kind == "filled" else tokenization.PAUSE, -1)
            for pause in self.pauses
            if pause.kind == "filled" or pause.length_s >= tokenization.LONG_PAUSE_S
        ]
        return [(text, index) for _, text, index in sorted(timed_texts, key=itemgetter(0))]

    @property
    def text(self) -> str:
        """The transcript, with markers for the fillers and long pauses detected in the audio."""
        return " ".join(text for text, _ in self.indexed_texts)


@dataclass(frozen=True)
class AnswerAnalysis:
    """An answer's original tokens and features. With an `exclusion_reason`, it does not affect the level."""

    answer: Answer
    original_tokens: list[str]
    features: dict[str, float | None]
    exclusion_reason: str | None
    # Indices of the matched role-play moves or picture characters.
    matched: list[int]
    # The tokens that the level reads. Unlike `original_tokens`, they omit a copied sample answer.
    screened: ScreenedTokens
    # The number of those that are in composed sentences, as in written text.
    composed_word_count: int = 0


def select_included(analyses: Sequence[AnswerAnalysis]) -> list[AnswerAnalysis]:
    return [analysis for analysis in analyses if not analysis.exclusion_reason]


def collect_included_tokens(analyses: Sequence[AnswerAnalysis]) -> list[str]:
    return [token for analysis in select_included(analyses) for token in analysis.screened.texts]
