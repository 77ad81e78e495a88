"""Synthesized speech and its visemes."""

from dataclasses import dataclass
from typing import Literal

from dialogue_flows.contracts import FrozenModel

Viseme = Literal["rest", "closed", "teeth", "narrow", "wide", "open", "round"]


class VisemeTrack(FrozenModel):
    """`shapes` has (start in seconds, viseme) pairs. Each viseme lasts until the next starts."""

    duration_s: float
    shapes: list[tuple[float, Viseme]]


@dataclass(frozen=True)
class SynthesizedSpeech:
    wav: bytes
    visemes: VisemeTrack
