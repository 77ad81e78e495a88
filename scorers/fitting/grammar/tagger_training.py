"""Trains the error tagger: a low-rank adapter for the encoder's upper layers, and a head.

It learns from injected errors, and then from annotated ones. Each later pass is split among several
runs whose weights are averaged, because a single run is overconfident.
"""

import copy
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoModel

from asr_adapters.terminal import track_progress

_RANK = 32
_ADAPTED_LAYER_COUNT = 9
_BATCH_TOKEN_COUNT = 512
_AVERAGED_RUN_COUNT = 2
_PAD_ID = 1


@dataclass(frozen=True)
class Example:
    """`labels` holds each word's operation and insertion."""

    token_ids: list[int]
    word_starts: list[int]
    labels: Sequence[tuple[int, int]]


class ExampleEncoder:
    def __init__(self, model_directory: Path) -> None:
        tokenizer = Tokenizer.from_file(str(model_directory / "tokenizer.json"))
        self._start_id, self._end_id = tokenizer.encode("").ids
        self._encode_word = cache(lambda word: tokenizer.encode(word, add_special_tokens=False).ids)

    def encode_example(
        self, context: Sequence[str], words: Sequence[str], labels: Sequence[tuple[int, int]]
    ) -> Example:
        token_ids = [self._start_id]
        word_starts = []
        for index, word in enumerate([*context, *words]):
            word_starts.append(len(token_ids))
            token_ids += self._encode_word(f" {word}" if index else word)
        return Example([*token_ids, self._end_id], word_starts[len(context) :], labels)


class AdaptedLinear(nn.Module):  # type: ignore[misc]
    """A frozen layer whose weight has the update `up @ down`."""

    def __init__(self, frozen: nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(_RANK, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, _RANK))

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = self.frozen(inputs) + inputs @ self.down.T @ self.up.T
        return outputs


class Tagger(nn.Module):  # type: ignore[misc]
    def __init__(self, directory: Path, label_counts: tuple[int, int]) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(directory, add_pooling_layer=False).float()
        self.encoder.requires_grad_(False)
        for block in self.encoder.encoder.layer[-_ADAPTED_LAYER_COUNT:]:
            for name, layer in list(block.named_modules()):
                if isinstance(layer, nn.Linear):
                    block.set_submodule(name, AdaptedLinear(layer))
        self._label_counts = list(label_counts)
        self.head = nn.Linear(self.encoder.config.hidden_size, sum(label_counts))
        # Nearly every word has the first label of each head.
        self.head.bias.data[[0, label_counts[0]]] = 8.0

    def forward(self, batch: Sequence[Example]) -> list[torch.Tensor]:
        """Return each head's log probabilities, with one row for each word of `batch`."""
        length = max(len(example.token_ids) for example in batch)
        token_ids = np.full((len(batch), length), _PAD_ID)
        rows: list[int] = []
        for index, example in enumerate(batch):
            token_ids[index, : len(example.token_ids)] = example.token_ids
            rows += [index * length + start for start in example.word_starts]
        inputs = torch.from_numpy(token_ids)
        states = self.encoder(inputs, attention_mask=inputs != _PAD_ID).last_hidden_state
        logits = self.head(states.flatten(0, 1)[rows])
        return [part.log_softmax(-1) for part in logits.split(self._label_counts, -1)]


def _group_by_length(examples: Sequence[Example]) -> Iterator[list[int]]:
    batch: list[int] = []
    order = sorted(range(len(examples)), key=lambda index: len(examples[index].token_ids))
    for index in order:
        if batch and len(examples[index].token_ids) * (len(batch) + 1) > _BATCH_TOKEN_COUNT:
            yield batch
            batch = []
        batch.append(index)
    yield batch


def train_epoch(
    tagger: Tagger, examples: Sequence[Example], learning_rate: float, seed: int = 0
) -> Tagger:
    """Return a trained copy of `tagger`."""
    tagger = copy.deepcopy(tagger)
    tagger.train()
    torch.manual_seed(seed)
    shuffler = random.Random(seed)
    shuffled = shuffler.sample(list(examples), len(examples))
    batches = [[shuffled[index] for index in group] for group in _group_by_length(shuffled)]
    shuffler.shuffle(batches)
    parameters = [parameter for parameter in tagger.parameters() if parameter.requires_grad]
    optimizer = torch.optim.AdamW(parameters, learning_rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min(15 * (step + 1) / len(batches), 1 - step / len(batches))
    )
    for batch in track_progress(batches, "Training the tagger"):
        labels = torch.tensor([label for example in batch for label in example.labels])
        head_losses = [
            nn.functional.nll_loss(log_probabilities, labels[:, head], reduction="sum")
            for head, log_probabilities in enumerate(tagger(batch))
        ]
        # A constant divisor gives the words of short and long examples the same weight.
        (torch.stack(head_losses).sum() / _BATCH_TOKEN_COUNT).backward()
        nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    tagger.eval()
    return tagger


def train_tagger(
    tagger: Tagger,
    synthetic: Sequence[Example],
    first_epoch: Sequence[Example],
    *later_epochs: Sequence[Example],
) -> Tagger:
    tagger = train_epoch(train_epoch(tagger, synthetic, 1.5e-3), first_epoch, 1e-3)
    for examples in later_epochs:
        states = [
            train_epoch(tagger, examples[seed::_AVERAGED_RUN_COUNT], 6e-4, seed).state_dict()
            for seed in range(_AVERAGED_RUN_COUNT)
        ]
        tagger.load_state_dict(
            {name: torch.stack([state[name] for state in states]).mean(0) for name in states[0]}
        )
    return tagger


def export_tagger(tagger: Tagger) -> tuple[dict[str, NDArray[Any]], dict[str, NDArray[Any]]]:
    """Return the adapter's factors by the name of the weight that they update, and the head."""
    adapter = {
        ".weight.".join(name.rsplit(".", 1)): tensor.half().numpy()
        for name, tensor in tagger.encoder.state_dict().items()
        if name.endswith((".up", ".down"))
    }
    head = {name: tensor.half().numpy() for name, tensor in tagger.head.state_dict().items()}
    return adapter, head
