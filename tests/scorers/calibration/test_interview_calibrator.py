"""Fitting on whole interviews, with simulated raters."""

import numpy as np
import pytest

from dialogue_flows.contracts import Level, load_english
from scorers.calibration.interview_calibrator import calibrate_interviews
from scorers.calibration.rasch import compute_fair_scores, fit_facets
from scorers.calibration.ratings import RatedRecording
from scorers.dimensions.calibration_model import CalibrationModel
from scorers.dimensions.result_builder import ResultBuilder
from scorers.schemas.results import Result
from tests.support.factories.calibration_factories import round_to_rating, simulate_result

TRUE_LEVELS = np.linspace(1.5, 6.5, 55)


def fit_level(results, ratings, speakers=None, **options):
    recordings = [
        RatedRecording("level", result, str(speaker), "", {"rater": rating}, {})
        for result, rating, speaker in zip(
            results, ratings, range(len(results)) if speakers is None else speakers, strict=True
        )
    ]
    return calibrate_interviews(recordings, load_english(), **options)


def simulate_results(true_levels=TRUE_LEVELS):
    rng = np.random.default_rng(0)
    return [simulate_result(level, rng) for level in true_levels]


def create_level_results(levels):
    return [Result(status="scored", level=Level(value=level, se=0.3)) for level in levels]


@pytest.fixture(scope="module")
def full_range_fit():
    return fit_level(simulate_results(), [*map(round_to_rating, TRUE_LEVELS)])


def test_model_separates_c1_and_c2_where_shipped_level_is_flat(full_range_fit):
    assert full_range_fit.verdict == "better"
    model = CalibrationModel.model_validate_json(
        CalibrationModel(targets={"level": full_range_fit.model}).model_dump_json()
    )
    labels = []
    for result in simulate_results([5.25, 6.5]):
        builder = ResultBuilder(result.features, result.level)
        model.rescore(builder, "", "", load_english())
        assert builder.build_result().shipped_scores == {"level": 3.9}
        labels.append(builder.level.cefr)
    assert labels == ["C1", "C2"]


def test_band_with_few_speakers_is_not_labelled():
    true_levels = [*np.linspace(1.5, 5.9, 40), 6.4, 6.4]
    fit = fit_level(simulate_results(true_levels), [*map(round_to_rating, true_levels)])
    assert fit.model.top_band == 5
    assert fit.count_band_matches(5)[1] == sum(level >= 5 for level in true_levels)


def test_band_that_features_do_not_separate_is_not_labelled():
    ratings = [*np.linspace(1.5, 5.9, 40), *[6.25] * 8]
    assert fit_level(simulate_results([*ratings[:40], *[5.4] * 8]), ratings).model.top_band == 5


def test_random_ratings_are_declined_although_fit_beats_shipped_model():
    fit = fit_level(simulate_results(), np.random.default_rng(1).uniform(1, 6, len(TRUE_LEVELS)))
    assert fit.agreement_after["rmse"] < fit.agreement_before["rmse"]
    assert fit.verdict == "no_signal"


def test_gain_within_noise_is_inconclusive():
    levels = np.linspace(1, 4, 30)
    fit = fit_level(create_level_results(levels), levels + 0.2 + np.resize([0.4, -0.4], 30))
    assert fit.rmse_reduction.low < 0 < fit.rmse_reduction.value
    assert (fit.verdict, fit.additional_recording_count > 0) == ("inconclusive", True)


def test_speaker_ratings_do_not_leak_into_their_own_predictions():
    levels = np.repeat(np.linspace(1, 4, 10), 3)
    speakers = np.repeat(range(10), 3)
    ratings = levels + 1 + 2 * (speakers == 0)
    fit = fit_level(create_level_results(levels), ratings, speakers)
    assert fit.scores_after[:3] == pytest.approx(levels[:3] + 1, abs=0.15)


def test_fit_must_beat_active_model(full_range_fit):
    ratings = [*map(round_to_rating, TRUE_LEVELS)]
    fit = fit_level(simulate_results()[1:], ratings[1:], active_model=full_range_fit.model)
    assert (fit.verdict, fit.is_before_calibrated) == ("not_better", True)


def test_fit_that_only_corrects_older_weights_is_declined():
    levels = np.linspace(1, 4, 40)
    is_current = np.arange(40) % 8 == 0
    results = create_level_results(np.where(is_current, levels, levels - 1))
    assert fit_level(results, levels).verdict == "better"
    assert fit_level(results, levels, is_current=is_current.tolist()).verdict == "not_better"


def test_model_without_shipped_score_tolerates_missing_and_unknown_features():
    results = [
        Result(
            status="unscorable",
            features={"speech_rate": level, "removed_feature": level}
            | ({"npvi": 50.0} if index % 3 else {}),
        )
        for index, level in enumerate(TRUE_LEVELS)
    ]
    fit = fit_level(results, TRUE_LEVELS)
    assert (fit.verdict, fit.agreement_before) == ("better", None)
    assert fit.model.required == ["speech_rate"]
    assert fit.model.general.inputs.names == ["speech_rate", "npvi"]


def test_rescaled_score_retains_shipped_explanation():
    levels = np.linspace(1, 3, 30)
    fit = fit_level(create_level_results(levels), 1.5 * levels)
    builder = ResultBuilder({"word_variety": 0.9}, Level(value=2.5, se=0.3))
    builder.set_explanation("level", "rated", {"word_variety": 0.4})
    CalibrationModel(targets={"level": fit.model}).rescore(builder, "", "", load_english())
    (contribution,) = builder.explanations["level"].raised
    assert (contribution.measure, contribution.points) == ("word_variety", 0.6)
    assert builder.level.se > 0


def test_fair_scores_cover_disconnected_raters():
    first, last = connected_ratings = [{"a": 1, "b": 2}, {"a": 3, "b": 4}]
    first_score, last_score = fit_facets(connected_ratings).fair_scores
    assert compute_fair_scores([first, {"c": 5}, last]).tolist() == [first_score, 5, last_score]
