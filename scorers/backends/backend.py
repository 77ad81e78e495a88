"""The port between the `Scorer` and the models that exist for a language.

A backend is chosen once, when the scorer is built. A segment passes through `encode`,
`transcribe_batch` and `analyze`. Each step returns its value, so a scheduler can queue them
separately. The defaults below describe a backend without the model in question.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property

import numpy as np

from asr_adapters.audio.segmentation import SpeechSegment
from asr_adapters.recognizers.base import Recognizer, Transcript
from asr_adapters.recognizers.whisper import EncoderOutput
from dialogue_flows.contracts import Language, Prompt
from scorers.dimensions.delivery import DELIVERY_DIMENSIONS, DeliveryEvidence, DeliveryModel
from scorers.dimensions.english_text_scorer import EnglishTextScorer
from scorers.dimensions.generic_text_scorer import GenericTextScorer
from scorers.schemas.results import GradedSentence, ScoredWord
from scorers.speech.segment_analysis import SegmentAnalysis

PROFICIENCY_SCORES = ("level", "vocabulary", "grammar")


class ScoringBackend(ABC):
    has_recognizer = True
    uses_seq2seq = False
    # Set if transcription is network I/O, which must not occupy a core.
    remote_recognizer: Recognizer | None = None

    def __init__(self, language: Language, delivery_model: DeliveryModel) -> None:
        self.language = language
        self.delivery_model = delivery_model
        # The scores that only a school's calibration model can provide.
        self.uncalibrated_scores = (
            () if language.is_fitted else (*DELIVERY_DIMENSIONS, *PROFICIENCY_SCORES)
        )

    @cached_property
    def text_scorer(self) -> GenericTextScorer:
        """Loaded on first use, because a reading does not need it."""
        if self.language.is_fitted:
            return EnglishTextScorer()
        return GenericTextScorer.for_language(self.language)

    def encode(self, segment: SpeechSegment) -> EncoderOutput:
        return EncoderOutput(segment, np.zeros((1, 0, 0), np.float32))

    def get_batch_key(self, output: EncoderOutput) -> Hashable:
        """Outputs with equal keys can share a `transcribe_batch` call, unless the key is `None`."""
        return None

    @abstractmethod
    def transcribe_batch(self, outputs: Sequence[EncoderOutput]) -> Sequence[Transcript]: ...

    @abstractmethod
    def analyze(self, output: EncoderOutput, transcript: Transcript) -> SegmentAnalysis: ...

    @abstractmethod
    def extract_delivery_evidence(
        self, analyses: Sequence[SegmentAnalysis], reference_text: str | None
    ) -> DeliveryEvidence: ...

    def align_repetition(
        self, analyses: Sequence[SegmentAnalysis], sentence: str
    ) -> list[ScoredWord]:
        """Return each word of `sentence` as the audio supports it, or none without such evidence."""
        return []

    def is_speech(self, analysis: SegmentAnalysis) -> bool:
        return True

    def find_rejection_reason(self, analyses: Sequence[SegmentAnalysis]) -> str | None:
        """Return a reason code if noise or another voice makes the audio unscorable."""
        return None

    def predict_completion_log_odds(self, transcript: str, ends_with_filler: bool) -> float:
        """Return the log odds that a silence after `transcript` ends the turn."""
        return 0

    def classify_stance(self, prompt: Prompt, words: Sequence[ScoredWord]) -> tuple[int, ...]:
        """Return the index of the side in `prompt.sides` that `words` take, if there is one."""
        return ()

    def grade_sentences(
        self, prompt: Prompt, words: Sequence[ScoredWord], question: str = ""
    ) -> list[GradedSentence]:
        return []

    def requires_seq2seq(self, prompt: Prompt) -> bool:
        return self.uses_seq2seq and bool(prompt.characters or prompt.sides)

    def warm_up(self) -> None:  # noqa: B027
        """Load the resources that are otherwise loaded on first use."""

    def warm_up_seq2seq(self) -> None:  # noqa: B027
        """Separate from `warm_up`, because most prompts can be asked without this model."""
