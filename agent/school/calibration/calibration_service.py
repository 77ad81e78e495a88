"""Builds the calibration report from stored ratings, and enforces the conditions of an adoption."""

from dataclasses import dataclass
from typing import Literal

from agent.engine.inference_engine import InferenceEngine
from agent.schemas.calibration_records import CalibrationEvent, FitSummary
from agent.school.calibration import adoption
from agent.school.calibration.adoption import CalibrationState, StaleCalibrationError
from agent.school.calibration.fit_runner import FitRequest, FitRunner
from agent.school.calibration.rating_samples import RatingSample, select_sample
from agent.storage.store import Store
from asr_adapters.errors import UserError
from scorers.calibration.interview_fit import InterviewFit, Verdict
from scorers.calibration.ratings import RatingScale
from scorers.dimensions.calibration_model import TARGETS
from scorers.text.relevance import apply_match_credit

FIT_TIMEOUT_S = 8
_HISTORY_LENGTH = 10
# A model receives the credited values of these features, and only the uncredited ones are stored.
_CREDITED_FEATURES = frozenset(apply_match_credit({"move_matched": 1}))

TargetStatus = Verdict | Literal["too_few", "pending", "unrepresentative"]


@dataclass(frozen=True)
class TargetReport:
    sample: RatingSample
    fit: InterviewFit | None

    @property
    def scale(self) -> RatingScale:
        return RatingScale.for_staff_ratings(self.sample.target)

    @property
    def status(self) -> TargetStatus:
        if self.sample.missing_attempt_count:
            return "too_few"
        if not self.fit:
            return "pending"
        if self.fit.verdict == "better" and self.sample.missing_review_count:
            return "unrepresentative"
        return self.fit.verdict


@dataclass(frozen=True)
class CalibrationReport:
    """`fit_digest` identifies the ratings and the model in use that `targets` were computed from."""

    state: CalibrationState
    history: list[CalibrationEvent]
    targets: list[TargetReport]
    fit_digest: str
    shipped_version: str

    @property
    def is_pending(self) -> bool:
        return any(target.status == "pending" for target in self.targets)

    @property
    def improved_targets(self) -> list[TargetReport]:
        return [target for target in self.targets if target.status == "better"]

    @property
    def is_adoption_outdated(self) -> bool:
        """Whether the weights or the recognizer have changed since the adoption."""
        event = self.state.adoption
        return event is not None and event.shipped_version != self.shipped_version


class CalibrationService:
    def __init__(self, store: Store, engine: InferenceEngine) -> None:
        self._store = store
        self._engine = engine
        self._runner = FitRunner()

    def build_report(self) -> CalibrationReport:
        """Fit every target that has enough ratings, waiting for at most `FIT_TIMEOUT_S`."""
        scorer = self._engine.scorer
        repository = self._store.calibrations
        state = CalibrationState.load(self._store, scorer)
        shipped_version = self._engine.get_scoring_version(scorer.with_calibration(None))
        attempts = repository.list_assessed_attempts()
        attempt_counts = repository.count_attempts_by_group()
        samples = [
            select_sample(
                target,
                attempts,
                attempt_counts,
                shipped_version,
                has_shipped_model=target not in scorer.backend.uncalibrated_scores,
            )
            for target in TARGETS
        ]
        sufficient_samples = [sample for sample in samples if not sample.missing_attempt_count]
        request = FitRequest(sufficient_samples, scorer.language, state.model, _CREDITED_FEATURES)
        fits = self._runner.get_fits(request, FIT_TIMEOUT_S) or {}
        return CalibrationReport(
            state,
            repository.list_events(_HISTORY_LENGTH),
            [TargetReport(sample, fits.get(sample.target)) for sample in samples],
            request.digest,
            shipped_version,
        )

    def adopt_model(self, author: str, base_revision: int, fit_digest: str) -> None:
        """Adopt the improved targets of the report that has `base_revision` and `fit_digest`.

        Raises `StaleCalibrationError` if that report is outdated, and `UserError` if no target improved.
        """
        report = self.build_report()
        if adoption.is_already_applied(self._store, base_revision, author, "adopt"):
            return
        adoption.check_revision(report.state, base_revision)
        if fit_digest != report.fit_digest:
            raise StaleCalibrationError(
                "Nothing was adopted: the marks changed after you opened the page. "
                "Check the new figures first."
            )
        if report.is_pending:
            raise UserError(
                "Nothing was adopted: the fit is still running. Try again when it ends."
            )
        fits = {
            target.sample.target: target.fit for target in report.improved_targets if target.fit
        }
        if not fits:
            raise UserError("Nothing was adopted: no score is clearly better with the new fit.")
        adoption.record_adoption(
            self._store,
            report.state,
            author,
            {target: fit.model for target, fit in fits.items()},
            {
                target: _summarize_fit(fit, RatingScale.for_staff_ratings(target))
                for target, fit in fits.items()
            },
            report.shipped_version,
        )

    def undo_adoption(self, author: str, base_revision: int) -> None:
        """Raises `StaleCalibrationError` if `base_revision` is not the latest revision."""
        state = CalibrationState.load(self._store, self._engine.scorer)
        if not adoption.is_already_applied(self._store, base_revision, author, "undo"):
            adoption.check_revision(state, base_revision)
            adoption.record_undo(self._store, state, author)


def _summarize_fit(fit: InterviewFit, scale: RatingScale) -> FitSummary:
    return FitSummary(
        attempt_count=len(fit.fair_scores),
        rmse_before=fit.agreement_before["rmse"] * scale.step if fit.agreement_before else None,
        rmse_after=fit.agreement_after["rmse"] * scale.step,
    )
