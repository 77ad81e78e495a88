"""The backend without a recognizer. It scores fluency from timing, and written transcripts."""

from collections.abc import Sequence

from asr_adapters.recognizers.base import Transcript
from asr_adapters.recognizers.whisper import EncoderOutput
from dialogue_flows.contracts import Language
from scorers.backends.backend import ScoringBackend
from scorers.dimensions.delivery import DeliveryEvidence, DeliveryModel, extract_delivery_evidence
from scorers.models.weight_files import NO_ENCODER, load_weights
from scorers.speech.segment_analysis import SegmentAnalysis, analyze_acoustics


class AcousticOnlyBackend(ScoringBackend):
    has_recognizer = False

    def __init__(self, language: Language) -> None:
        weights = load_weights("wordless", NO_ENCODER) if language.is_fitted else {}
        super().__init__(language, DeliveryModel(weights))

    def transcribe_batch(self, outputs: Sequence[EncoderOutput]) -> Sequence[Transcript]:
        return [() for _ in outputs]

    def analyze(self, output: EncoderOutput, transcript: Transcript) -> SegmentAnalysis:
        return analyze_acoustics(output.segment)

    def extract_delivery_evidence(
        self, analyses: Sequence[SegmentAnalysis], reference_text: str | None
    ) -> DeliveryEvidence:
        return extract_delivery_evidence(analyses, None, reference_text)
