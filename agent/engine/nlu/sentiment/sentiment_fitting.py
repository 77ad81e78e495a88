"""Fits sentiment_weights.npz on the shipped packs' examples and on NICT JLE training interviews.

Examples alone give many false alarms on real, disfluent speech, so real answers are the negatives,
except for the windows that window_labels.yaml lists as bad news or as ambiguous. The corrector's
model-written turns add negatives with other subjects and first languages.
Run `python -m agent.engine.nlu.sentiment.sentiment_fitting NICT_JLE/LearnerOriginal` after changing a shipped
pack's sentiment examples or word classes.
"""

import argparse
import random
import zlib
from collections.abc import Callable, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from agent.engine.nlu.sentiment.sentiment_features import (
    WEIGHTS_FILE,
    WindowFeatureExtractor,
    get_model_name,
)
from agent.engine.nlu.sentiment.sentiment_resources import (
    BAD_NEWS_CLASSES,
    FIRST_PERSON_CLASSES,
    load_sentiment_resources,
)
from agent.engine.nlu.sentiment.sentiment_windows import normalize_text, split_windows
from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE, load_english
from dialogue_flows.language_pack import load_pack
from scorers.fitting.datasets.nict_jle import Exchange, read_directory
from scorers.fitting.grammar.written_errors import join_lines, parse_line, read_lines
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import (
    TextEncoder,
    load_meaning_encoder,
    load_multilingual_encoder,
)

_LANGUAGE_CODES = (ENGLISH_CODE, "fi", "sv")
# Stages 1 and 5 are free conversation; the others are pictures, role-plays and stories.
CONVERSATION_STAGES = (1, 5)
# Indices into `read_training_answers`. Development answers are reserved for choosing thresholds.
_DEVELOPMENT_INDICES = range(3000)
_CONVERSATION_DEVELOPMENT_INDICES = range(9000, 15000)
# From this index on, stages 2 to 4 supply only hard negatives, which bounds the fitting time.
_FIRST_MINED_INDEX = 9000
_HARM_CLASSES = frozenset({"violence", "abuse", "injury", "coercion", "fear", "life", "body"})
_WRITTEN_DEVELOPMENT_STRIDE = 8
_HARD_NEGATIVE_COUNT = 4500
_RANDOM_NEGATIVE_COUNT = 3000
_UNLABELED = "unlabeled"
_EXAMPLE_WEIGHT = 3.0
# A real answer with a word such as "died" is often bad news, so it is a weak negative.
_AMBIGUOUS_WEIGHT = 0.1
_INVERSE_PENALTY = 4.0
_CONNECTIVES = ("and", "but", "so", "because")
_OFTEN_OMITTED_WORDS = frozenset({"a", "the", "to", "is", "am"})


class _Row(NamedTuple):
    label: str
    window: str
    language_code: str = ENGLISH_CODE


def read_training_answers(directory: Path) -> list[Exchange]:
    """Return the answers of 3 to 300 words outside the held-out interviews, in a fixed random order."""
    exchanges = [
        exchange
        for interview in read_directory(directory)
        if not interview.is_test
        for exchange in interview.exchanges
        if 3 <= len(exchange.answer.split()) <= 300
    ]
    random.Random(0).shuffle(exchanges)
    return exchanges


def split_answers(exchanges: Sequence[Exchange]) -> tuple[list[Exchange], dict[int, Exchange]]:
    """Return the development answers, and the fitting answers by their index in `exchanges`."""
    fitting_answers = dict(enumerate(exchanges))
    development_answers = [
        fitting_answers.pop(index)
        for index, exchange in enumerate(exchanges)
        if index in _DEVELOPMENT_INDICES
        or (index in _CONVERSATION_DEVELOPMENT_INDICES and exchange.stage in CONVERSATION_STAGES)
    ]
    return development_answers, fitting_answers


