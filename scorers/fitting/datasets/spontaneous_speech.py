"""Synthetic spontaneous speech: NICT JLE turns, with their own fillers, repairs and marked pauses.

The corpus has no audio, and marks only long pauses. So each sample's speed and short pauses are
drawn at random, with an assumed correlation to the speaker's rated level. The script records every
pause, which gives the detectors a ground truth.
"""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np
from numpy.random import Generator

from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import SAMPLE_RATE
from dialogue_flows.contracts import load_english
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.datasets.synthetic_speech import FILLER_IPA, SpeechGenerator
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.lexical.tokenization import FILLER, PAUSE

NATIVE_LEVEL = 5.5

# Assumptions. With this noise, speed and pause rate each correlate about .65 with the corpus's levels.
_HABIT_NOISE_LEVELS = 0.85
_HABIT_LEVELS = (-1.0, 1.5, 3.0, 4.5, 6.5)
_LENGTH_SCALES = (2.0, 1.55, 1.25, 1.0, 0.75)
_MID_CLAUSE_PAUSE_PROBABILITIES = (0.45, 0.24, 0.12, 0.05, 0.01)
_BOUNDARY_PAUSE_PROBABILITIES = (0.95, 0.85, 0.7, 0.55, 0.4)
_MEDIAN_PAUSES_S = (1.0, 0.75, 0.6, 0.5, 0.42)
_MIN_PAUSE_S = 0.3
_MARKED_PAUSE_RANGE_S = (1.5, 3.0)
_TRIM_AMPLITUDE = 0.02
_NOISE_AMPLITUDE = 0.002

type EventKind = Literal["words", "filler", "boundary_pause", "mid_clause_pause"]


@dataclass(frozen=True)
class SpeechEvent:
    kind: EventKind
    text: str
    start_s: float
    end_s: float


def get_level(interview: Interview) -> float:
    return NATIVE_LEVEL if interview.level is None else interview.level


def sample_tokens(interview: Interview, word_count: int, rng: Generator) -> list[str]:
    """Return `word_count` words from the start of a turn, with their markers.

    A turn that is too short continues with the next ones.
    """
    turns = [
        tokens
        for exchange in interview.exchanges
        # The first stage is greetings.
        if exchange.stage > 1 or interview.level is None
        if len(tokens := re.findall(r"\.\.\.|\w[\w'-]*(?:[,?!]|\.(?!\.))?", exchange.answer)) > 3
    ]
    lengths = np.array([len(tokens) for tokens in turns])
    start = rng.choice(len(turns), p=lengths / lengths.sum())
    sampled: list[str] = []
    for token in (token for tokens in turns[start:] + turns[:start] for token in tokens):
        sampled.append(token)
        word_count -= token != PAUSE and normalize_word(token) != FILLER
        if not word_count:
            break
    return sampled


def _plan_events(tokens: list[str], level: float, rng: Generator) -> list[tuple[EventKind, str]]:
    """Group `tokens` into runs of words, fillers and pauses. A marked pause has the text `PAUSE`."""
    is_word = [token != PAUSE and normalize_word(token) != FILLER for token in tokens]
    word_indexes = np.flatnonzero(is_word).tolist()
    events: list[tuple[EventKind, str]] = [("words", tokens[word_indexes[0]])]
    for previous_index, index in pairwise(word_indexes):
        is_boundary = (
            tokens[previous_index][-1] in ".,?!"
            or normalize_word(tokens[index]) in load_english().clause_openers
        )
        pause_kind: EventKind = "boundary_pause" if is_boundary else "mid_clause_pause"
        rates = _BOUNDARY_PAUSE_PROBABILITIES if is_boundary else _MID_CLAUSE_PAUSE_PROBABILITIES
        probability = np.interp(level, _HABIT_LEVELS, rates)
        for marker in [*tokens[previous_index + 1 : index], ""]:
            is_paused = events[-1][0] == pause_kind
            if marker == PAUSE and not is_paused:
                events.append((pause_kind, PAUSE))
            elif not is_paused and rng.random() < probability:
                events.append((pause_kind, ""))
            if marker not in {PAUSE, ""}:
                events.append(("filler", FILLER))
        if events[-1][0] == "words":
            events.append(("words", f"{events.pop()[1]} {tokens[index]}"))
        else:
            events.append(("words", tokens[index]))
    return events


def synthesize_turn(
    generator: SpeechGenerator, voice_name: str, tokens: list[str], level: float, rng: Generator
) -> tuple[Floats, list[SpeechEvent]]:
    """Speak `tokens` as a speaker of `level` might. Return the audio and the events in it."""
    speed_level, pause_level = level + rng.normal(0, _HABIT_NOISE_LEVELS, 2)
    # Resampling changes the voice's pitch and size, and also its speed.
    source_rate = int(rng.integers(15, 19)) * 1000
    speedup = source_rate / SAMPLE_RATE
    length_scale = float(np.interp(speed_level, _HABIT_LEVELS, _LENGTH_SCALES)) * speedup
    median_pause_s = np.interp(pause_level, _HABIT_LEVELS, _MEDIAN_PAUSES_S)
    clips = [np.zeros(SAMPLE_RATE // 4, np.float32)]
    events = []
    for kind, text in _plan_events(tokens, pause_level, rng):
        if kind == "words":
            ipa = generator.phonemize_text(voice_name, text)
            clip = generator.synthesize_ipa(voice_name, ipa, length_scale)
        elif kind == "filler":
            ipa = f"{rng.choice(FILLER_IPA)},"
            clip = 0.6 * generator.synthesize_ipa(voice_name, ipa, rng.uniform(1.2, 3.0))
        else:
            unmarked_s = max(_MIN_PAUSE_S, median_pause_s * rng.lognormal(0, 0.4))
            pause_s = rng.uniform(*_MARKED_PAUSE_RANGE_S) if text else unmarked_s
            clip = np.zeros(round(pause_s * SAMPLE_RATE), np.float32)
        if len(loud_indexes := np.flatnonzero(np.abs(clip) > _TRIM_AMPLITUDE)):
            clip = codec.resample(clip[loud_indexes[0] : loud_indexes[-1] + 1], source_rate)
        start_s = sum(map(len, clips)) / SAMPLE_RATE
        events.append(SpeechEvent(kind, text, start_s, start_s + len(clip) / SAMPLE_RATE))
        clips.append(clip)
    samples = np.concatenate([*clips, clips[0]])
    return (samples + rng.normal(0, _NOISE_AMPLITUDE, len(samples))).astype(np.float32), events
