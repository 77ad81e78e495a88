"""Measures endpointing and scoring of three concatenated test utterances in babble noise."""

from collections import Counter

import numpy as np
from numpy.random import Generator

from agent.session.endpointer import Endpointer
from agent.session.turn_state import TimeoutChosen, TurnPhase
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.segmentation import trim_silence
from asr_adapters.terminal import track_progress
from benchmarks.common import BenchmarkContext, run_benchmark
from dialogue_flows.authoring.flow_schema import Limits
from dialogue_flows.interview import silence_timeout
from scorers.fitting.datasets.augmentation import compute_active_rms
from scorers.fitting.fitting_context import create_seeded_rng
from scorers.scorer import Scorer, TurnContext
from scorers.speech.segment_analysis import SegmentAnalysis

SPEAKER_COUNT = 30
BACKGROUND_TALKER_COUNT = 6
LEADING_SILENCE_S = 2
TRAILING_SILENCE_S = 12


def generate_babble(context: BenchmarkContext, length: int, rng: Generator) -> Floats:
    """Return `length` samples of babble, mixed from training utterances with random gaps."""

    def generate_talker() -> Floats:
        clips = [context.augmenter.sample_voice(rng) for _ in range(8)]
        gap_lengths = rng.integers(1600, 12_800, len(clips))
        padded_clips = [
            np.pad(clip / compute_active_rms(clip), (0, gap_length))
            for clip, gap_length in zip(clips, gap_lengths, strict=True)
        ]
        return np.roll(np.resize(np.concatenate(padded_clips), length), rng.integers(length))

    babble: Floats = np.sum([generate_talker() for _ in range(BACKGROUND_TALKER_COUNT)], axis=0)
    return babble


def run_endpointer(scorer: Scorer, samples: Floats) -> tuple[Endpointer, list[SegmentAnalysis]]:
    """Process `samples` until the turn or the audio ends."""
    backend = scorer.backend
    endpointer = Endpointer(Limits())
    analyses = []
    endpointer.receive((samples / max(1, np.abs(samples).max())).astype(np.float32))
    while endpointer.can_advance:
        for closed in endpointer.advance():
            output = backend.encode(closed.segment)
            analyses.append(backend.analyze(output, backend.transcribe_batch([output])[0]))
        if endpointer.state.phase is TurnPhase.AWAITING_TIMEOUT:
            cues = scorer.compute_end_of_turn_cues(analyses)
            timeout_s = (
                silence_timeout.compute_silence_timeout_s(
                    cues.completion_log_odds, cues.pitch_change, "question", 2.5
                )
                if cues
                else 10
            )
            endpointer.apply_event(TimeoutChosen(timeout_s))
    return endpointer, analyses


def measure_turns_in_babble(context: BenchmarkContext) -> None:
    for snr_db in (5, 10):
        counts = Counter[str]()
        for start_index in track_progress(range(0, 40 * SPEAKER_COUNT, 40), f"{snr_db} dB"):
            speech = np.concatenate(
                [
                    trim_silence(codec.decode_audio(utterance.audio_path))
                    for utterance in context.test_utterances[start_index : start_index + 3]
                ]
            )
            samples = np.pad(
                speech, (LEADING_SILENCE_S * SAMPLE_RATE, TRAILING_SILENCE_S * SAMPLE_RATE)
            )
            babble = generate_babble(
                context, len(samples), create_seeded_rng(f"room/{start_index}")
            )
            babble *= compute_active_rms(speech) / compute_active_rms(babble) / 10 ** (snr_db / 20)
            endpointer, analyses = run_endpointer(context.scorer, samples + babble)
            end_s = LEADING_SILENCE_S + len(speech) / SAMPLE_RATE
            is_early = endpointer.duration_s < end_s
            counts[
                "cut off" if is_early else "ended" if endpointer.state.end_reason else "did not end"
            ] += 1
            result = context.scorer.score(analyses, TurnContext())
            counts[result.reason or "scored"] += 1
            counts["words"] += len(result.words)
            counts["words outside the speaker's time"] += sum(
                word.end < LEADING_SILENCE_S or word.start > end_s
                for word in result.words
                if word.start is not None and word.end is not None
            )
        print(f"{snr_db} dB: {dict(counts)}", flush=True)


if __name__ == "__main__":
    run_benchmark(__doc__, {"crowd": measure_turns_in_babble})
