"""Generates an interview's coaching, for the background job and for `viva chat`."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial

from agent.engine.dialogue_models import DialogueModels
from agent.engine.llm.shared_model import SharedChatModel
from agent.feedback.coaching.idle_time import IdleChatModel, IdleTimeout
from agent.feedback.coaching.report_context import ReportContext
from agent.feedback.coaching.summary_writer import (
    SUMMARY_TIMEOUT_S,
    SummaryWriter,
    compose_summary,
    create_quotation_filter,
)
from agent.feedback.rewriting.better_answers import write_better_answers
from agent.feedback.sentence_form import create_error_estimator, is_well_formed
from agent.schemas.coaching_records import Coaching
from agent.schemas.feedback_records import Findings
from agent.schemas.interview_records import StoredTurn
from dialogue_flows.contracts import ENGLISH_CODE
from scorers.dimensions.english_text_scorer import EnglishTextScorer
from scorers.schemas.results import Correction, Result
from scorers.scorer import TurnContext

# It includes the summary and the checks. Only a cancellation and the checks of one reply follow it,
# so a report of any length takes under 30 s on idle cores.
_COACHING_TIMEOUT_S = 25


class CoachingGenerator:
    def __init__(self, models: DialogueModels, is_idle: Callable[[], bool] = lambda: True) -> None:
        self._models = models
        self._is_idle = is_idle
        # Aborts the requests to the language model.
        self.is_stopped = threading.Event()

    @cached_property
    def _is_fit(self) -> Callable[[str], bool]:
        return create_quotation_filter(self._models.encoder)

    def create_context(
        self,
        result: Result | None,
        findings: Findings | None,
        turns: Sequence[StoredTurn],
        overrides: Mapping[str, float],
    ) -> ReportContext | None:
        """Return `None` unless `result` is in English, and is measured or has corrections.

        A typed interview that is too short for any score can have corrections.
        """
        is_english = self._models.pack.language.code == ENGLISH_CODE
        if not (is_english and result and (result.is_measured or result.corrections) and findings):
            return None
        report = ReportContext(result, findings, turns, lambda text: self._is_fit(text), overrides)
        text_scorer = self._models.scorer.backend.text_scorer
        if not isinstance(text_scorer, EnglishTextScorer):
            return report
        estimator = create_error_estimator(text_scorer.grammar)
        return replace(report, is_well_formed=lambda text: is_well_formed(text, estimator))

    def generate_coaching(
        self,
        report: ReportContext,
        model: SharedChatModel | None,
        is_practice: bool,
        struck_corrections: Sequence[Correction] = (),
    ) -> Coaching:
        """Without `model`, the coaching has plain wording. It blocks, so call it in a thread."""
        is_cancelled = IdleTimeout(_COACHING_TIMEOUT_S, self._is_idle)
        summary = self.write_summary(report, model, is_practice)
        generate = None
        if model and model.can_read_answers(is_practice):
            generate = partial(
                self._restrict_to_idle(model).complete_chat, is_cancelled=is_cancelled
            )
        better_answers = write_better_answers(report, generate, self._models, struck_corrections)
        return Coaching(summary=summary, better_answers=better_answers)

    def write_summary(
        self, report: ReportContext, model: SharedChatModel | None, is_practice: bool
    ) -> list[str]:
        if not (model and self._models.encoder):
            return compose_summary(report)
        writer = SummaryWriter(
            self._restrict_to_idle(model),
            self.predict_entailment,
            self._has_grammar_error,
            model.can_read_answers(is_practice),
            IdleTimeout(SUMMARY_TIMEOUT_S, self._is_idle),
        )
        return writer.write_summary(report)

    def predict_entailment(self, premise: str, hypothesis: str) -> float:
        entailment = self._models.scorer.backend.text_scorer.entailment
        return entailment.predict_inference(premise, hypothesis).entailment if entailment else 0

    def _restrict_to_idle(self, model: SharedChatModel) -> IdleChatModel:
        return IdleChatModel(model, self._is_idle, self.is_stopped)

    def _has_grammar_error(self, text: str) -> bool:
        return bool(self._models.scorer.score_typed_answer(text, TurnContext()).corrections)
