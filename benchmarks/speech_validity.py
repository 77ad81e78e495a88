"""Measures delivery scores on speechocean762's test split, through the production scoring path."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.random import Generator
from rapidfuzz.distance import Levenshtein

from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.models.piper_loader import HELD_OUT_VOICE
from asr_adapters.terminal import track_progress
from benchmarks.common import BenchmarkContext, ScoreRow, compare_scores, run_benchmark
from dialogue_flows.contracts import load_english
from scorers.backends.acoustic_only import AcousticOnlyBackend
from scorers.calibration.agreement import compute_pearson
from scorers.calibration.cross_validation import Numbers
from scorers.dimensions.delivery import DELIVERY_DIMENSIONS
from scorers.fitting import audio_samples
from scorers.fitting.datasets import augmentation
from scorers.fitting.datasets.speechocean762 import RatedUtterance
from scorers.fitting.fitting_context import create_seeded_rng
from scorers.lexical import pronunciation_dictionary
from scorers.lexical.tokenization import tokenize
from scorers.schemas.results import Result
from scorers.scorer import Scorer, TurnContext
from scorers.speech.segment_analysis import strip_model_outputs

SAMPLE_SIZE = 30

AudioTransform = Callable[[Floats, Generator], Floats]
# A machine score, the human rating and the utterance.
UtteranceRow = tuple[float, float, RatedUtterance]


def get_delivery_scores(result: Result) -> Numbers:
    """Return the scores of `result` in the order of `DELIVERY_DIMENSIONS`, with NaN if missing."""
    return np.array([result.scores[dimension] for dimension in DELIVERY_DIMENSIONS], float)


def sample_utterances(context: BenchmarkContext) -> list[RatedUtterance]:
    return context.test_utterances[:: len(context.test_utterances) // SAMPLE_SIZE]


def measure_agreement(context: BenchmarkContext) -> None:
    rows = defaultdict[tuple[str, str], list[UtteranceRow]](list)
    reason_counts = Counter[tuple[str, str | None]]()
    error_count = 0
    word_count = 0
    acoustic_only_scorer = Scorer(AcousticOnlyBackend(load_english()))
    for utterance in track_progress(context.test_utterances, "Scoring"):
        analyses = context.analyze_segments(context.encode_utterance(utterance))
        results = {
            "no text": context.scorer.score(analyses, TurnContext()),
            "text given": context.scorer.score(analyses, TurnContext(text=utterance.text)),
            "no recogniser": acoustic_only_scorer.score(
                [*map(strip_model_outputs, analyses)], TurnContext()
            ),
        }
        for mode, result in results.items():
            reason_counts[mode, result.reason] += 1
            for dimension in DELIVERY_DIMENSIONS:
                if (score := result.scores[dimension]) is not None:
                    rows[mode, dimension].append(
                        (score / 10, utterance.scores[dimension], utterance)
                    )
        hypothesis = tokenize(
            " ".join(word.text for analysis in analyses for word in analysis.words), load_english()
        )
        error_count += Levenshtein.distance(hypothesis, tokenize(utterance.text, load_english()))
        word_count += len(utterance.words)
        for word, rated_word in zip(results["text given"].words, utterance.words, strict=False):
            # An unaligned word scores 0, so that difficult words are not excluded.
            rows["text given", "word"].append(
                ((word.score or 0) / 10, rated_word.accuracy, utterance)
            )
            if word.stress:
                rows["text given", "stress"].append(
                    (word.stress.score / 10, rated_word.stress, utterance)
                )
            ratings = rated_word.align_phone_scores(tuple(phone.phone for phone in word.phones))
            pairs = zip(word.phones, ratings, strict=True)
            rows["text given", "phone"] += [
                (phone.score / 50, rating, utterance)
                for phone, rating in pairs
                if rating is not None
            ]

    print(f"Word error rate {error_count / word_count:.1%}; outcomes {dict(reason_counts)}")
    for (mode, target), target_rows in rows.items():
        estimates = compare_scores(
            [(machine, human, utterance.speaker) for machine, human, utterance in target_rows]
        )
        print(
            f"{mode}, {target}, n={len(target_rows)}:",
            *(f"{metric} {estimate};" for metric, estimate in estimates.items()),
        )
        if target in DELIVERY_DIMENSIONS:
            print_subgroup_bias(target_rows)


def print_subgroup_bias(rows: Sequence[UtteranceRow]) -> None:
    human_sd = float(np.std([human for _, human, _ in rows]))
    groups = defaultdict[str, list[ScoreRow]](list)
    for machine, human, utterance in rows:
        for group in (utterance.sex, "children" if utterance.is_child else "adults"):
            groups[group].append((machine, human, utterance.speaker))
    print(
        "   SMD:",
        *(f"{group} {compare_scores(groups[group], human_sd)['smd']};" for group in sorted(groups)),
    )


def measure_robustness(context: BenchmarkContext) -> None:
    """Measure how scores change under gain, resampling, codecs, noise and an inserted pause."""

    def add_noise(samples: Floats, rng: Generator) -> Floats:
        return augmentation.mix_at_snr(
            samples, context.augmenter.sample_noise(len(samples), rng), 15
        )

    def insert_pause(offset: int, samples: Floats, _: Generator) -> Floats:
        return np.insert(samples, offset, np.zeros(24_000))

    # The names are also cache keys.
    transforms: dict[str, AudioTransform] = {
        "-20 dB": lambda samples, _: codec.decode_pcm16(codec.encode_pcm16(samples / 10).tobytes()),
        "8 kHz": lambda samples, _: augmentation.limit_bandwidth(samples, 8000),
        "48 kHz": lambda samples, _: augmentation.limit_bandwidth(samples, 48_000),
        "MP3": lambda samples, _: augmentation.apply_codec(samples, "mp3", "libmp3lame", 32_000),
        "M4A": lambda samples, _: augmentation.apply_codec(samples, "ipod", "aac", 32_000),
        "WebM": lambda samples, _: augmentation.apply_codec(samples, "webm", "libopus", 24_000),
        "silence around": lambda samples, _: np.pad(samples, 40_100),
        "noise at 15 dB": add_noise,
    }
    utterances = sample_utterances(context)
    baselines = [context.score_utterance(utterance) for utterance in utterances]

    def score_transformed(
        name: str, utterance: RatedUtterance, transform: AudioTransform
    ) -> Result:
        def load_audio() -> Floats:
            return transform(
                codec.decode_audio(utterance.audio_path), create_seeded_rng(utterance.name)
            )

        return context.score_segments(
            context.encode_recording(f"{name}/{utterance.name}", load_audio)
        )

    for name, transform in transforms.items():
        pairs = [
            (score_transformed(name, utterance, transform), baseline)
            for utterance, baseline in zip(utterances, baselines, strict=True)
        ]
        deltas = [
            get_delivery_scores(result) - get_delivery_scores(baseline)
            for result, baseline in pairs
            if result.status == baseline.status == "scored"
        ]
        print(
            f"{name}, n={len(deltas)}: mean size of move in {DELIVERY_DIMENSIONS}: "
            f"{np.abs(deltas).mean(axis=0).round(1)}"
        )

    pause_rows = []
    fluency_index = DELIVERY_DIMENSIONS.index("fluency")
    for utterance, baseline in zip(utterances, baselines, strict=True):
        if baseline.words:
            middle_s = baseline.words[len(baseline.words) // 2].start
            assert middle_s is not None
            result = score_transformed(
                "gap", utterance, partial(insert_pause, round(middle_s * codec.SAMPLE_RATE))
            )
            if result.status == "scored":
                pause_rows.append(
                    (
                        any(pause.length_s > 1.3 for pause in result.pauses),
                        (get_delivery_scores(result) - get_delivery_scores(baseline))[
                            fluency_index
                        ],
                    )
                )
    is_detected, fluency_deltas = np.array(pause_rows).T
    print(
        f"1.5 s gap, n={len(pause_rows)}: found {is_detected.mean():.0%}, lowers fluency "
        f"{np.mean(fluency_deltas < 0):.0%}, by {-fluency_deltas.mean():.1f}"
    )


def measure_length_bias(context: BenchmarkContext) -> None:
    """Compare the scores of eight concatenated utterances with the mean of their separate scores."""
    joined_scores = []
    mean_scores = []
    for start_index in range(0, len(context.test_utterances), 100):
        group = context.test_utterances[start_index : start_index + 8]
        joined = context.score_segments(audio_samples.create_joined_sample(context, group).segments)
        results = [context.score_utterance(utterance) for utterance in group]
        if joined.status == "scored":
            joined_scores.append(get_delivery_scores(joined))
            mean_scores.append(
                np.mean(
                    [
                        get_delivery_scores(result)
                        for result in results
                        if result.status == "scored"
                    ],
                    axis=0,
                )
            )
    bias = np.subtract(joined_scores, mean_scores).mean(axis=0)
    correlations = [
        round(compute_pearson(joined_column, mean_column), 2)
        for joined_column, mean_column in zip(
            np.transpose(joined_scores), np.transpose(mean_scores), strict=True
        )
    ]
    print(
        f"n={len(joined_scores)}: long minus short in {DELIVERY_DIMENSIONS}: {bias.round(1)}, "
        f"r = {correlations}"
    )


def measure_rejections(context: BenchmarkContext) -> None:
    def get_rejection_reason(key: str, load_audio: Callable[[], Floats]) -> str | None:
        return context.score_segments(context.encode_recording(key, load_audio)).reason

    utterances = sample_utterances(context)
    for degradation, snr_range_db in audio_samples.DEGRADATION_SNRS_DB.items():
        reasons = [
            get_rejection_reason(
                f"test {degradation}/{utterance.name}",
                partial(audio_samples.degrade_audio, context, utterance, degradation),
            )
            for utterance in utterances
        ]
        print(degradation, snr_range_db, "dB:", dict(Counter(reasons)))
    reasons = [
        get_rejection_reason(f"noise/{path.stem}", partial(codec.decode_audio, path))
        for path in sorted((context.corpora_directory / "esc10").glob("*/*.ogg"))
    ]
    print("noise alone:", dict(Counter(reasons)))
    pairs = zip(context.test_utterances[::10], context.test_utterances[5::10], strict=True)
    reasons = [
        context.score_utterance(utterance, other_utterance.text).reason
        for utterance, other_utterance in pairs
    ]
    print("another sentence's text:", dict(Counter(reasons)))


def measure_phone_substitutions(context: BenchmarkContext) -> None:
    """Measure the drop in phone scores when a held-out voice says /s/ for /θ/ and /d/ for /ð/."""
    substituted_drops: list[int] = []
    neighbor_drops: list[int] = []
    utterances = [utterance for utterance in context.test_utterances if "th" in utterance.text]
    for utterance in utterances[::25]:
        ipa = pronunciation_dictionary.phonemize_text(f"{utterance.text}.", "en-us")
        variants = {"right": ipa, "wrong": ipa.replace("θ", "s").replace("ð", "d")}
        recordings = (
            context.encode_recording(
                f"{key}/{utterance.name}",
                partial(context.speech_generator.synthesize_ipa, HELD_OUT_VOICE, variants[key]),
            )
            for key in variants
        )
        baseline, result = (
            context.score_segments(segments, utterance.text) for segments in recordings
        )
        for baseline_word, word in zip(baseline.words, result.words, strict=False):
            phones = [phone.phone for phone in baseline_word.phones]
            if {"TH", "DH"} & set(phones) and phones == [phone.phone for phone in word.phones]:
                for baseline_phone, phone in zip(baseline_word.phones, word.phones, strict=True):
                    drops = (
                        substituted_drops
                        if baseline_phone.phone in {"TH", "DH"}
                        else neighbor_drops
                    )
                    drops.append(baseline_phone.score - phone.score)
    for label, drops in (
        ("changed phones", substituted_drops),
        ("their words' other phones", neighbor_drops),
    ):
        print(
            f"{label}, n={len(drops)}: mean drop {np.mean(drops):.0f},",
            f"over 20 in {np.mean(np.greater(drops, 20)):.0%}",
        )


if __name__ == "__main__":
    run_benchmark(
        __doc__,
        {
            "agreement": measure_agreement,
            "robustness": measure_robustness,
            "length": measure_length_bias,
            "refusals": measure_rejections,
            "confusions": measure_phone_substitutions,
        },
    )