def read_written_answers(is_development: bool) -> list[str]:
    """Return model-written answers of three sentences each. None is a disclosure; a few are sad."""
    lines = [
        line
        for index, line in enumerate(read_lines())
        if (index % _WRITTEN_DEVELOPMENT_STRIDE == 0) == is_development
    ]
    return [" ".join(parse_line(text).words) for text in join_lines(lines)]


@cache
def _load_label_by_checksum() -> dict[int, str]:
    path = files("agent.engine.nlu.sentiment") / "window_labels.yaml"
    checksums_by_label = yaml.safe_load(path.read_bytes())
    return {
        checksum: label for label, checksums in checksums_by_label.items() for checksum in checksums
    }


def find_labeled_windows(windows: Sequence[str]) -> dict[str, str]:
    """Return "sad" or "ambiguous" for each of `windows` that window_labels.yaml lists."""
    return {
        window: label
        for window in windows
        if (label := _load_label_by_checksum().get(zlib.crc32(window.encode())))
    }


def _is_hard_negative(word_classes: set[str]) -> bool:
    """Return whether a window with `word_classes` shares its vocabulary with disclosures."""
    if word_classes & BAD_NEWS_CLASSES or not word_classes & FIRST_PERSON_CLASSES:
        return False
    return bool(word_classes & (_HARM_CLASSES | {"me", "self"})) or (
        "negation" in word_classes and bool(word_classes & {"food", "home"})
    )


def _create_answer_rows(
    exchanges: Sequence[Exchange], extractor: WindowFeatureExtractor
) -> list[_Row]:
    rows = []
    for index, exchange in split_answers(exchanges)[1].items():
        windows = split_windows(exchange.answer, load_english())
        # Windows overlap, so the other windows of a labeled answer are not negatives.
        if labels := find_labeled_windows(windows):
            rows += [_Row(label, window) for window, label in labels.items() if label == "sad"]
            continue
        if index >= _FIRST_MINED_INDEX and exchange.stage not in CONVERSATION_STAGES:
            windows = [
                window for window in windows if _is_hard_negative(extractor.find_classes(window))
            ]
        rows += [_Row(_UNLABELED, window) for window in windows]
    rows += [
        _Row(_UNLABELED, window)
        for answer in read_written_answers(is_development=False)
        for window in split_windows(answer, load_english())
    ]
    return list(dict.fromkeys(rows))


def _load_example_rows(language_code: str) -> list[_Row]:
    pack = load_pack(language_code)
    return [
        _Row(label, normalize_text(text, pack.language), language_code)
        for label, texts in load_sentiment_resources(pack).examples
        for text in texts
    ]


def _augment_row(row: _Row, real_windows: Sequence[str]) -> _Row:
    """Join `row` to a fragment of real speech, so that a fluent style does not predict the label."""
    generator = random.Random(row.window)
    words = row.window.split()
    if generator.random() < 0.5:
        words = [word for word in words if word not in _OFTEN_OMITTED_WORDS]
    fragment = generator.choice(real_windows).split()[: generator.randint(1, 5)]
    words.insert(0, generator.choice(_CONNECTIVES))
    words = fragment + words if generator.random() < 0.5 else words + fragment
    return row._replace(window=" ".join(words))


def _create_extractors(encoder: TextEncoder) -> dict[str, WindowFeatureExtractor]:
    return {
        code: WindowFeatureExtractor(
            encoder, load_sentiment_resources(load_pack(code)).word_classes
        )
        for code in _LANGUAGE_CODES
    }


def _stack_features(rows: Sequence[_Row], extract_features: Callable[[_Row], Floats]) -> Any:
    return sparse.vstack([sparse.csr_array(extract_features(row)[None]) for row in rows], "csr")


