"""Fits the classifiers that reject a recording, with thresholds that rarely reject valid speech."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.segmentation import FRAME_S, SpeechSegment
from asr_adapters.terminal import track_progress
from scorers.calibration.cross_validation import Numbers, assign_folds, predict_out_of_fold
from scorers.fitting import audio_samples
from scorers.fitting.datasets.augmentation import compute_active_rms
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.fitting.recipes import pronunciation_recipe
from scorers.models import weight_files
from scorers.models.weight_files import Arrays
from scorers.speech import rejection
from scorers.speech.encoder_output import encode_and_transcribe
from scorers.speech.segment_analysis import pool_states

_FALSE_REJECTION_RATE = 0.003


def _fit_logistic(rows: Numbers, labels: Numbers) -> Arrays:
    center = rows.mean(axis=0)
    scale = rows.std(axis=0) + 1e-6
    model = LogisticRegression(alpha=100, max_iter=300, class_weight="balanced")
    slopes = (model.fit((rows - center) / scale, labels).coef_ / scale).T
    return {"slopes": slopes.astype(np.float32), "intercepts": model.intercept_ - center @ slopes}


def _encode_noise(context: FittingContext, samples: Floats, seed_text: str) -> Floats:
    """Return pooled encoder states for the span around the peak of `samples`, as a VAD false positive."""
    frame_count = round(create_seeded_rng(seed_text).uniform(0.6, 3) / FRAME_S)
    length = round(frame_count * FRAME_S * SAMPLE_RATE)
    start = int(np.clip(np.abs(samples).argmax() - length // 2, 0, len(samples) - length))
    clip = samples[start : start + length]
    segment = SpeechSegment(0, clip * (0.08 / compute_active_rms(clip)), np.ones(frame_count, bool))
    return pool_states(encode_and_transcribe(segment, context.whisper, needs_words=False))


def _fit_speech_classifier(context: FittingContext, speech_rows: Sequence[Floats]) -> Arrays:
    """Fit a classifier of `speech_rows` against ESC-10 noise."""
    noise_rows = [
        context.get_or_compute(
            f"noise/{path.stem}",
            partial(_encode_noise, context, codec.decode_audio(path), path.stem),
        )
        for path in track_progress(
            sorted((context.corpora_directory / "esc10").glob("*/*.ogg")), "Encoding noise"
        )
    ]
    model = _fit_logistic(
        np.array([*speech_rows, *noise_rows]),
        np.repeat([1, 0], [len(speech_rows), len(noise_rows)]),
    )
    return {"speech_slopes": model["slopes"][:, 0], "speech_intercept": model["intercepts"][0]}


def run_recipe(context: FittingContext) -> None:
    samples = pronunciation_recipe.analyze_samples(context)
    # Each example is (speaker, degradation, pooled states). An empty degradation means none.
    examples = [
        (sample.source.utterance.speaker, "", analysis.pooled_states)
        for sample in samples
        for analysis in sample.analyses
    ]
    degraded_keys = [
        (degradation, index)
        for degradation in audio_samples.DEGRADATION_SNRS_DB
        for index in range(audio_samples.DEGRADED_SAMPLE_COUNT)
    ]
    for degradation, index in track_progress(degraded_keys, "Encoding degraded audio"):
        degraded = audio_samples.create_degraded_sample(context, degradation, index)
        examples += [
            (degraded.utterance.speaker, degradation, pool_states(segment))
            for segment in degraded.segments
        ]
    for index in range(audio_samples.SYNTHETIC_SAMPLE_COUNT):
        segments = audio_samples.create_synthetic_sample(context, index)[1]
        examples += [(f"synthetic {index}", "", pool_states(segment)) for segment in segments]
    speakers, degradations, rows = map(np.array, zip(*examples, strict=True))
    labels = np.array(
        [
            1 + rejection.DEGRADATION_REASONS.index(degradation)
            if degradation in rejection.DEGRADATION_REASONS
            else 0
            for degradation in degradations
        ]
    )

    def fit_and_predict(train_indexes: Numbers, test_indexes: Numbers) -> Numbers:
        model = _fit_logistic(rows[train_indexes], labels[train_indexes])
        logits = rows[test_indexes] @ model["slopes"] + model["intercepts"]
        return np.asarray(np.exp(log_softmax(logits, axis=-1))[:, 0])

    usable_probabilities = predict_out_of_fold(assign_folds(speakers.tolist(), 4), fit_and_predict)
    threshold = min(
        0.5, float(np.quantile(usable_probabilities[degradations == ""], _FALSE_REJECTION_RATE))
    )
    for degradation in ("", *audio_samples.DEGRADATION_SNRS_DB):
        print(
            f"Refused of {degradation or 'usable'}, out of fold: "
            f"{np.mean(usable_probabilities[degradations == degradation] < threshold):.1%}"
        )

    arrays = {"usable_from": threshold}
    speech_classifier = _fit_speech_classifier(context, list(rows))
    weight_files.save_weights(
        "refusal",
        context.whisper.signature,
        arrays | speech_classifier | _fit_logistic(rows, labels),
    )
