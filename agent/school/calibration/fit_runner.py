"""Runs one fit at a time in a low-priority child process, and caches the latest result.

In the server's process, a fit would hold the GIL against live interviews. Fits are deterministic, so
replicas agree without sharing them, and no learner's scores are stored a second time.
"""

import hashlib
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass
from functools import cached_property, partial

from pydantic_core import to_json

from agent.engine.threads import resolve_future
from agent.school.calibration.rating_samples import RatingSample
from asr_adapters.models.model_process import ModelProcess
from dialogue_flows.contracts import Language, Level
from scorers.calibration.interview_fit import InterviewFit
from scorers.calibration.ratings import RatedRecording
from scorers.dimensions.calibration_model import CalibrationModel, Target
from scorers.schemas.results import Result

Fits = dict[Target, InterviewFit]


@dataclass(frozen=True)
class FitRequest:
    """`excluded_features` are not offered to the model."""

    samples: Sequence[RatingSample]
    language: Language
    active_model: CalibrationModel | None
    excluded_features: frozenset[str] = frozenset()

    @cached_property
    def digest(self) -> str:
        """It changes with any input of the fit."""
        digest = hashlib.sha256(to_json(self.active_model))
        attempts = {}
        for sample in self.samples:
            for rated in sample.rated_attempts:
                attempt = attempts[rated.attempt.interview_id] = rated.attempt
                key = sample.target, attempt.interview_id, rated.ratings, rated.is_current
                digest.update(to_json(key))
        for attempt in attempts.values():
            digest.update(to_json((attempt.learner_id, attempt.shipped_scores, attempt.features)))
        return digest.hexdigest()


def fit_samples(request: FitRequest) -> Fits:
    # Imported here, so that the server's process does not load scikit-learn.
    from scorers.calibration.interview_calibrator import calibrate_interviews

    active_targets = request.active_model.targets if request.active_model else {}
    return {
        sample.target: calibrate_interviews(
            _create_recordings(sample, request.excluded_features),
            request.language,
            active_targets.get(sample.target),
            [rated.is_current for rated in sample.rated_attempts],
        )
        for sample in request.samples
    }


def _create_recordings(
    sample: RatingSample, excluded_features: frozenset[str]
) -> list[RatedRecording]:
    recordings = []
    for rated in sample.rated_attempts:
        attempt = rated.attempt
        fields: dict[str, object] = {"status": "scored", "features": attempt.features}
        if (score := (attempt.shipped_scores or {}).get(sample.target)) is not None:
            is_level = sample.target == "level"
            fields |= (
                {"level": Level(value=score, se=0)}
                if is_level
                else {"scores": {sample.target: score}}
            )
        result = Result.model_validate(fields)
        for name in excluded_features:
            result.features.pop(name, None)
        recordings.append(
            RatedRecording(sample.target, result, attempt.learner_id, "", rated.ratings, {})
        )
    return recordings


def _load_fit_function() -> Callable[[FitRequest], Fits]:
    return fit_samples


def fit_in_child_process(request: FitRequest) -> Fits:
    return ModelProcess(_load_fit_function, is_low_priority=True)(request)


class FitRunner:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._digest = ""
        self._future: Future[Fits] | None = None

    def get_fits(self, request: FitRequest, timeout_s: float) -> Fits | None:
        """Return the fits of `request`, or `None` if they are not ready after `timeout_s`.

        A fit continues after the timeout. If it fails, its error is raised and the next call retries.
        """
        if not request.samples:
            return {}
        with self._lock:
            if not self._future or (self._future.done() and self._digest != request.digest):
                self._digest = request.digest
                self._future = Future()
                arguments = self._future, partial(fit_in_child_process, request)
                threading.Thread(target=resolve_future, args=arguments, daemon=True).start()
            future = self._future
            is_own_fit = self._digest == request.digest
        if not (wait([future], timeout_s).done and is_own_fit):
            return None
        with self._lock:
            if future.exception() and self._future is future:
                self._future = None
        return future.result()