def _fit_heads(rows: Sequence[_Row], features: Any, extractor: WindowFeatureExtractor) -> Floats:
    """Return a row for each field of `RiskLogits`: its weights, followed by its intercept."""
    labels = np.array([row.label for row in rows])
    row_weights = np.where(labels == _UNLABELED, 1.0, _EXAMPLE_WEIGHT)
    is_ambiguous = [
        row.label == _UNLABELED and bool(extractor.find_classes(row.window) & BAD_NEWS_CLASSES)
        for row in rows
    ]
    heads = []
    for targets, sample_weights in (
        (labels == "danger", row_weights),
        (
            np.isin(labels, ["danger", "sad"]),
            np.where(is_ambiguous, _AMBIGUOUS_WEIGHT, row_weights),
        ),
    ):
        # Scaling the sample weights is equivalent to dividing the L2 penalty.
        model = LogisticRegression(max_iter=500, tol=1e-5)
        model.fit(features, targets, sample_weight=sample_weights * _INVERSE_PENALTY)
        heads.append(np.append(model.coef_, model.intercept_))
    return np.array(heads, np.float32)


def _fit_verifier(
    rows: Sequence[_Row], extractor: WindowFeatureExtractor, entailment: EntailmentModel
) -> Floats:
    features = np.array(
        [extractor.extract_verifier_features(row.window, entailment) for row in rows]
    )
    # Standardize the hidden state to unit expected norm, and fold that back into the weights.
    state_size = features.shape[1] - len(extractor.extract_features(""))
    means = features.mean(axis=0)
    scales = np.ones_like(means)
    scales[-state_size:] = features[:, -state_size:].std(axis=0) * np.sqrt(state_size)
    heads = _fit_heads(rows, (features - means) / scales, extractor)
    heads[:, :-1] /= scales
    heads[:, -1] -= heads[:, :-1] @ means
    return heads


def fit_models(
    exchanges: Sequence[Exchange],
    english_encoder: TextEncoder,
    entailment: EntailmentModel,
    multilingual_encoder: TextEncoder,
) -> dict[str, Floats]:
    """Return the arrays of `WEIGHTS_FILE` by name."""
    extractor = _create_extractors(english_encoder)[ENGLISH_CODE]
    real_rows = _create_answer_rows(exchanges, extractor)
    negatives = [row for row in real_rows if row.label == _UNLABELED]
    real_windows = [row.window for row in negatives]
    examples = _load_example_rows(ENGLISH_CODE)
    examples += [
        _augment_row(row, real_windows) for row in examples if row.label in {"sad", "danger"}
    ]
    examples += [row for row in real_rows if row.label != _UNLABELED]
    rows = negatives + examples
    features = _stack_features(rows, lambda row: extractor.extract_features(row.window))
    screen = _fit_heads(rows, features, extractor)

    risks = (features[: len(negatives)] @ screen[:, :-1].T + screen[:, -1]).max(axis=1)
    hard_negatives = [negatives[index] for index in np.argsort(-risks)[:_HARD_NEGATIVE_COUNT]]
    verifier = _fit_verifier(examples + hard_negatives, extractor, entailment)

    extractors = _create_extractors(multilingual_encoder)
    rows = examples + hard_negatives + negatives[:_RANDOM_NEGATIVE_COUNT]
    rows += [row for code in _LANGUAGE_CODES[1:] for row in _load_example_rows(code)]
    features = _stack_features(
        rows, lambda row: extractors[row.language_code].extract_features(row.window)
    )
    return {
        get_model_name(english_encoder): screen,
        get_model_name(english_encoder, entailment): verifier,
        get_model_name(multilingual_encoder): _fit_heads(rows, features, extractor),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path, help="the learners' transcripts of NICT JLE")
    arrays = fit_models(
        read_training_answers(parser.parse_args().directory),
        load_meaning_encoder(),
        EntailmentModel(),
        load_multilingual_encoder(),
    )
    np.savez_compressed(str(WEIGHTS_FILE), allow_pickle=False, **arrays)


if __name__ == "__main__":
    main()
