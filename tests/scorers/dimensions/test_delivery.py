"""Delivery scores, with the real models and synthetic speech."""

import shutil
import subprocess
from itertools import batched

import numpy as np
import pytest

from asr_adapters.audio import codec
from asr_adapters.models.piper_loader import HELD_OUT_VOICE
from dialogue_flows.contracts import load_english
from scorers.backends.acoustic_only import AcousticOnlyBackend
from scorers.dimensions.delivery import DELIVERY_DIMENSIONS
from scorers.fitting.datasets import augmentation
from scorers.fitting.datasets.synthetic_speech import join_with_gaps
from scorers.lexical import pronunciation_dictionary
from scorers.schemas.feature_catalog import FEATURES
from scorers.scorer import Scorer, TurnContext
from tests.support.scoring import analyze_audio, score_audio
from tests.support.synthetic_audio import (
    ANSWER,
    QUESTION,
    SENTENCE,
    generate_silence,
    generate_white_noise,
    synthesize_ipa,
    synthesize_speech,
    synthesize_transcript,
)


@pytest.fixture(scope="module")
def baseline_result(scorer):
    return score_audio(scorer, synthesize_speech(SENTENCE), TurnContext(QUESTION))


def score_reading(scorer, spoken_text, reference_text):
    return score_audio(scorer, synthesize_speech(spoken_text), TurnContext(text=reference_text))


def test_single_sentence_has_delivery_and_task_scores_but_no_level(baseline_result):
    assert all(baseline_result.scores[name] >= 70 for name in (*DELIVERY_DIMENSIONS, "task"))
    assert baseline_result.level is None
    assert baseline_result.reasons["level"] == baseline_result.reasons["grammar"] == "too_few_words"
    assert all(word.phones and word.start < word.end for word in baseline_result.words)


def test_long_answer_has_all_scores_with_explanations(scorer, baseline_result):
    result = score_audio(scorer, synthesize_speech(ANSWER), TurnContext(QUESTION))
    unscored_dimensions = {name for name, score in result.scores.items() if score is None}
    assert unscored_dimensions == set(result.reasons) == {"interaction"}
    assert 2 < result.level.value < 4.5
    assert set(result.explanations) == {"level", *result.scores} - unscored_dimensions
    assert result.explanations["fluency"].raised
    assert set(result.features) <= set(FEATURES)
    for name in DELIVERY_DIMENSIONS:
        assert result.scores[name] == pytest.approx(baseline_result.scores[name], abs=8)


@pytest.mark.parametrize(
    "transform",
    [
        lambda samples: samples / 10,
        lambda samples: augmentation.limit_bandwidth(samples, 8000),
        lambda samples: augmentation.apply_codec(samples, "mp3", "libmp3lame", 32_000),
        lambda samples: np.concatenate([generate_silence(3), samples, generate_silence(3)]),
        lambda samples: augmentation.mix_at_snr(samples, generate_white_noise(4), 15),
    ],
    ids=["quiet", "8 kHz", "mp3", "silence around", "noise"],
)
def test_delivery_scores_are_invariant_to_recording_conditions(scorer, baseline_result, transform):
    result = score_audio(scorer, transform(synthesize_speech(SENTENCE)), TurnContext(QUESTION))
    for name in DELIVERY_DIMENSIONS:
        assert result.scores[name] == pytest.approx(baseline_result.scores[name], abs=5)


@pytest.mark.parametrize("has_recognizer", [True, False])
def test_inserted_silence_is_detected_and_lowers_fluency(scorer, baseline_result, has_recognizer):
    scorer = scorer if has_recognizer else Scorer(AcousticOnlyBackend(load_english()))
    samples = synthesize_speech(SENTENCE)
    gap_start_s = baseline_result.words[6].start
    gap_index = round(gap_start_s * 16_000)
    gapped_result = score_audio(
        scorer,
        np.concatenate([samples[:gap_index], generate_silence(1.5), samples[gap_index:]]),
        TurnContext(),
    )
    (pause,) = [pause for pause in gapped_result.pauses if pause.length_s > 1]
    assert (pause.start, pause.length_s) == pytest.approx((gap_start_s, 1.5), abs=0.2)
    assert (
        gapped_result.scores["fluency"]
        <= score_audio(scorer, samples, TurnContext()).scores["fluency"] - 5
    )


