"""`viva calibrate --items` uses only a level model of the interviews' language."""

from types import SimpleNamespace

import pytest

from agent.cli.commands.calibrate_items import extract_item_responses, run_item_calibration
from agent.engine.factory import load_flows
from agent.schemas.interview_records import StoredTurn
from agent.settings import Settings
from agent.storage.store import Store
from asr_adapters.errors import UserError
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import LearnerResponse, Setup, Turn
from dialogue_flows.language_pack import load_pack
from scorers.backends.acoustic_only import AcousticOnlyBackend
from scorers.dimensions.calibration_model import (
    CalibrationModel,
    FeatureScaler,
    Predictor,
    TargetModel,
)
from scorers.models.regressors import Linear
from scorers.schemas.results import Result
from scorers.scorer import Scorer
from scorers.text.error_correction import split_words


def test_finnish_without_a_level_model_is_rejected(tmp_path):
    Store(tmp_path).engine.dispose()
    with pytest.raises(UserError, match=r"Finnish has no level model.*VIVA_CALIBRATION"):
        run_item_calibration(Settings(language="fi", data_dir=tmp_path), tmp_path / "out", False)


def test_finnish_interviews_are_not_scored_as_english(tmp_path, monkeypatch):
    Store(tmp_path).engine.dispose()
    monkeypatch.setattr(Store, "find_other_language", lambda self, code: "fi")
    with pytest.raises(UserError, match="are in fi, not en"):
        run_item_calibration(Settings(data_dir=tmp_path), tmp_path / "out", False)


@pytest.mark.real_models
def test_finnish_level_comes_from_calibration_model_and_other_prompts():
    inputs = FeatureScaler(names=["speech_rate"], centres=[0], scales=[1])
    level_model = TargetModel(
        method="linear",
        required=["speech_rate"],
        general=Predictor(inputs=inputs, regressor=Linear(slopes=[1], intercept=0)),
        by_prompt={},
        error=0.5,
        highest_rating=5,
    )
    calibration_model = CalibrationModel(language="fi", targets={"level": level_model})
    scorer = Scorer(AcousticOnlyBackend(load_pack("fi").language), calibration_model)
    flow = load_flows(Settings(language="fi"))["placement"]
    first_action = next_action(flow, Setup(seed=0), [])
    open_prompts = [prompt for prompt in flow.prompts if prompt.kind == "question"]
    words = split_words(" ".join(prompt.sample for prompt in open_prompts[2:10]))
    turns = [
        StoredTurn(
            number=number,
            ask=first_action.model_copy(update={"prompt": prompt, "question": prompt.text}),
            reply=LearnerResponse(kind="answer", words=len(words), task_score=80),
            result=Result(
                status="scored", words=words, features={"speaking_s": 30, "speech_rate": number}
            ),
        )
        for number, prompt in enumerate(open_prompts[:2], start=1)
    ]
    history = [Turn(ask=turn.ask, reply=turn.reply) for turn in turns]
    responses = extract_item_responses(SimpleNamespace(turns=turns, history=history), scorer)
    observations = [
        (response.rest_observation.value, response.rest_observation.variance)
        for response in responses
    ]
    assert observations == [(2, 0.25), (1, 0.25)]
