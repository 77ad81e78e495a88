"""Trains the CTC phone head on speechocean762 and on synthetic speech."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
import torch
from rapidfuzz.distance import Levenshtein

from asr_adapters.arrays import Floats
from asr_adapters.terminal import track_progress
from scorers.calibration.cross_validation import Numbers, assign_folds
from scorers.fitting import audio_samples
from scorers.fitting.audio_samples import AudioSample
from scorers.fitting.datasets.speechocean762 import RatedWord
from scorers.fitting.fitting_context import FittingContext
from scorers.fitting.trainers import convert_to_float16, train_network
from scorers.lexical import pronunciation_dictionary
from scorers.models import weight_files
from scorers.models.weight_files import Arrays
from scorers.speech import phone_head
from scorers.speech.encoder_output import EncodedSegment

FOLD_COUNT = 3
COMPONENT_COUNT = 256
_LAYERS = [(1, 192), (5, 192), (3, 192), (1, phone_head.OUTPUT_COUNT)]
_MIN_CORRECT_RATING = 1.0


@dataclass(frozen=True)
class _CtcExample:
    states: Floats
    labels: list[int]


def _create_example(symbols: Sequence[str], segments: Sequence[EncodedSegment]) -> _CtcExample:
    states = np.concatenate([phone_head.build_inputs(segment) for segment in segments])
    return _CtcExample(states, [phone_head.get_output_index(symbol) for symbol in symbols])


def _get_target_symbols(word: RatedWord) -> list[str]:
    """Return the dictionary phones closest to the raters' reference, with `WRONG` for each error."""
    phones = min(
        pronunciation_dictionary.get_pronunciations(word.text),
        key=lambda variant: Levenshtein.distance(
            pronunciation_dictionary.strip_stress(variant), word.phones
        ),
    )
    ratings = word.align_phone_scores(pronunciation_dictionary.strip_stress(phones))
    return [
        "WRONG" if rating is not None and rating < _MIN_CORRECT_RATING else phone
        for phone, rating in zip(phones, ratings, strict=True)
    ]


def _train_head(
    examples: Sequence[_CtcExample],
    epochs: int,
    learning_rate: float,
    initial_weights: Arrays | None = None,
) -> Arrays:
    def compute_loss(
        forward: Callable[[Floats], torch.Tensor], batch_indexes: Numbers
    ) -> torch.Tensor:
        batch = [examples[index] for index in batch_indexes]
        lengths = [len(example.states) for example in batch]
        states = torch.cat([torch.from_numpy(example.states) for example in batch]).float().numpy()
        log_probabilities = torch.nn.utils.rnn.pad_sequence(
            list(torch.split(forward(states).log_softmax(1), lengths))
        )
        targets = [example.labels for example in batch]
        total_loss = torch.nn.functional.ctc_loss(
            log_probabilities,
            torch.tensor([label for labels in targets for label in labels]),
            torch.tensor(lengths),
            torch.tensor([len(labels) for labels in targets]),
            blank=phone_head.BLANK,
            reduction="sum",
            zero_infinity=True,
        )
        return total_loss / sum(map(len, targets))

    scaling_rows = np.concatenate([example.states[::10] for example in examples[::3]])
    return train_network(
        scaling_rows,
        _LAYERS,
        compute_loss,
        len(examples),
        epochs=epochs,
        batch_size=8,
        learning_rate=learning_rate,
        initial_weights=initial_weights,
    )


def get_confused_sample_fold(sample_index: int) -> int:
    return sample_index // 3 % FOLD_COUNT


def assign_speaker_folds(samples: Sequence[AudioSample]) -> Numbers:
    return assign_folds([sample.utterance.speaker for sample in samples], FOLD_COUNT)


def fit_phone_head(context: FittingContext, held_out_fold: int | None) -> Arrays:
    """Train the head on every fold except `held_out_fold`, or on all data if it is None.

    Later stages are fitted on held-out outputs, because speakers are also unseen at inference time.
    """
    load_rated_samples = cache(partial(audio_samples.load_rated_samples, context))

    def load_synthetic_examples(
        create_sample: Callable[[FittingContext, int], tuple[list[str], list[EncodedSegment]]],
        sample_indexes: Sequence[int],
    ) -> list[_CtcExample]:
        samples = (
            create_sample(context, index)
            for index in track_progress(sample_indexes, "Encoding synthetic speech")
        )
        return [_create_example(symbols, segments) for symbols, segments in samples if segments]

    def load_base_examples(is_included: Callable[[AudioSample], bool]) -> list[_CtcExample]:
        return [
            _create_example(
                [symbol for word in sample.utterance.words for symbol in _get_target_symbols(word)],
                sample.segments,
            )
            for sample, fold in zip(
                load_rated_samples(), assign_speaker_folds(load_rated_samples()), strict=True
            )
            if fold != held_out_fold and is_included(sample)
        ] + load_synthetic_examples(
            audio_samples.create_synthetic_sample, range(audio_samples.SYNTHETIC_SAMPLE_COUNT)
        )

    def pretrain_head() -> Arrays:
        """Train on encoder states only, without the spectral bands."""
        examples = load_base_examples(lambda _: True)
        return _train_head(
            [
                _CtcExample(example.states[:, : -phone_head.BAND_COUNT], example.labels)
                for example in examples
            ],
            7,
            3e-3,
        )

    def fine_tune_head() -> Arrays:
        """Add the spectral bands, and fine-tune on phones that differ from the word's canonical ones.

        The raters often accepted "s" and "d" for "th", so utterances with "th" are excluded here.
        """
        confused_indexes = [
            index
            for index in range(audio_samples.CONFUSED_SAMPLE_COUNT)
            if get_confused_sample_fold(index) != held_out_fold
        ]
        examples = load_base_examples(lambda sample: "th" not in sample.utterance.text)
        examples += 5 * load_synthetic_examples(
            audio_samples.create_confused_sample, confused_indexes
        )
        pretrained = context.get_or_compute(f"phone_head/{held_out_fold}", pretrain_head)
        bands = np.concatenate(
            [example.states[:, -phone_head.BAND_COUNT :] for example in examples[::10]]
        ).astype(np.float32)
        widened_input_layer = {
            "kernel0": np.pad(pretrained["kernel0"], ((0, 0), (0, phone_head.BAND_COUNT), (0, 0))),
            "centre": np.concatenate([pretrained["centre"], bands.mean(axis=0)]),
            # The bands get a gain of 4, or the 768 state dimensions would dominate them.
            "scale": np.concatenate([pretrained["scale"], bands.std(axis=0) / 4]),
        }
        return _train_head(examples, 2, 2e-3, pretrained | widened_input_layer)

    head = context.get_or_compute(f"sharpened_head/{held_out_fold}", fine_tune_head)
    components = context.get_or_compute(
        "components", lambda: _compute_principal_components(load_rated_samples())
    )
    return weight_files.nest_arrays(head=head) | {"components": components}


def _compute_principal_components(samples: Sequence[AudioSample]) -> Floats:
    states = np.concatenate([sample.segments[0].states[::8] for sample in samples[::2]]).astype(
        np.float32
    )
    scale = states.std(axis=0)
    directions = np.linalg.eigh(np.cov((states / scale).T))[1][:, -COMPONENT_COUNT:]
    components: Floats = (directions / scale[:, None]).astype(np.float32)
    return components


def run_recipe(context: FittingContext) -> None:
    arrays = fit_phone_head(context, None)
    weight_files.save_weights("phones", context.whisper.signature, convert_to_float16(arrays))
