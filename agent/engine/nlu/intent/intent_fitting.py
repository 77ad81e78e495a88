"""Trains intent_weights.npz on the English pack's examples and on NICT JLE training interviews.

Run `python -m agent.engine.nlu.intent.intent_fitting NICT_JLE/LearnerOriginal` after changing the
English pack's `intents.yaml`. It needs the `torch` extra.
"""

import argparse
import random
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from agent.engine.nlu.intent.intent_augmentation import ExampleAugmenter
from agent.engine.nlu.intent.intent_classifier import ANSWER, NAMED_TOPIC, group_examples
from agent.engine.nlu.intent.intent_network import MAX_INPUT_CHARACTERS, WEIGHTS_FILE
from agent.engine.nlu.intent.intent_tokens import join_tokens, split_sentences, split_words
from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE, Language
from dialogue_flows.language_pack import load_pack
from scorers.calibration.cross_validation import Numbers
from scorers.fitting.datasets.nict_jle import Exchange, read_directory
from scorers.fitting.trainers import train_network
from scorers.models.text_encoders import load_meaning_encoder
from scorers.models.weight_files import Arrays

_ROLE_PLAY_STAGE = 3
# The other exchanges remain for choosing thresholds.
_EXCHANGE_COUNT = 16000
# Short answers are most often mistaken for requests, so only they are taken from every exchange.
_MAX_SHORT_ANSWER_WORDS = 6
_LONG_ANSWER_STRIDE = 4
_MAX_ANSWER_WORDS = 20
# The corpus has no intent labels. A turn that matches this may be a request, and is not used.
_REQUEST_CUE_PATTERN = re.compile(
    r"\?|pardon|sorry|excuse|again|once more|one more|repeat|you mean|moment|let me|bye|see you"
    r"|(and|about) you|n't (know|remember|understand)|not sure|no idea|forg[eo]t|(i|you|to) say",
    re.IGNORECASE,
)
_HIDDEN_LAYERS = ((1, 160), (3, 160), (3, 160))
_PADDING_ROWS = sum(kernel_size // 2 for kernel_size, _ in _HIDDEN_LAYERS)


def read_training_exchanges(directory: Path) -> list[Exchange]:
    exchanges = [
        exchange
        for interview in read_directory(directory)
        if not interview.is_test
        for exchange in interview.exchanges
        if exchange.question and exchange.stage != _ROLE_PLAY_STAGE
    ]
    return random.Random(0).sample(exchanges, _EXCHANGE_COUNT)


def _list_real_answers(exchanges: Sequence[Exchange], language: Language) -> list[str]:
    """Return the start and the last sentence of each turn that is certainly an answer."""
    answers = []
    for index, exchange in enumerate(exchanges):
        words = split_words(exchange.answer, language)
        is_sampled = len(words) <= _MAX_SHORT_ANSWER_WORDS or index % _LONG_ANSWER_STRIDE == 0
        if words and is_sampled and not _REQUEST_CUE_PATTERN.search(exchange.answer):
            answers += [words[:_MAX_ANSWER_WORDS], split_sentences(words)[-1][:_MAX_ANSWER_WORDS]]
    return [*dict.fromkeys(map(join_tokens, answers))]


def build_training_rows(exchanges: Sequence[Exchange]) -> list[tuple[str, str]]:
    """Return distinct (label, text) pairs, with each text normalized as at inference."""
    pack = load_pack(ENGLISH_CODE)
    examples = pack.load_intent_examples()
    assert examples
    texts_by_label = group_examples(examples)
    answers = _list_real_answers(exchanges, pack.language)
    questions = [exchange.question for exchange in exchanges]
    augmenter = ExampleAugmenter(
        texts_by_label, [*examples.requests, NAMED_TOPIC], questions, answers
    )
    rows = [(label, text) for label, texts in texts_by_label.items() for text in texts]
    rows += [*augmenter.generate_examples(), *((ANSWER, text) for text in answers)]
    normalized_rows = (
        (label, join_tokens(split_words(text, pack.language))[:MAX_INPUT_CHARACTERS])
        for label, text in rows
    )
    return [row for row in dict.fromkeys(normalized_rows) if row[1]]


def fit_network(states: Sequence[Floats], targets: Sequence[int]) -> Arrays:
    """`states` has one matrix of word states per text, and `targets` its label's index."""
    scaling_rows = np.concatenate(states[::10], dtype=np.float32)
    # These rows are zero after standardization, like the padding of a single text.
    padding = np.tile(scaling_rows.mean(axis=0), (_PADDING_ROWS, 1))

    def compute_loss(forward: Callable[[Floats], torch.Tensor], batch: Numbers) -> torch.Tensor:
        batch_states = [states[index] for index in batch]
        outputs = forward(
            np.concatenate([part for rows in batch_states for part in (rows, padding)])
        )
        lengths = torch.tensor([len(rows) for rows in batch_states])
        starts = (lengths + _PADDING_ROWS).cumsum(0) - lengths - _PADDING_ROWS
        offsets = torch.arange(int(lengths.max()))
        is_word = (offsets < lengths[:, None])[..., None]
        indices = starts[:, None] + torch.minimum(offsets, lengths[:, None] - 1)
        max_outputs, mean_outputs = outputs[indices].chunk(2, dim=-1)
        logits = max_outputs.amax(dim=1) + (mean_outputs * is_word).sum(dim=1) / lengths[:, None]
        batch_targets = torch.tensor([targets[index] for index in batch])
        return torch.nn.functional.cross_entropy(logits, batch_targets, label_smoothing=0.02)

    layers = [*_HIDDEN_LAYERS, (1, 2 * (max(targets) + 1))]
    return train_network(
        scaling_rows, layers, compute_loss, len(states), epochs=4, batch_size=64, dropout=0.2
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="the learners' transcripts of NICT JLE")
    rows = build_training_rows(read_training_exchanges(parser.parse_args().directory))
    labels = sorted({label for label, _ in rows})
    encoder = load_meaning_encoder()
    weights = fit_network(
        [encoder.encode_words(text.split()).astype(np.float16) for _, text in rows],
        [labels.index(label) for label, _ in rows],
    )
    arrays: dict[str, Any] = {name: array.astype(np.float16) for name, array in weights.items()}
    np.savez_compressed(str(WEIGHTS_FILE), encoder=encoder.signature, labels=labels, **arrays)


if __name__ == "__main__":
    main()
