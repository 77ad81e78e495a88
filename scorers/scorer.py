"""Turns the analyses of a turn's segments into a `Result`, and an interview's turns into another.

The `ScoringBackend` holds everything that depends on the language or on a model.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.segmentation import segment_audio
from asr_adapters.errors import UserError
from dialogue_flows.contracts import Language, Observation, Prompt
from scorers.backends.backend import PROFICIENCY_SCORES, ScoringBackend
from scorers.dimensions.answers import Answer, QuestionContext
from scorers.dimensions.calibration_model import CalibrationModel
from scorers.dimensions.delivery import DELIVERY_DIMENSIONS, DeliveryEvidence
from scorers.dimensions.interaction import score_interaction
from scorers.dimensions.result_builder import ResultBuilder
from scorers.dimensions.task_completion import compute_task_score
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.tokenization import filter_words
from scorers.models.additive import Features
from scorers.models.weight_files import get_weights_version
from scorers.reading.reference_text import split_reference_words
from scorers.reading.repetition_scoring import Repetition, score_repetition
from scorers.reading.text_alignment import MAX_TEXT_WORDS
from scorers.schemas.results import Pause, Result, ScoredWord
from scorers.speech import foreign_speech, rejection
from scorers.speech.end_of_turn import compute_final_pitch_change
from scorers.speech.pause_detection import find_pauses
from scorers.speech.prosody_features import extract_pitch_contour
from scorers.speech.segment_analysis import SegmentAnalysis
from scorers.text.error_correction import split_words

_MAX_FOREIGN_FRACTION = 0.5
_MIN_FITTING_WORD_SCORE = 60


@dataclass(frozen=True)
class TurnContext:
    """The input to scoring besides audio: a `question` to answer, or a `text` to read."""

    question: str = ""
    text: str | None = None
    previous_answers: Sequence[Answer] = ()
    prompt: Prompt | None = None
    is_follow_up: bool = False
    helped: bool = False
    # A tutored reading may be short or unfinished, and gets word scores but no delivery scores.
    is_tutored: bool = False
    # A span of the transcript that is a request to the examiner, and so not part of the answer.
    request_text: str = ""
    # `text` was heard once and is repeated from memory, so any part of it may be missing.
    is_repetition: bool = False

    def __post_init__(self) -> None:
        if self.text is None:
            return
        if self.question:
            raise UserError("give a question to answer or a text to read, not both")
        if not 0 < len(split_reference_words(self.text)) <= MAX_TEXT_WORDS:
            raise UserError(f"the text to read must have from 1 to {MAX_TEXT_WORDS} words")

    @property
    def question_context(self) -> QuestionContext:
        return QuestionContext(self.question, self.prompt, self.is_follow_up, self.helped)

    def create_answer(self, words: Sequence[ScoredWord], pauses: Sequence[Pause] = ()) -> Answer:
        """Return the answer in `words`, without the words of `request_text`."""
        texts = [normalize_word(word.text) for word in words]
        request = [normalize_word(word.text) for word in split_words(self.request_text)]
        for start in range(len(texts)) if request else ():
            if texts[start : start + len(request)] == request:
                words = [*words[:start], *words[start + len(request) :]]
                break
        return Answer(words, pauses, self.question_context)


@dataclass(frozen=True)
class ValidatedAnswer:
    """An answer that was not rejected. `analyses` excludes the segments that are not speech."""

    analyses: Sequence[SegmentAnalysis]
    delivery: DeliveryEvidence
    answer: Answer


@dataclass(frozen=True)
class AnswerEstimate:
    """The interview policy's input. `observation` covers all answers so far."""

    word_count: int | None = None
    task_score: float | None = None
    observation: Observation | None = None
    # The indexes of the side taken, the role-play moves made, or the characters described.
    matched: tuple[int, ...] = ()
    # Speech in place of a repetition that is about something else.
    is_unrelated: bool = False


@dataclass(frozen=True)
class EndOfTurnCues:
    transcript: str
    completion_log_odds: float
    pitch_change: float | None


