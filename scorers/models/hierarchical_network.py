"""A sequence model over the phones, the words and the whole of a speech segment.

Convolutions over phones are pooled into words, and convolutions over words into the segment. Each
level has an output, so the many phone and word ratings regularize the few sentence ratings. All
pooling is by mean, so that length is not an input.

Like `neural_network.forward`, `forward` uses only operators common to NumPy and torch.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from asr_adapters.arrays import Floats
from scorers.models.neural_network import apply_relu
from scorers.models.weight_files import Arrays, extract_arrays

# The network's outputs are deviations from a typical rating, on the scale from 0 to 1.
_OUTPUT_OFFSET = 0.85
_OUTPUT_SCALE = 0.2


class SegmentRows(NamedTuple):
    """The features of one segment. `phone_counts` has the number of phones in each word."""

    phone_rows: Floats
    word_rows: Floats
    phone_counts: NDArray[np.int_]


class Batch(NamedTuple):
    """Concatenated segments. A pooling matrix has one row per group, which averages its members."""

    phone_rows: Any
    word_rows: Any
    phone_neighbors: Any
    word_neighbors: Any
    phones_to_words: Any
    phones_to_segments: Any
    words_to_segments: Any
    segment_indexes: Any


class Outputs(NamedTuple):
    phones: Any
    words: Any
    segments: Any


def _find_neighbors(group_sizes: NDArray[np.int_]) -> NDArray[np.int_]:
    """Return the indexes of each item's predecessor, itself and its successor, within its group."""
    ends = np.repeat(np.cumsum(group_sizes), group_sizes)
    indexes = np.arange(len(ends))[:, None] + [-1, 0, 1]
    return np.clip(
        indexes, (ends - np.repeat(group_sizes, group_sizes))[:, None], ends[:, None] - 1
    )


def _build_pooling_matrix(group_sizes: NDArray[np.int_]) -> Floats:
    return np.repeat(np.diag(1 / group_sizes).astype(np.float32), group_sizes, axis=1)


def build_batch(scaling: Mapping[str, Any], segments: Sequence[SegmentRows]) -> Batch:
    phone_rows, word_rows, phones_per_word = map(np.concatenate, zip(*segments, strict=True))
    phones_per_segment = np.array([len(segment.phone_rows) for segment in segments])
    words_per_segment = np.array([len(segment.word_rows) for segment in segments])
    return Batch(
        (phone_rows - scaling["phone_center"]) / scaling["phone_scale"],
        (word_rows - scaling["word_center"]) / scaling["word_scale"],
        _find_neighbors(phones_per_segment),
        _find_neighbors(words_per_segment),
        _build_pooling_matrix(phones_per_word),
        _build_pooling_matrix(phones_per_segment),
        _build_pooling_matrix(words_per_segment),
        np.repeat(np.arange(len(segments)), words_per_segment),
    )


def list_layer_shapes(
    phone_width: int, word_width: int, hidden_width: int, output_count: int
) -> dict[str, tuple[int, int]]:
    """Return the input and output width of each layer of `forward`."""
    input_widths = {
        "phone_input": phone_width,
        "phone_convolution": 3 * hidden_width,
        "word_input": word_width,
        "word_convolution": 3 * hidden_width,
    } | dict.fromkeys(
        ("word_phones", "word_context", "segment_phones", "segment_words"), hidden_width
    )
    output_widths = {"phone_output": 1, "word_output": 1, "segment_output": output_count}
    return {name: (width, hidden_width) for name, width in input_widths.items()} | {
        name: (hidden_width, width) for name, width in output_widths.items()
    }


def forward(
    weights: Mapping[str, Any], batch: Batch, dropout: Callable[[Any], Any] = lambda rows: rows
) -> Outputs:
    def apply_layer(name: str, rows: Any) -> Any:
        return rows @ weights[f"{name}_kernel"] + weights[f"{name}_bias"]

    def convolve(name: str, rows: Any, neighbors: Any) -> Any:
        return apply_layer(name, dropout(rows)[neighbors].reshape(len(rows), -1))

    def pool(name: str, pooling_matrix: Any, rows: Any) -> Any:
        return apply_layer(name, dropout(pooling_matrix @ rows))

    def predict_ratings(name: str, rows: Any) -> Any:
        return _OUTPUT_OFFSET + _OUTPUT_SCALE * apply_layer(name, rows)

    phones = apply_relu(apply_layer("phone_input", batch.phone_rows))
    phones = phones + apply_relu(convolve("phone_convolution", phones, batch.phone_neighbors))
    words = apply_relu(
        apply_layer("word_input", batch.word_rows)
        + pool("word_phones", batch.phones_to_words, phones)
    )
    context = pool("word_context", batch.words_to_segments, words)[batch.segment_indexes]
    words = words + apply_relu(convolve("word_convolution", words, batch.word_neighbors) + context)
    segments = apply_relu(
        pool("segment_phones", batch.phones_to_segments, phones)
        + pool("segment_words", batch.words_to_segments, words)
    )
    return Outputs(
        predict_ratings("phone_output", phones)[:, 0],
        predict_ratings("word_output", words)[:, 0],
        predict_ratings("segment_output", segments),
    )


class HierarchicalEnsemble:
    """The mean of networks that differ only in their seed, and share the scaling of their inputs."""

    def __init__(self, arrays: Arrays) -> None:
        self._scaling = arrays
        member_names = sorted({key.partition(".")[0] for key in arrays if "." in key})
        self._members = [extract_arrays(arrays, name) for name in member_names]

    def predict(self, segment: SegmentRows) -> Outputs:
        batch = build_batch(self._scaling, [segment])
        outputs = [forward(member, batch) for member in self._members]
        return Outputs(*(np.mean(arrays, axis=0) for arrays in zip(*outputs, strict=True)))
