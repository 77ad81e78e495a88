"""The form encoder's states of labeled words, from which the per-word heads are fitted."""

from collections.abc import Iterator, Sequence
from itertools import batched

import numpy as np

from asr_adapters.arrays import Floats
from asr_adapters.terminal import track_progress
from dialogue_flows.contracts import load_english
from scorers.calibration.cross_validation import Numbers
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.fitting.grammar.annotations import AnnotatedTurn, label_words
from scorers.fitting.grammar.training_turns import load_split
from scorers.fitting.spans.span_examples import SpanExampleGenerator
from scorers.fitting.transcript_samples import encode_window
from scorers.lexical.tokenization import tokenize_words
from scorers.text.grammar.edit_operations import REPARANDUM, WordEdit
from scorers.text.original_tokens import OriginalTokenFilter
from scorers.text.token_windows import WINDOW_WORD_COUNT

_SPAN_WINDOW_COUNT = 4500
_ERROR_WINDOWS_PER_SOURCE = 900

LabeledWindow = Sequence[tuple[str, int]]


def is_training_native(interview: Interview) -> bool:
    """Return whether the word classifier is fitted on a native speaker. Half are left for testing."""
    return not interview.is_test and int(interview.name[-1]) % 2 == 1


def _encode_windows(
    context: FittingContext, windows: Sequence[LabeledWindow]
) -> tuple[Floats, Numbers]:
    states = [
        encode_window(context, [word for word, _ in window])
        for window in track_progress(windows, "Encoding labeled words")
    ]
    return np.concatenate(states), np.array([label for window in windows for _, label in window])


def load_class_states(context: FittingContext) -> tuple[Floats, Numbers]:
    """Return a state and a `WordClass` for each word of the spliced windows."""

    def encode_examples() -> tuple[Floats, Numbers]:
        generator = SpanExampleGenerator(
            [interview for interview in context.load_interviews() if not interview.is_test],
            list(filter(is_training_native, context.load_interviews("Native"))),
            create_seeded_rng("spans"),
        )
        return _encode_windows(context, list(generator.generate_windows(_SPAN_WINDOW_COUNT)))

    return context.get_or_compute("word_classes", encode_examples)


def _iter_error_labels(turns: Sequence[AnnotatedTurn]) -> Iterator[tuple[str, int]]:
    for turn in turns:
        edits = label_words(turn)
        tokens = tokenize_words(
            ((word, index) for index, word in enumerate(turn.words)), load_english()
        )
        for text, index in OriginalTokenFilter(load_english()).filter_tokens(tokens).words:
            yield text, int(edits[index] not in {WordEdit(), WordEdit(REPARANDUM)})


def load_error_states(context: FittingContext) -> tuple[Floats, Numbers]:
    """Return a state for each annotated word, and whether the word needs a correction.

    Half of the words are model-written imitations of other first languages than Japanese.
    """

    def encode_examples() -> tuple[Floats, Numbers]:
        split = load_split(context, is_development=False)
        rng = create_seeded_rng("errors")
        windows: list[LabeledWindow] = []
        for turns in (split.learners, split.written):
            candidates = list(batched(_iter_error_labels(turns), WINDOW_WORD_COUNT, strict=False))
            indexes = rng.permutation(len(candidates))[:_ERROR_WINDOWS_PER_SOURCE]
            windows += [candidates[index] for index in indexes]
        return _encode_windows(context, windows)

    return context.get_or_compute("word_errors", encode_examples)
