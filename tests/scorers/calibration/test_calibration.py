"""Tests of calibration and agreement metrics, with simulated raters."""

import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from agent.cli.ratings_reader import read_ratings
from asr_adapters.errors import UserError
from dialogue_flows.contracts import load_english
from dialogue_flows.language_pack import load_pack
from scorers.backends.acoustic_only import AcousticOnlyBackend
from scorers.calibration.agreement import bootstrap_agreement, compute_agreement
from scorers.calibration.calibrator import calibrate
from scorers.calibration.rasch import fit_facets
from scorers.calibration.ratings import RatedRecording, RatingScale
from scorers.dimensions.calibration_model import CalibrationModel
from scorers.dimensions.result_builder import ResultBuilder
from scorers.models.regressors import Linear
from scorers.schemas.results import Result
from scorers.scorer import Scorer
from tests.support.synthetic_audio import SENTENCE, generate_silence, synthesize_speech, write_wav

SCALE = RatingScale.from_range(1, 5)
SEVERITY_BY_RATER = {"lenient": -0.7, "neutral": 0, "harsh": 0.7}


def simulate_ratings(theta, raters, rng):
    return {
        rater: 25.0
        * np.clip(round(2 + theta - SEVERITY_BY_RATER[rater] + rng.normal(0, 0.3)), 0, 4)
        for rater in raters
    }


def simulate_recordings(
    count=90,
    feature_signal=1.0,
    select_raters=lambda index: list(SEVERITY_BY_RATER),
    has_lexical_signal=False,
):
    rng = np.random.default_rng(0)
    recordings = []
    for index, theta in enumerate(rng.normal(size=count)):
        rate_noise, phonation_ratio, silence_mean_s = rng.normal(size=3)
        features = {
            "speech_rate": feature_signal * theta + 0.2 * rate_noise,
            "phonation_ratio": phonation_ratio,
            "silence_mean_s": silence_mean_s,
        }
        transcript = (
            f"{'sun' if theta > 0 else 'moon'} word{index}"
            if has_lexical_signal
            else f"word{index} thing{index}"
        )
        result = Result(status="scored", transcript=transcript, features=features)
        recordings.append(
            RatedRecording(
                "fluency",
                result,
                f"s{index // 2}",
                "Why?",
                simulate_ratings(theta, select_raters(index), rng),
                {},
            )
        )
    return recordings


def test_compute_agreement_matches_reference_values():
    rng = np.random.default_rng(0)
    human = rng.integers(0, 5, 200)
    machine = np.clip(human + rng.integers(-1, 3, 200), 0, 4)
    metrics = compute_agreement(machine, human)
    assert metrics["qwk"] == pytest.approx(cohen_kappa_score(machine, human, weights="quadratic"))
    assert metrics["r"] == pytest.approx(np.corrcoef(machine, human)[0, 1])
    biased_metrics = compute_agreement(np.array([2.0, 3, 5, 4]), np.array([1.0, 3, 3, 1]))
    assert [biased_metrics[key] for key in ("exact", "adjacent", "rmse", "smd")] == pytest.approx(
        [0.25, 0.5, 3.5**0.5, 1.5]
    )


def test_bootstrap_interval_is_unchanged_by_duplicate_recordings():
    machine, human = np.random.default_rng(0).normal(size=(2, 30))
    original = bootstrap_agreement(machine, human, np.arange(30))["r"]
    duplicated = bootstrap_agreement(
        *(np.repeat(column, 5) for column in (machine, human, np.arange(30)))
    )["r"]
    assert (duplicated.low, duplicated.high) == pytest.approx((original.low, original.high))


def test_fit_facets_corrects_for_rater_severity():
    rng = np.random.default_rng(0)
    thetas = rng.normal(size=300)
    rater_pairs = [["lenient", "neutral"], ["harsh", "neutral"]]
    ratings = [
        simulate_ratings(theta, rater_pairs[index % 2], rng) for index, theta in enumerate(thetas)
    ]
    facets = fit_facets(ratings)
    assert facets.severity["lenient"] < facets.severity["neutral"] < facets.severity["harsh"]

    def compute_bias(scores):
        errors = np.array(scores) - 25 * thetas
        return abs(errors[::2].mean() - errors[1::2].mean())

    assert (
        compute_bias(facets.fair_scores)
        < compute_bias([np.mean(list(by_rater.values())) for by_rater in ratings]) / 4
    )


def test_calibrate_evaluates_all_methods_and_model_round_trips():
    calibration = calibrate(simulate_recordings(), SCALE, load_english())
    assert len(calibration.agreement) == 3 + 3 + 3 + 2
    assert all(
        metrics["r"] > 0.8
        for method, metrics in calibration.agreement.items()
        if method not in {"commonest score", "between raters"}
    )
    assert "speech_rate" in calibration.tree[0]
    model = CalibrationModel.model_validate_json(
        CalibrationModel(targets={"fluency": calibration.model}).model_dump_json()
    )
    audio_builder = ResultBuilder({"speech_rate": 1.5})
    text_builder = ResultBuilder({"word_variety": 0.7})
    model.rescore(audio_builder, "", "", load_english())
    model.rescore(text_builder, "", "", load_english())
    assert audio_builder.scores["fluency"] > 75
    assert audio_builder.explanations["fluency"].raised[0].measure == "speech_rate"
    assert text_builder.scores["fluency"] is None


