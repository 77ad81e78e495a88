"""The backend for English, the language that the shipped weights were fitted on."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice

from asr_adapters.recognizers.base import Recognizer, Transcript, UntimedWord
from asr_adapters.recognizers.whisper import EncoderOutput, WhisperRecognizer
from dialogue_flows.contracts import Language, Prompt
from scorers.backends.encoder_backend import EncoderBackend
from scorers.dimensions.delivery import DeliveryEvidence, DeliveryModel, extract_delivery_evidence
from scorers.dimensions.english_text_scorer import EnglishTextScorer
from scorers.lexical.inflection import inflect_word
from scorers.lexical.pronunciation_dictionary import get_pronunciations
from scorers.lexical.tokenization import FILLER, tokenize
from scorers.models.seq2seq import Seq2SeqScorer
from scorers.models.weight_files import NO_ENCODER, load_weights
from scorers.reading.miscue_detection import MiscueModel
from scorers.schemas.results import GradedSentence, ScoredWord
from scorers.speech import foreign_speech
from scorers.speech.acoustics import extract_acoustics
from scorers.speech.encoder_output import EncodedSegment, encode_and_transcribe
from scorers.speech.end_of_turn import EndOfTurnModel
from scorers.speech.homophones import restore_negations
from scorers.speech.pronunciation import PronunciationModel
from scorers.speech.segment_analysis import SegmentAnalysis, analyze_words
from scorers.text import stance
from scorers.text.picture_grading import PictureGrader

_MAX_GRADED_SENTENCES = 12


class EnglishBackend(EncoderBackend):
    uses_seq2seq = True

    def __init__(
        self, encoder: WhisperRecognizer, recognizer: Recognizer, language: Language
    ) -> None:
        signature = encoder.signature
        delivery_model = DeliveryModel(
            load_weights("delivery", signature) | load_weights("fluency", signature)
        )
        super().__init__(encoder, recognizer, language, delivery_model)
        self.phone_weights = load_weights("phones", signature)
        self.pronunciation_model = PronunciationModel(load_weights("pronunciation", signature))
        self.miscue_model = MiscueModel(load_weights("miscues", signature), encoder)
        self._end_of_turn_model = EndOfTurnModel(load_weights("ending", NO_ENCODER))
        # An answer is estimated again after each segment, with the same first words.
        self._classify_stance_cached = lru_cache(maxsize=256)(self._classify_first_words)

    @cached_property
    def seq2seq(self) -> Seq2SeqScorer:
        return Seq2SeqScorer()

    def analyze(self, output: EncoderOutput, transcript: Transcript) -> SegmentAnalysis:
        if self.recognizer is not self.encoder:
            # The weights were fitted on the encoder's confidences, so they replace the recognizer's.
            transcript = self.encoder.align(output, [word.text for word in transcript])
        words = restore_negations(
            [UntimedWord(word.text, word.confidence or 0.0) for word in transcript]
        )
        return self.analyze_encoded(EncodedSegment(output.segment, output.states, words), output)

    def analyze_encoded(
        self, encoded: EncodedSegment, output: EncoderOutput | None = None
    ) -> SegmentAnalysis:
        """Without `output`, a segment that may be in another language is encoded again."""
        segment = encoded.segment
        acoustics = extract_acoustics(segment)
        analysis = analyze_words(encoded, acoustics, self.phone_weights)
        if foreign_speech.may_be_foreign(analysis) and foreign_speech.is_foreign(
            self.encoder, output or self.encode(segment)
        ):
            return replace(analysis, foreign_spans=acoustics.speech_spans)
        if spans := foreign_speech.find_foreign_sentences(self.encoder, segment, analysis):
            encoded = encode_and_transcribe(foreign_speech.mute_spans(segment, spans), self.encoder)
            analysis = analyze_words(encoded, acoustics, self.phone_weights)
        return replace(analysis, foreign_spans=spans)

    def extract_delivery_evidence(
        self, analyses: Sequence[SegmentAnalysis], reference_text: str | None
    ) -> DeliveryEvidence:
        return extract_delivery_evidence(
            analyses, self.pronunciation_model, reference_text, self.miscue_model
        )

    def align_repetition(
        self, analyses: Sequence[SegmentAnalysis], sentence: str
    ) -> list[ScoredWord]:
        reading = self.extract_delivery_evidence(analyses, sentence)
        # Forced alignment finds some words of any sentence in unrelated speech.
        return [] if reading.is_off_script else reading.words

    def predict_completion_log_odds(self, transcript: str, ends_with_filler: bool) -> float:
        tokens = tokenize(transcript, self.language) + [FILLER] * ends_with_filler
        return self._end_of_turn_model.predict_log_odds(tokens)

    def classify_stance(self, prompt: Prompt, words: Sequence[ScoredWord]) -> tuple[int, ...]:
        first_words = tuple(word.text for word in words[: stance.MAX_STANCE_WORDS])
        side_index = self._classify_stance_cached(prompt, first_words)
        return () if side_index is None else (side_index,)

    def _classify_first_words(self, prompt: Prompt, words: tuple[str, ...]) -> int | None:
        return stance.classify_stance(self.seq2seq, prompt, words)

    def grade_sentences(
        self, prompt: Prompt, words: Sequence[ScoredWord], question: str = ""
    ) -> list[GradedSentence]:
        checked = self.text_scorer.matcher.check_sentences(
            words, prompt.characters, prompt.facts, question
        )
        if not (descriptions := [*islice(checked, _MAX_GRADED_SENTENCES)]):
            return []
        assert isinstance(self.text_scorer, EnglishTextScorer)
        grader = PictureGrader(self.seq2seq, self.text_scorer.grammar)
        return grader.grade_descriptions(descriptions, prompt.characters)

    def warm_up(self) -> None:
        get_pronunciations(self.language.name)
        inflect_word("go", "VBZ")

    def warm_up_seq2seq(self) -> None:
        self.seq2seq.predict_first_words(self.language.name, 1)
