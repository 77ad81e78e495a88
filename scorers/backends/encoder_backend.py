"""The part that the English and generic backends share: a Whisper encoder and a recognizer."""

from collections.abc import Hashable, Sequence

from asr_adapters.audio.segmentation import SpeechSegment
from asr_adapters.recognizers import whisper
from asr_adapters.recognizers.base import Recognizer, Transcript
from asr_adapters.recognizers.openai_compatible import OpenAICompatibleRecognizer
from asr_adapters.recognizers.whisper import EncoderOutput, WhisperRecognizer
from dialogue_flows.contracts import Language
from scorers.backends.backend import ScoringBackend
from scorers.dimensions.delivery import DeliveryModel
from scorers.models.weight_files import load_weights
from scorers.speech.rejection import RejectionModel
from scorers.speech.segment_analysis import SegmentAnalysis


class EncoderBackend(ScoringBackend):
    """If `recognizer` is `encoder`, one encoder pass yields both the states and the words."""

    def __init__(
        self,
        encoder: WhisperRecognizer,
        recognizer: Recognizer,
        language: Language,
        delivery_model: DeliveryModel,
    ) -> None:
        super().__init__(language, delivery_model)
        self.encoder = encoder
        self.recognizer = recognizer
        # Fitted on English, but used in any language, because it produces no score.
        self.rejection_model = RejectionModel(load_weights("refusal", encoder.signature))
        if isinstance(recognizer, OpenAICompatibleRecognizer):
            self.remote_recognizer = recognizer

    def encode(self, segment: SpeechSegment) -> EncoderOutput:
        return self.encoder.encode(segment)

    def get_batch_key(self, output: EncoderOutput) -> Hashable:
        can_batch = isinstance(self.recognizer, WhisperRecognizer)
        return whisper.get_batch_key(output.segment) if can_batch else None

    def transcribe_batch(self, outputs: Sequence[EncoderOutput]) -> Sequence[Transcript]:
        if self.recognizer is self.encoder:
            return self.encoder.decode_batch(outputs)
        segments = [output.segment for output in outputs]
        if isinstance(self.recognizer, WhisperRecognizer):
            return self.recognizer.transcribe_batch(segments)
        return [self.recognizer.transcribe(segment) for segment in segments]

    def is_speech(self, analysis: SegmentAnalysis) -> bool:
        return self.rejection_model.is_speech(analysis)

    def find_rejection_reason(self, analyses: Sequence[SegmentAnalysis]) -> str | None:
        return self.rejection_model.find_rejection_reason(analyses)