def test_calibrate_selects_per_prompt_method_for_lexical_signal():
    calibration = calibrate(
        simulate_recordings(feature_signal=0, has_lexical_signal=True), SCALE, load_english()
    )
    assert calibration.model.method.endswith("per prompt")


def test_swedish_content_vectors_count_words_that_are_english_fillers():
    swedish = load_pack("sv").language
    question = "Berätta om er stad."
    recordings = []
    for recording in simulate_recordings(feature_signal=0, has_lexical_signal=True):
        transcript = recording.result.transcript.replace("sun", "er").replace("moon", "ur")
        result = recording.result.model_copy(update={"transcript": transcript})
        recordings.append(replace(recording, result=result, prompt=question))
    model = CalibrationModel(
        language="sv", targets={"fluency": calibrate(recordings, SCALE, swedish).model}
    )
    scorer = Scorer(
        AcousticOnlyBackend(swedish), CalibrationModel.model_validate_json(model.model_dump_json())
    )

    def score_fluency(transcript):
        builder = ResultBuilder({"speech_rate": 0})
        scorer._apply_calibration(builder, question, transcript)
        return builder.scores["fluency"]

    assert score_fluency("er stad") > score_fluency("ur stad") + 20


def test_model_file_without_token_language_keeps_version_and_tokenization():
    def create_predictor(score):
        inputs = {"names": ["speech_rate"], "centres": [0.0], "scales": [1.0]}
        regressor = Linear(slopes=[0], intercept=score).model_dump()
        return {"inputs": inputs, "regressor": regressor, "content": None}

    target = {
        "method": "linear, per prompt",
        "required": [],
        "general": create_predictor(10),
        "by_prompt": {"berätta om um stad": create_predictor(90)},
        "error": 1.0,
        "highest_rating": 100.0,
    }
    stored_model = {"format": 1, "language": "sv", "targets": {"fluency": target}}
    model = CalibrationModel.model_validate(stored_model)
    builder = ResultBuilder()
    model.rescore(builder, "Berätta om er stad.", "", load_pack("sv").language)
    assert (builder.scores["fluency"], model.model_dump()) == (90, stored_model)


@pytest.mark.parametrize(
    ("recordings", "expected_reason"),
    [
        (simulate_recordings(count=20), "at least 30"),
        (
            simulate_recordings(select_raters=lambda index: [["lenient"], ["harsh"]][index % 2]),
            "share no recordings",
        ),
        # Each transcript has unique words, so content vectors could fit only through leakage.
        (simulate_recordings(feature_signal=0), "no fit is clearly better"),
    ],
)
def test_calibrate_declines_unusable_data(recordings, expected_reason):
    calibration = calibrate(recordings, SCALE, load_english())
    assert calibration.model is None
    assert expected_reason in calibration.declined


@pytest.mark.parametrize(
    ("csv_text", "expected_message"),
    [
        ("file,fluency\na.wav,3", "--scale 1-5"),
        ("file,level\na.wav,B3", "line 2: level is 'B3'"),
        ("file,level\na.wav,B1\na.wav,A2", "line 3.*second level mark"),
        ("file,mark\na.wav,3", "holds no ratings"),
    ],
)
def test_read_ratings_rejects_ambiguous_input(tmp_path, csv_text, expected_message):
    (tmp_path / "r.csv").write_text(csv_text)
    with pytest.raises(UserError, match=expected_message):
        read_ratings(tmp_path / "r.csv", None)


def test_calibrate_command_writes_model_used_by_score_and_evaluate(run_cli, tmp_path):
    rows = ["file;rater;speaker;level;class"]
    samples = synthesize_speech(SENTENCE)
    for index in range(32):
        samples_with_pause = np.concatenate(
            [samples[:24_000], generate_silence(0.3 + index / 12), samples[24_000:]]
        )
        write_wav(tmp_path / f"{index}.wav", samples_with_pause)
        level = ["C1", "B2", "B1", "A2"][index // 8]
        rows += [f"{index}.wav;{rater};s{index};{level};<b>{index % 2}" for rater in "ab"]
    ratings_path = tmp_path / "r.csv"
    model_path = tmp_path / "m.json"
    html_path = tmp_path / "e.html"
    ratings_path.write_text("\n".join(rows))

    exit_code, output = run_cli("calibrate", ratings_path, "--asr", "none", "--out", model_path)
    assert exit_code == 0
    assert "commonest score" in output
    assert json.loads(model_path.read_text())["format"] == 1
    assert "already exists" in run_cli("calibrate", ratings_path, "--out", model_path)[0]

    options = "--asr", "none", "--model", model_path, "--json"
    _, (best, worst) = run_cli("score", tmp_path / "1.wav", tmp_path / "30.wav", *options)
    assert (best["level"]["cefr"], worst["level"]["cefr"][:2]) == ("C1 or above", "A2")
    assert best["calibration"] in output

    _, (evaluation,) = run_cli("evaluate", ratings_path, "--html", html_path, *options)
    assert [comparison["label"] for comparison in evaluation["comparisons"]] == [
        "all",
        "class = <b>0",
        "class = <b>1",
        "between raters",
    ]
    assert evaluation["comparisons"][0]["measures"]["r"]["low"] > 0.85
    assert html_path.read_text("utf-8").count('class="dot"') == 32
    assert "<b>" not in html_path.read_text("utf-8")