def test_fillers_are_detected_and_lower_fluency(scorer, baseline_result):
    result = score_audio(
        scorer,
        synthesize_speech("Last weekend um I went to the um beach with my brother."),
        TurnContext(),
    )
    assert [pause.kind for pause in result.pauses].count("filled") == 2
    assert not any(pause.kind == "filled" for pause in baseline_result.pauses)
    assert "um" not in result.transcript.lower().split()
    assert result.scores["fluency"] < baseline_result.scores["fluency"]


@pytest.mark.real_models
def test_scorer_without_recognizer_scores_only_fluency():
    result = score_audio(
        Scorer(AcousticOnlyBackend(load_english())),
        synthesize_speech(SENTENCE),
        TurnContext(QUESTION),
    )
    assert [name for name, score in result.scores.items() if score is not None] == ["fluency"]
    assert result.reasons["pronunciation"] == result.reasons["level"] == "no_recogniser"
    assert 2.5 < result.features["speech_rate"] < 6


def test_substitution_lowers_only_substituted_phone_scores(scorer):
    reference_text = "I think this."
    correct, mispronounced = (
        score_reading(scorer, spoken_text, reference_text)
        for spoken_text in (reference_text, "I sink dis.")
    )
    phone_pairs = zip(
        *(
            [phone for word in result.words[1:3] for phone in word.phones]
            for result in (correct, mispronounced)
        ),
        strict=True,
    )
    score_drops = [
        (correct_phone.phone, correct_phone.score - mispronounced_phone.score)
        for correct_phone, mispronounced_phone in phone_pairs
    ]
    assert [phone for phone, drop in score_drops if drop >= 10] == ["TH", "DH"]
    assert mispronounced.words[1].phones[0].heard == "S"
    assert mispronounced.scores["pronunciation"] < correct.scores["pronunciation"]


def test_incorrect_stress_is_detected(scorer):
    def score_stress(word):
        samples = synthesize_ipa(HELD_OUT_VOICE, f"aɪ hæv ɐ nˈuː {word} æt hˈoʊm.")
        return (
            score_audio(scorer, samples, TurnContext(text="I have a new computer at home"))
            .words[4]
            .stress
        )

    correct = score_stress("kəmpjˈuːɾɚ")
    mispronounced = score_stress("kˈɑːmpjʊɾɚ")
    assert (correct.expected, correct.heard, mispronounced.heard) == (2, 2, 1)
    assert mispronounced.score < correct.score


def test_numbers_and_out_of_vocabulary_words_are_aligned(scorer):
    spoken_text = "In nineteen ninety Zorblat paid twenty five dollars."
    result = score_reading(scorer, spoken_text, "In 1990, Zorblat paid $25.")
    assert [word.text for word in result.words] == ["In", "1990,", "Zorblat", "paid", "$25."]
    assert all(word.miscue is None and word.score > 60 for word in result.words)


def test_british_pronunciations_are_accepted(scorer):
    assert ("B", "AA1", "TH") in pronunciation_dictionary.get_pronunciations("Bath,")
    reference_text = "My father can't park the car after class."
    result = score_audio(
        scorer,
        synthesize_transcript(reference_text, accent="en-gb-x-rp"),
        TurnContext(text=reference_text),
    )
    assert min(word.score for word in result.words) >= 70


def test_omissions_and_insertions_are_labeled(scorer):
    result = score_reading(
        scorer, "The dog ran across the big green road.", "The little dog ran across the road."
    )
    assert [(word.text, word.miscue, word.start) for word in result.words if word.miscue] == [
        ("little", "omission", None)
    ]
    assert [(word.text, word.miscue) for word in result.extra_words] == [
        ("big", "insertion"),
        ("green", "insertion"),
    ]


def test_partial_reading_labels_remaining_words_as_omissions(scorer):
    result = score_reading(scorer, SENTENCE, ANSWER)
    assert len(result.words) == len(ANSWER.split())
    assert [word.miscue for word in result.words[9:11]] == [None, "omission"]
    assert result.scores["task"] < 25


