"""A text classifier that is fitted on a language pack's examples when they change."""

import hashlib
import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass

import numpy as np
from filelock import FileLock
from scipy.sparse import csr_array
from scipy.special import softmax

from asr_adapters.arrays import Floats
from asr_adapters.atomic_write import write_atomically
from asr_adapters.models.model_store import get_models_directory

_MAX_SPARSE_DENSITY = 0.1


@dataclass(frozen=True)
class ExampleClassifier:
    """Multinomial logistic regression on `extract_features`."""

    extract_features: Callable[[str], Floats]
    labels: Sequence[str]
    weights: Floats
    intercepts: Floats

    def predict_probabilities(self, text: str) -> dict[str, float]:
        logits = self.weights @ self.extract_features(text) + self.intercepts
        return dict(zip(self.labels, map(float, softmax(logits)), strict=True))


def load_classifier(
    examples: Mapping[str, Sequence[str]],
    extract_features: Callable[[str], Floats],
    feature_version: str,
    inverse_penalty: float,
) -> ExampleClassifier:
    """Fit on `examples`, which has at least three labels, or load that fit from the disk cache.

    `feature_version` must change whenever the output of `extract_features` does.
    """
    labels = sorted(examples)
    key = repr((feature_version, inverse_penalty, [(name, examples[name]) for name in labels]))
    path = get_models_directory() / "classifiers" / hashlib.sha256(key.encode()).hexdigest()[:32]
    with ExitStack() as stack:
        # A read-only model directory only costs another fit at the next start.
        with suppress(OSError):
            if not path.is_file():
                # Processes that start together wait for one fit.
                stack.enter_context(FileLock(path.with_suffix(".lock")))
        if path.is_file():
            with np.load(path) as arrays:
                return ExampleClassifier(extract_features, labels, **arrays)
        classifier = _fit_classifier(examples, extract_features, inverse_penalty)
        content = io.BytesIO()
        np.savez(content, weights=classifier.weights, intercepts=classifier.intercepts)
        with suppress(OSError):
            write_atomically(path, content.getvalue())
        return classifier


def _fit_classifier(
    examples: Mapping[str, Sequence[str]],
    extract_features: Callable[[str], Floats],
    inverse_penalty: float,
) -> ExampleClassifier:
    from sklearn.linear_model import LogisticRegression
    from threadpoolctl import threadpool_limits

    labels = sorted(examples)
    rows = np.array([extract_features(text) for name in labels for text in examples[name]])
    # Hashed n-grams are mostly zeros, and a sparse matrix of them fits several times faster.
    is_sparse = np.count_nonzero(rows) < _MAX_SPARSE_DENSITY * rows.size
    targets = [name for name in labels for _ in examples[name]]
    model = LogisticRegression(alpha=1 / inverse_penalty, max_iter=500)
    # The solver's products are small, so more BLAS threads only spin.
    with threadpool_limits(1, "blas"):
        model.fit(csr_array(rows) if is_sparse else rows, targets)
    weights = model.coef_.astype(np.float32)
    return ExampleClassifier(extract_features, labels, weights, model.intercept_.astype(np.float32))
