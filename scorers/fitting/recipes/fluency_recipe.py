"""Fits the timing model of open-speech fluency, on synthetic NICT JLE turns and rated readings."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest

import numpy as np

from asr_adapters.terminal import track_progress
from scorers.calibration.agreement import compute_pearson
from scorers.calibration.cross_validation import Numbers, assign_folds, predict_out_of_fold
from scorers.dimensions.delivery import extract_delivery_evidence
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.datasets.synthetic_speech import TRAINING_VOICES
from scorers.fitting.fitting_context import FittingContext
from scorers.fitting.spontaneous_samples import SpontaneousSample, create_spontaneous_sample
from scorers.fitting.trainers import fit_additive, rescale_additive
from scorers.models import weight_files
from scorers.models.additive import AdditiveModel, Features
from scorers.speech.acoustics import extract_acoustics
from scorers.speech.encoder_output import EncodedSegment
from scorers.speech.pronunciation import PronunciationModel
from scorers.speech.segment_analysis import analyze_words

_SPONTANEOUS_SAMPLE_COUNT = 160
_WORD_COUNTS = (15, 30, 45)
_READING_STRIDE = 7
# The readings bring real voices and real ratings, but their raters forgave a slow, even pace.
_READING_WEIGHT = 0.5
_CURVE_PENALTY = 150
# One model per set, and their mean ships. The features are collinear, so a joint fit would give run
# length no weight, though it is among the best predictors of ratings of real spontaneous speech.
_RUN_SIGNS = {"phone_length_s": -1, "phones_per_run": 1}
_PAUSE_SIGNS = {"phone_length_s": -1, "phones_per_s": 1, "hesitation_share": -1}


def load_spontaneous_samples(context: FittingContext) -> list[SpontaneousSample]:
    """Take training speakers from each level in turn, so that both ends of the scale are covered."""
    interviews_by_level = defaultdict[float | None, list[Interview]](list)
    for interview in context.load_interviews() + context.load_interviews("Native"):
        if not interview.is_test:
            interviews_by_level[interview.level].append(interview)
    interviews = [*filter(None, chain(*zip_longest(*interviews_by_level.values())))]
    return [
        create_spontaneous_sample(
            context,
            interview,
            TRAINING_VOICES[index // len(_WORD_COUNTS) % len(TRAINING_VOICES)],
            _WORD_COUNTS[index % len(_WORD_COUNTS)],
        )
        for index, interview in enumerate(
            track_progress(interviews[:_SPONTANEOUS_SAMPLE_COUNT], "Synthesizing turns")
        )
    ]


def extract_rows(
    context: FittingContext, recordings: Sequence[Sequence[EncodedSegment]]
) -> list[Features | None]:
    """Return the features of each of `recordings`, or None if no word was recognized."""
    signature = context.whisper.signature
    phone_weights = weight_files.load_weights("phones", signature)
    model = PronunciationModel(weight_files.load_weights("pronunciation", signature))
    rows: list[Features | None] = []
    for segments in track_progress(recordings, "Extracting features"):
        analyses = [
            analysis
            for encoded in segments
            if (
                analysis := analyze_words(
                    encoded, extract_acoustics(encoded.segment), phone_weights
                )
            ).speech_s
        ]
        has_words = any(analysis.words for analysis in analyses)
        rows.append(
            extract_delivery_evidence(analyses, model, None).features if has_words else None
        )
    return rows


def run_recipe(context: FittingContext) -> None:
    turns = load_spontaneous_samples(context)
    readings = context.train_utterances[::_READING_STRIDE]
    recordings = [turn.segments for turn in turns] + [*map(context.encode_utterance, readings)]
    labels = [(turn.fluency, turn.interview.name, False) for turn in turns] + [
        (10 * reading.scores["fluency"], reading.speaker, True) for reading in readings
    ]
    examples = [
        (row, *label)
        for row, label in zip(extract_rows(context, recordings), labels, strict=True)
        if row
    ]
    rows, targets, speakers, is_reading = map(np.array, zip(*examples, strict=True))
    weights = np.where(is_reading, _READING_WEIGHT, 1.0)

    def fit_model(indexes: Numbers) -> AdditiveModel:
        train_rows = rows[indexes].tolist()
        run_model, pause_model = (
            fit_additive(train_rows, targets[indexes], signs, _CURVE_PENALTY, weights[indexes])
            for signs in (_RUN_SIGNS, _PAUSE_SIGNS)
        )
        return rescale_additive(run_model.blend(pause_model, 0.5), train_rows, targets[indexes])

    predictions = predict_out_of_fold(
        assign_folds(speakers.tolist(), 10),
        lambda train_indexes, test_indexes: np.array(
            [*map(fit_model(train_indexes).predict, rows[test_indexes])]
        ),
    )
    for label, mask in (("Synthetic turns", ~is_reading), ("Readings", is_reading)):
        print(f"{label}, out of fold: r = {compute_pearson(predictions[mask], targets[mask]):.3f}")
    arrays = weight_files.nest_arrays(timing=fit_model(np.arange(len(rows))).arrays)
    weight_files.save_weights("fluency", context.whisper.signature, arrays)
