"""Forced alignment: the Viterbi path of known words through the phone head's posteriors.

The graph alternates gap states with one chain of phone states per pronunciation of a word. A gap
state absorbs silence, fillers and, with a penalty, speech that belongs to none of the words.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from asr_adapters.arrays import Floats
from scorers.lexical.pronunciation_dictionary import PHONES, Pronunciation, strip_stress
from scorers.speech.phone_head import BLANK, FILLER, SYMBOL_INDEX, WRONG

_UNALIGNED_SPEECH_COST = 3.0
_MISSING_PHONE_COST = 12.0
_SECONDARY_VARIANT_COST = 0.5
_SKIP_COST_PER_PHONE = 4.0
# Any word can be skipped at this cost, so a path exists even if the audio is too short.
_FORCED_SKIP_COST = 1000.0
_GAP = FILLER


@dataclass(frozen=True)
class WordAlignment:
    """A word's selected pronunciation, and the half-open frame range of each phone's CTC peak."""

    phones: Pronunciation
    frames: list[tuple[int, int]]


@dataclass
class _Graph:
    columns: list[int] = field(default_factory=list)
    arcs: list[list[tuple[int, float]]] = field(default_factory=list)
    word_by_state: dict[int, tuple[int, Pronunciation]] = field(default_factory=dict)

    def add_state(self, column: int, sources: list[tuple[int, float]]) -> int:
        state = len(self.columns)
        self.columns.append(column)
        self.arcs.append([(state, 0.0), *sources])
        return state


def align_words(
    log_probabilities: Floats,
    words: Sequence[Sequence[Pronunciation]],
    optional_indices: frozenset[int] = frozenset(),
) -> list[WordAlignment | None]:
    """Align each of `words`. A skipped word, normally one in `optional_indices`, yields `None`."""
    graph = _Graph()
    end_states = [graph.add_state(_GAP, [])]
    for index, variants in enumerate(words):
        if variants:
            skip_cost = (
                _SKIP_COST_PER_PHONE * len(variants[0])
                if index in optional_indices
                else _FORCED_SKIP_COST
            )
            final_states = [
                _add_chain(graph, end_states, index, *variant) for variant in enumerate(variants)
            ]
            end_states = [
                graph.add_state(
                    _GAP, [(end_states[0], skip_cost), *((state, 0.0) for state in final_states)]
                ),
                *final_states,
            ]

    emissions = np.maximum(
        np.logaddexp(log_probabilities, log_probabilities[:, [WRONG]]), -_MISSING_PHONE_COST
    )
    unaligned_scores = log_probabilities[:, : len(PHONES) + 1].max(axis=1) - _UNALIGNED_SPEECH_COST
    emissions[:, BLANK] = np.maximum(log_probabilities[:, BLANK], unaligned_scores - 1)
    emissions[:, _GAP] = np.maximum(
        log_probabilities[:, [BLANK, FILLER]].max(axis=1), unaligned_scores
    )

    alignments: list[WordAlignment | None] = [None] * len(words)
    previous_state = -1
    for frame, state in enumerate(_find_viterbi_path(graph, emissions, end_states)):
        if state in graph.word_by_state:
            index, phones = graph.word_by_state[state]
            alignment = alignments[index] = alignments[index] or WordAlignment(phones, [])
            start = alignment.frames.pop()[0] if state == previous_state else frame
            alignment.frames.append((start, frame + 1))
        previous_state = state
    return alignments


def _add_chain(
    graph: _Graph, end_states: list[int], word_index: int, variant_index: int, phones: Pronunciation
) -> int:
    sources = [
        (end_state, _SECONDARY_VARIANT_COST if variant_index else 0.0) for end_state in end_states
    ]
    for index, phone in enumerate(strip_stress(phones)):
        state = graph.add_state(SYMBOL_INDEX[phone], sources)
        graph.word_by_state[state] = (word_index, phones)
        if index < len(phones) - 1:
            sources = [(state, 0.0), (graph.add_state(BLANK, [(state, 0.0)]), 0.0)]
    return state


def _find_viterbi_path(graph: _Graph, emissions: Floats, end_states: list[int]) -> list[int]:
    state_count = len(graph.columns)
    max_arc_count = max(map(len, graph.arcs))
    sources = np.zeros((state_count, max_arc_count), np.intp)
    costs = np.full((state_count, max_arc_count), np.inf)
    for state, arcs in enumerate(graph.arcs):
        sources[state, : len(arcs)], costs[state, : len(arcs)] = zip(*arcs, strict=True)
    states = np.arange(state_count)
    columns = np.array(graph.columns)
    scores = np.where(states == 0, 0.0, -np.inf)
    backpointers = np.empty((len(emissions), state_count), np.int8)
    for frame, emission in enumerate(emissions):
        candidates = scores[sources] - costs
        backpointers[frame] = best_arcs = candidates.argmax(axis=1)
        scores = candidates[states, best_arcs] + emission[columns]
    state = max(end_states, key=lambda end_state: scores[end_state])
    if not np.isfinite(scores[state]):
        return []
    path = []
    for frame_backpointers in backpointers[::-1]:
        path.append(state)
        state = int(sources[state, frame_backpointers[state]])
    return path[::-1]
