"""Scheduling of fits, with a stub in place of the child process."""

import threading

import pytest

from agent.school.calibration import fit_runner
from agent.school.calibration.fit_runner import FitRequest, FitRunner
from agent.school.calibration.rating_samples import RatingSample
from asr_adapters.errors import MachineError
from dialogue_flows.contracts import load_english
from scorers.dimensions.calibration_model import CalibrationModel

REQUEST = FitRequest([RatingSample("level", [])], load_english(), None)


def test_one_fit_runs_at_a_time_and_is_returned_only_for_its_request(monkeypatch):
    can_finish = threading.Event()
    digests = []

    def fit_when_released(request):
        digests.append(request.digest)
        can_finish.wait(10)
        return {"level": request.digest}

    monkeypatch.setattr(fit_runner, "fit_in_child_process", fit_when_released)
    runner = FitRunner()
    other_request = FitRequest(REQUEST.samples, REQUEST.language, CalibrationModel(targets={}))
    assert runner.get_fits(REQUEST, 0) is None
    assert runner.get_fits(other_request, 0) is None
    can_finish.set()
    assert runner.get_fits(REQUEST, 10) == {"level": REQUEST.digest}
    assert runner.get_fits(other_request, 10) == {"level": other_request.digest}
    assert digests == [REQUEST.digest, other_request.digest]


def test_failed_fit_is_retried(monkeypatch):
    def fail(_):
        raise MachineError("The model's process exited with status -9.")

    runner = FitRunner()
    monkeypatch.setattr(fit_runner, "fit_in_child_process", fail)
    with pytest.raises(MachineError):
        runner.get_fits(REQUEST, 10)
    monkeypatch.setattr(fit_runner, "fit_in_child_process", lambda _: {})
    assert runner.get_fits(REQUEST, 10) == {}