@dataclass(frozen=True)
class Scorer:
    backend: ScoringBackend
    calibration: CalibrationModel | None = None

    @property
    def language(self) -> Language:
        return self.backend.language

    @property
    def version(self) -> str:
        return get_weights_version() + (f"+{self.calibration.version}" if self.calibration else "")

    def with_calibration(self, calibration: CalibrationModel | None) -> Scorer:
        """Return a scorer that shares this one's loaded models."""
        return replace(self, calibration=calibration)

    def warm_up(self) -> None:
        """Trigger lazy loading, so that the first learner does not wait for it."""
        segment_audio(np.zeros(SAMPLE_RATE, np.float32))
        if self.backend.has_recognizer:
            name = self.language.name
            self.score_interview([Answer.from_text(name, self.language.style or name)])
        self.backend.warm_up()

    def compute_end_of_turn_cues(self, analyses: Sequence[SegmentAnalysis]) -> EndOfTurnCues | None:
        """Return `None` if `analyses` contain no speech."""
        if not (analyses := self._filter_speech(analyses)):
            return None
        words = [word for analysis in analyses for word in analysis.words]
        transcript = " ".join(word.text for word in words)
        last_word_s = words[-1].evidence.span[0] if words else 0
        ends_with_filler = not analyses[-1].words or any(
            pause.kind == "filled" and pause.start > last_word_s for pause in find_pauses(analyses)
        )
        return EndOfTurnCues(
            transcript,
            self.backend.predict_completion_log_odds(transcript, ends_with_filler),
            compute_final_pitch_change(analyses[-1].acoustics),
        )

    def is_too_noisy(self, analyses: Sequence[SegmentAnalysis]) -> bool:
        analyses = self._filter_speech(analyses)
        return bool(analyses and self.backend.find_rejection_reason(analyses))

    def validate_answer(
        self, analyses: Sequence[SegmentAnalysis], context: TurnContext
    ) -> ValidatedAnswer | Result:
        """Return the answer, or a result with the reason why it cannot be scored."""
        has_recognizer = self.backend.has_recognizer
        if not (analyses := self._filter_speech(analyses)):
            return Result.from_rejection("no_speech")
        if rejection.is_clipped(analyses):
            return Result.from_rejection("clipped")
        foreign_fraction = foreign_speech.compute_foreign_fraction(analyses)
        if foreign_fraction > _MAX_FOREIGN_FRACTION:
            return Result.from_rejection("other_language")
        if context.text is None:
            analyses = foreign_speech.remove_foreign_words(analyses)
        words = [word.text for analysis in analyses for word in analysis.words]
        if has_recognizer and not words:
            return Result.from_rejection("no_speech")
        min_word_count = rejection.MIN_WORD_COUNT
        if context.text:
            min_word_count = min(min_word_count, len(split_reference_words(context.text)))
        speech_s = sum(analysis.speech_s for analysis in analyses)
        if speech_s < rejection.MIN_SPEECH_S or (has_recognizer and len(words) < min_word_count):
            is_mismatch = words and rejection.has_transcript_mismatch(*analyses)
            if is_mismatch and not self._has_text_word(analyses, context):
                return Result.from_rejection("no_speech")
            if not (context.is_tutored or context.is_repetition):
                return Result.from_rejection("too_short", " ".join(words))
        if reason := self.backend.find_rejection_reason(analyses):
            return Result.from_rejection(reason)
        reading_text = None if context.is_repetition else context.text
        delivery = self.backend.extract_delivery_evidence(analyses, reading_text)
        if has_recognizer:
            delivery.features["wrong_language_share"] = foreign_fraction
        if delivery.is_off_script:
            return Result.from_rejection("off_script", " ".join(words))
        answer = context.create_answer(delivery.recognized_words, delivery.pauses)
        return ValidatedAnswer(analyses, delivery, answer)

    def estimate_answer(self, validated: ValidatedAnswer, context: TurnContext) -> AnswerEstimate:
        """Compute only what the next action depends on, which is cheaper than `score`."""
        if not self.backend.has_recognizer:
            return AnswerEstimate()
        words = validated.delivery.recognized_words
        if context.is_repetition:
            return _estimate_repetition(self._compare_repetition(validated, context))
        if context.text is not None:
            accuracy = validated.delivery.features["reading_accuracy"] or 0
            return AnswerEstimate(len(words), 100 * accuracy)
        answer = context.create_answer(words, validated.delivery.pauses)
        return self.estimate_open_answer(answer, context)

    def estimate_typed_repetition(self, text: str, context: TurnContext) -> AnswerEstimate:
        words = split_words(text)
        return _estimate_repetition(score_repetition(context.text or "", words, self.language))

    def estimate_open_answer(self, answer: Answer, context: TurnContext) -> AnswerEstimate:
        text_scorer = self.backend.text_scorer
        answer_analyses = text_scorer.analyze_answers([*context.previous_answers, answer])
        latest = answer_analyses[-1]
        matched = tuple(latest.matched)
        if context.prompt and context.prompt.sides and not context.is_follow_up:
            matched = self.backend.classify_stance(context.prompt, answer.words)
        return AnswerEstimate(
            round(len(filter_words(latest.original_tokens)) * self.language.word_worth),
            compute_task_score(latest.features)[0] if "relevance" in latest.features else None,
            text_scorer.compute_observation(answer_analyses),
            matched,
        )

    def score_typed_answer(self, text: str, context: TurnContext) -> Result:
        words = split_words(text)
        builder = ResultBuilder()
        builder.withhold("no_audio", *DELIVERY_DIMENSIONS)
        fields: dict[str, object] = {"transcript": text, "words": words}
        if context.is_repetition:
            fields |= _score_repetition(
                score_repetition(context.text or "", words, self.language), builder
            )
        else:
            fields |= self._score_open_answer(context.create_answer(words), context, builder)
        result = builder.build_result(**fields)
        # A short answer in free talk has no score of its own, but counts toward the interview's.
        return result.model_copy(update={"status": "scored", "reason": None, "message": None})

    def score(self, analyses: Sequence[SegmentAnalysis], context: TurnContext) -> Result:
        validated = self.validate_answer(analyses, context)
        if isinstance(validated, Result):
            return validated
        delivery = validated.delivery
        transcript = " ".join(word.text for word in delivery.recognized_words)
        builder = ResultBuilder()
        fields: dict[str, object] = {
            "transcript": transcript,
            "words": delivery.words,
            "extra_words": delivery.extra_words,
            "pauses": delivery.pauses,
        }
        if context.is_tutored:
            if delivery.mode == "wordless":
                return Result.from_rejection("no_recogniser")
            _score_reading(delivery, builder)
            return builder.build_result(**fields)
        if context.is_repetition and delivery.mode != "wordless":
            builder.withhold("too_short", *DELIVERY_DIMENSIONS)
            if len(delivery.recognized_words) >= rejection.MIN_WORD_COUNT:
                self.backend.delivery_model.score_answer(delivery, validated.analyses, builder)
            # A school's model was fitted on answers, so it must not replace the words kept.
            builder.withhold("not_calibrated", *self.backend.uncalibrated_scores)
            fields |= _score_repetition(self._compare_repetition(validated, context), builder)
            return builder.build_result(**fields, pitch=extract_pitch_contour(validated.analyses))
        self.backend.delivery_model.score_answer(delivery, validated.analyses, builder)
        if delivery.mode == "wordless":
            builder.withhold(
                "no_recogniser", "pronunciation", "prosody", "task", *PROFICIENCY_SCORES
            )
        elif delivery.mode == "reading":
            _score_reading(delivery, builder)
        else:
            fields |= self._score_open_answer(validated.answer, context, builder)
        self._apply_calibration(builder, context.text or context.question, transcript)
        return builder.build_result(**fields, pitch=extract_pitch_contour(validated.analyses))

    def score_interview(
        self,
        answers: Sequence[Answer],
        turn_results: Sequence[Result] = (),
        interaction_features: Features | None = None,
    ) -> Result:
        """Delivery is scored from `turn_results`, which a written transcript lacks."""
        builder = ResultBuilder()
        builder.withhold("no_recogniser" if turn_results else "no_audio", *DELIVERY_DIMENSIONS)
        self.backend.delivery_model.score_interview(turn_results, builder)
        score_interaction(interaction_features or {}, builder)
        corrections = []
        if any(answer.words for answer in answers):
            text_scorer = self.backend.text_scorer
            answer_analyses = text_scorer.analyze_answers(answers)
            text_scorer.score_task(answer_analyses, builder)
            text_scorer.score_speaker(answer_analyses, builder)
            for analysis in answer_analyses:
                if analysis.exclusion_reason != "not_sentences":
                    corrections += text_scorer.find_corrections(analysis.answer)
        elif turn_results:
            reason = "reading" if self.backend.has_recognizer else "no_recogniser"
            builder.withhold(reason, "task", *PROFICIENCY_SCORES)
        else:
            return Result.from_rejection("no_speech")
        self._apply_calibration(builder)
        return builder.build_result(
            transcript=" ".join(word.text for answer in answers for word in answer.words),
            corrections=corrections,
        )

    def _has_text_word(self, analyses: Sequence[SegmentAnalysis], context: TurnContext) -> bool:
        """The recognizer often mishears a lone word, though the text's word fits the sound."""
        return context.is_tutored and any(
            (word.score or 0) >= _MIN_FITTING_WORD_SCORE
            for word in self.backend.extract_delivery_evidence(analyses, context.text).words
        )

    def _filter_speech(self, analyses: Sequence[SegmentAnalysis]) -> list[SegmentAnalysis]:
        return [
            analysis
            for analysis in analyses
            if analysis.speech_s and self.backend.is_speech(analysis)
        ]

    def _score_open_answer(
        self, answer: Answer, context: TurnContext, builder: ResultBuilder
    ) -> dict[str, object]:
        """Add the text-based scores to `builder`, and return further fields of the result."""
        text_scorer = self.backend.text_scorer
        answer_analyses = text_scorer.analyze_answers([*context.previous_answers, answer])
        text_scorer.score_task(answer_analyses[-1:], builder)
        text_scorer.score_speaker(answer_analyses, builder)
        if answer_analyses[-1].exclusion_reason == "not_sentences":
            return {}
        prompt = context.prompt
        return {
            "corrections": text_scorer.find_corrections(answer),
            "sentences": (
                self.backend.grade_sentences(prompt, answer.words, context.question)
                if prompt
                else []
            ),
        }

    def _compare_repetition(self, validated: ValidatedAnswer, context: TurnContext) -> Repetition:
        sentence = context.text or ""
        aligned_words = self.backend.align_repetition(validated.analyses, sentence)
        words = validated.delivery.recognized_words
        return score_repetition(sentence, words, self.language, aligned_words)

    def _apply_calibration(
        self, builder: ResultBuilder, prompt_text: str = "", transcript: str = ""
    ) -> None:
        builder.withhold("not_calibrated", *self.backend.uncalibrated_scores)
        if self.calibration:
            self.calibration.rescore(builder, prompt_text, transcript, self.language)


def _estimate_repetition(repetition: Repetition) -> AnswerEstimate:
    """It has no word count and no observation, because the words are not the learner's own."""
    score = round(100 * repetition.accuracy)
    return AnswerEstimate(task_score=score, is_unrelated=not repetition.is_attempt)


def _score_repetition(repetition: Repetition, builder: ResultBuilder) -> dict[str, object]:
    """Add the task score to `builder`, and return further fields of the result."""
    _score_accuracy("repetition_accuracy", repetition.accuracy, builder)
    builder.withhold("repetition", *PROFICIENCY_SCORES)
    return {"words": repetition.words, "extra_words": repetition.extra_words}


def _score_reading(delivery: DeliveryEvidence, builder: ResultBuilder) -> None:
    _score_accuracy("reading_accuracy", delivery.features["reading_accuracy"] or 0, builder)
    builder.withhold("reading", *PROFICIENCY_SCORES)


def _score_accuracy(feature_name: str, accuracy: float, builder: ResultBuilder) -> None:
    builder.add_features({feature_name: accuracy})
    builder.set_score("task", 100 * accuracy, "descriptive", {feature_name: 100 * accuracy - 50})
