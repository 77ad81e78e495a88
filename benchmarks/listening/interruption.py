"""Measures what interrupts a question: learners' speech, and echo, noise and other talkers.

The browser's probing is simulated, without its echo cancellation. The rooms are simulated too.
"""

import argparse
import io
from pathlib import Path

import numpy as np

from agent.engine.tts.piper import PiperSynthesizer
from agent.session.audio.echo_detection import find_interruption_onset_s
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from scorers.fitting.datasets.augmentation import (
    NoiseAugmenter,
    add_reverberation,
    compute_active_rms,
)
from scorers.fitting.datasets.speechocean762 import read_split

QUESTION = "Tell me about the place where you live. What do you like most about it, and why?"
TRIAL_COUNT = 30
ONSET_S = 1.0
# These match web_client/static/interruption.js.
FRAME_SAMPLES = 800
PROBE_FRAMES = 36
PROBE_INTERVAL_FRAMES = 4
RECENT_FRAMES = 8
NEAR_MARGIN_DB = 9


def compute_levels_db(samples: Floats) -> Floats:
    frames = samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)
    return np.asarray(10 * np.log10(np.square(frames).mean(axis=1) + 1e-12))


def simulate_probes(
    recorded: Floats, played: Floats, speech_db: float
) -> tuple[float, float] | None:
    """Return the times of the first accepted probe and of its onset, in seconds."""
    is_near = compute_levels_db(recorded) > speech_db - NEAR_MARGIN_DB
    for end in range(RECENT_FRAMES, len(is_near), PROBE_INTERVAL_FRAMES):
        if is_near[end - RECENT_FRAMES : end].sum() >= 2:
            start_index = max(0, end - PROBE_FRAMES) * FRAME_SAMPLES
            probe = recorded[start_index : end * FRAME_SAMPLES]
            if (onset_s := find_interruption_onset_s(probe, speech_db, lambda: played)) is not None:
                return end * FRAME_SAMPLES / SAMPLE_RATE, start_index / SAMPLE_RATE + onset_s
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--split", default="test")
    arguments = parser.parse_args()
    utterances = read_split(arguments.corpora / "speechocean762", arguments.split)
    esc10_directory = arguments.corpora / "esc10"
    augmenter = NoiseAugmenter(esc10_directory, [utterance.audio_path for utterance in utterances])
    wav = PiperSynthesizer("en_US-ljspeech-medium").synthesize(QUESTION).wav
    played = codec.decode_audio(io.BytesIO(wav))
    rng = np.random.default_rng(0)

    def place_audio(samples: Floats, level_db: float, start_s: float = 0) -> Floats:
        gain = 0.05 * 10 ** (level_db / 20) / compute_active_rms(samples)
        return np.pad(samples * gain, (round(start_s * SAMPLE_RATE), len(played)))[: len(played)]

    def generate_source(kind: str, level_db: float) -> Floats:
        if kind == "echo":
            return place_audio(add_reverberation(played, rng), level_db, rng.uniform(0.05, 0.4))
        if kind in {"one talker", "six talkers"}:
            voices = [augmenter.sample_voice(rng) for _ in range(1 if kind == "one talker" else 6)]
            tracks = [np.resize(voice, len(played)) / compute_active_rms(voice) for voice in voices]
            return place_audio(add_reverberation(np.sum(tracks, axis=0), rng), level_db)
        paths = sorted(
            esc10_directory.glob("person_sneeze/*.ogg" if kind == "sneeze" else "*/*.ogg")
        )
        return place_audio(codec.decode_audio(paths[rng.integers(len(paths))]), level_db)

    conditions = [
        *((True, "echo", level_db) for level_db in (-40, -20, -10)),
        (True, "six talkers", -15),
        *((False, "echo", level_db) for level_db in (-10, 0)),
        (False, "sneeze", 0),
        (False, "any noise", 0),
        *((False, kind, db) for kind in ("one talker", "six talkers") for db in (-15, -10)),
    ]
    for has_learner, kind, level_db in conditions:
        detections = []
        for _ in range(TRIAL_COUNT):
            learner = place_audio(augmenter.sample_voice(rng), 0, ONSET_S)
            levels_db = compute_levels_db(learner)
            speech_db = float(np.quantile(levels_db[levels_db > levels_db.max() - 18], 0.9))
            recorded = generate_source(kind, level_db) + has_learner * learner
            if detection := simulate_probes(recorded.astype(np.float32), played, speech_db):
                detections.append(detection)
        summary = f"{len(detections)} of {TRIAL_COUNT} interrupt"
        if has_learner and detections:
            detected_s, onsets_s = np.transpose(detections) - ONSET_S
            summary += f", after a median {np.median(detected_s):.2f} s"
            summary += f", {np.sum(onsets_s <= 0)} with the first syllable"
        print(f"{'learner and ' * has_learner}{kind} at {level_db} dB: {summary}", flush=True)


if __name__ == "__main__":
    main()
