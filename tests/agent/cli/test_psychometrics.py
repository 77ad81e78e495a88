"""`viva calibrate`, `viva evaluate`, `viva simulate` and `viva check`."""

import json
import re

import pytest

from agent.cli.commands import calibrate_items
from dialogue_flows.psychometrics.item_calibration import Item, ItemModel
from scorers.dimensions.calibration_model import CalibrationModel
from tests.support.factories.flow_factories import load_shipped_flow
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import ANSWER, write_wav
from tests.support.websocket_client import connect_learner


def write_ratings(directory, recording_count):
    """Two simulated raters rate longer answers higher. The second is more severe."""
    rows = ["file,rater,class,fluency"]
    for index in range(recording_count):
        rating = index % 4 + 2
        text = " ".join(ANSWER.split()[: 2 * rating + 2])
        write_wav(directory / f"{index}.wav", encode_fake_speech(text))
        class_name = f"7{'ab'[index // 4 % 2]}"
        rows.append(f"{index}.wav,lenient,{class_name},{rating}")
        rows.append(f"{index}.wav,severe,{class_name},{rating - (index % 3 == 0)}")
    (directory / "ratings.csv").write_text("\n".join(rows))
    return directory / "ratings.csv"


def test_calibrate_writes_a_model_and_never_overwrites_it(run_cli, tmp_path):
    model_path = tmp_path / "model.json"
    arguments = "calibrate", write_ratings(tmp_path, 32), "--scale", "1-5", "--out", model_path
    exit_code, output = run_cli(*arguments)
    model = CalibrationModel.load(model_path)
    assert (exit_code, [*model.targets]) == (0, ["fluency"])
    assert f"version {model.version}" in output
    assert re.search(r"lenient -\d\.\d\d, severe \+\d", output)
    assert "already exists" in run_cli(*arguments)[0]


def test_calibrate_declines_too_few_recordings_without_scoring(run_cli, tmp_path, monkeypatch):
    monkeypatch.setattr("agent.cli.ratings_reader.score_jobs", lambda *_: pytest.fail("scored"))
    model_path = tmp_path / "model.json"
    arguments = "calibrate", write_ratings(tmp_path, 4), "--scale", "1-5", "--out", model_path
    exit_code, (record,) = run_cli(*arguments, "--json")
    assert (exit_code, record["target"], record["model"]) == (1, "fluency", None)
    assert "there are 4 usable recordings" in record["declined"]
    assert not model_path.exists()


def test_evaluate_reports_subgroups_and_unscored_recordings(run_cli, tmp_path):
    html_path = tmp_path / "evaluation.html"
    arguments = "evaluate", write_ratings(tmp_path, 12), "--scale", "1-5", "--html", html_path
    (tmp_path / "0.wav").unlink()
    exit_code, output = run_cli(*arguments, "--by", "Class")
    assert exit_code == 0
    assert re.search(r"Not scored, .*: 1", output)
    assert "7b" in html_path.read_text("utf-8")
    assert "no column 'age'" in run_cli(*arguments, "--by", "age")[0]


@pytest.mark.parametrize(
    ("table", "options", "expected_message"),
    [
        ("file,notes\na.wav,good", [], "holds no ratings"),
        ("file,level\na.wav,D9", [], "must be a CEFR label"),
        ("file,fluency\na.wav,4", [], "Give their scale"),
        ("file,fluency\na.wav,4", ["--scale", "5-1"], "lowest and highest mark"),
        ("file,fluency\na.wav,6", ["--scale", "1-5"], "a number from 1 to 5"),
    ],
)
def test_invalid_ratings_are_explained(run_cli, tmp_path, table, options, expected_message):
    (tmp_path / "ratings.csv").write_text(table)
    assert expected_message in run_cli("evaluate", tmp_path / "ratings.csv", *options)[0]


def test_item_calibration_reads_stored_interviews(run_cli, client, engine, tmp_path, monkeypatch):
    monkeypatch.setattr(
        calibrate_items, "build_scorer", lambda settings, needs_audio: engine.scorer
    )
    with connect_learner(client) as learner:
        learner.answer_turn(encode_fake_speech(ANSWER))
        learner.answer_turn(encode_fake_speech(" ".join(reversed(ANSWER.split()))))
        learner.answer_turn(encode_fake_speech(" ".join(sorted(ANSWER.split()))))
        prompt_ids = {prompt.id for prompt, _ in learner.stop().outcomes}
    model_path = tmp_path / "items.json"
    arguments = "calibrate", "--items", "--data-dir", tmp_path, "--out", model_path
    assert "no prompt was calibrated: 3 anchor prompts need" in run_cli(*arguments)[0]
    assert not model_path.exists()

    def fit_items(responses, anchors):
        items = [
            Item(
                **response.prompt.model_dump(include={"id", "text", "level"}),
                answers=1,
                difficulty=2.5,
                se=0.1,
            )
            for response in responses
        ]
        return ItemModel(discrimination=1.5, steps=(-0.5, 0.5), items=items)

    monkeypatch.setattr(calibrate_items, "calibrate_items", fit_items)
    exit_code, output = run_cli(*arguments)
    assert exit_code == 0
    assert "2.50 ± 0.10" in output
    assert {item["id"] for item in json.loads(model_path.read_text())["items"]} == prompt_ids


def test_simulate_reports_error_and_exposure(run_cli, tmp_path):
    html_path = tmp_path / "simulation.html"
    arguments = "simulate", "--learners", 10, "--discrimination", 1.25, "--html", html_path
    exit_code, (record,) = run_cli(*arguments, "--json")
    overall = record["by_level"].pop("all")
    assert (exit_code, overall["learners"]) == (0, 10)
    assert sum(band["learners"] for band in record["by_level"].values()) == 10
    assert 0 < overall["rmse"] < 1
    assert record["exposure"].keys() <= {
        prompt.id for prompt in load_shipped_flow("placement").prompts
    }
    html = html_path.read_text("utf-8")
    assert "Assumed discrimination 1.25" in html
    assert max(record["exposure"], key=record["exposure"].get) in html


def test_check_continues_after_an_invalid_flow(run_cli, tmp_path):
    (tmp_path / "invalid.yaml").write_text("format: 1\n")
    exit_code, output = run_cli("check", tmp_path / "invalid.yaml", "placement")
    assert exit_code == 1
    assert "invalid.yaml" in output
    assert re.search(r"placement: no mistakes.* \d+ at A1", output)