UNRELATED_SENTENCE = "Please remember to bring your umbrella and a warm coat tomorrow."
SPANISH_SENTENCE = (
    "Ayer fuimos a la playa con mi hermano, y después comimos pescado en un restaurante."
)


@pytest.mark.parametrize(
    ("expected_reason", "create_samples"),
    [
        ("no_speech", lambda: generate_silence(5)),
        ("no_speech", lambda: generate_white_noise(5)),
        ("too_short", lambda: synthesize_speech("Yes.")),
        ("clipped", lambda: np.clip(synthesize_speech(SENTENCE) * 20, -1, 1)),
        (
            "too_noisy",
            lambda: augmentation.mix_at_snr(
                synthesize_speech(SENTENCE), generate_white_noise(4), -4
            ),
        ),
        (
            "other_voice",
            lambda: augmentation.mix_at_snr(
                synthesize_speech(SENTENCE),
                synthesize_transcript(UNRELATED_SENTENCE, "en_US-ljspeech-medium"),
                0,
            ),
        ),
    ],
)
def test_unusable_audio_is_rejected_with_reason(scorer, expected_reason, create_samples):
    result = score_audio(scorer, create_samples(), TurnContext(QUESTION))
    assert (result.status, result.reason) == ("unscorable", expected_reason)
    assert result.level is None
    assert set(result.scores.values()) == {None}


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng to speak Spanish")
def test_foreign_language_is_rejected_and_accent_is_accepted(scorer, tmp_path):
    subprocess.run(
        ["espeak-ng", "-v", "es", "-s", "150", "-w", tmp_path / "es.wav", SPANISH_SENTENCE],
        check=True,
    )
    result = score_audio(scorer, codec.decode_audio(tmp_path / "es.wav"), TurnContext())
    assert (result.reason, result.transcript) == ("other_language", "")
    assert (
        score_audio(scorer, synthesize_transcript(SENTENCE, accent="es"), TurnContext()).status
        == "scored"
    )


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng to speak Spanish")
def test_foreign_sentence_inside_an_answer_is_counted_but_not_scored(scorer, tmp_path):
    sentence = "Los domingos vamos a la casa de mi abuela."
    subprocess.run(["espeak-ng", "-v", "es", "-w", tmp_path / "es.wav", sentence], check=True)
    english, ending = map(synthesize_speech, (SENTENCE, "We played football."))
    spanish = 0.5 * codec.decode_audio(tmp_path / "es.wav")
    result = score_audio(scorer, np.concatenate([english, spanish, ending]), TurnContext())
    assert result.transcript.lower().replace(",", "") == f"{SENTENCE} We played football.".lower()
    assert 0.25 < result.features["wrong_language_share"] < 0.5
    assert all(pause.kind == "silent" and pause.length_s < 1 for pause in result.pauses)


def test_slow_speech_in_short_runs_is_less_fluent(scorer):
    runs = [" ".join(words) for words in batched(ANSWER.split()[:16], 2, strict=True)]
    clips = [
        synthesize_ipa(HELD_OUT_VOICE, pronunciation_dictionary.phonemize_text(run, "en"), 1.6)
        for run in runs
    ]
    slow_result = score_audio(scorer, join_with_gaps(clips, [0.5] * len(runs)), TurnContext())
    fluent_result = score_audio(scorer, synthesize_speech(ANSWER), TurnContext(QUESTION))
    assert slow_result.features["phones_per_run"] < 10 < fluent_result.features["phones_per_run"]
    assert slow_result.scores["fluency"] < 65
    assert fluent_result.scores["fluency"] > 80


def test_unrelated_sentence_is_rejected_as_off_script(scorer):
    assert score_reading(scorer, UNRELATED_SENTENCE, SENTENCE).reason == "off_script"


def test_answer_estimate_matches_final_result(scorer):
    analyses = analyze_audio(scorer, synthesize_speech(ANSWER))
    context = TurnContext(QUESTION)
    estimate = scorer.estimate_answer(scorer.validate_answer(analyses, context), context)
    result = scorer.score(analyses, TurnContext(QUESTION))
    assert round(estimate.task_score) == result.scores["task"]
    assert result.level == result.level.from_observation(estimate.observation)
