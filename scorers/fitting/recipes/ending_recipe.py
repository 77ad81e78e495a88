"""Fits the lexical end-of-turn classifier on NICT JLE: turn ends against pauses within turns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from dialogue_flows.contracts import load_english
from scorers.calibration.cross_validation import Numbers, assign_folds, predict_out_of_fold
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.fitting_context import FittingContext
from scorers.lexical.tokenization import FILLER, PAUSE, filter_words, tokenize
from scorers.models import weight_files
from scorers.speech import end_of_turn


@dataclass(frozen=True)
class SilenceExample:
    interview: Interview
    turn_index: int
    preceding_tokens: list[str]
    is_end: bool


def extract_silences(interviews: Sequence[Interview]) -> Iterator[SilenceExample]:
    """Yield each pause within a learner's turn, and each turn's end."""
    for interview in interviews:
        for turn_index, exchange in enumerate(interview.exchanges):
            tokens = tokenize(exchange.answer, load_english())
            if not filter_words(tokens):
                continue
            last_word_index = max(
                index for index, token in enumerate(tokens) if token not in {FILLER, PAUSE}
            )
            for index in range(1, last_word_index):
                if tokens[index] == PAUSE and tokens[index - 1] != PAUSE:
                    yield SilenceExample(interview, turn_index, tokens[:index], False)
            yield SilenceExample(
                interview, turn_index, tokens[: -1 if tokens[-1] == PAUSE else None], True
            )


def run_recipe(context: FittingContext) -> None:
    examples = list(
        extract_silences(
            [interview for interview in context.load_interviews() if not interview.is_test]
        )
    )
    vectorizer = CountVectorizer(analyzer=end_of_turn.extract_cues, min_df=5, binary=True)
    rows = vectorizer.fit_transform([example.preceding_tokens for example in examples])
    labels = np.array([example.is_end for example in examples])

    def fit_model(train_indexes: Numbers) -> LogisticRegression:
        model = LogisticRegression(alpha=1 / 0.3, class_weight="balanced", max_iter=1000)
        return model.fit(rows[train_indexes], labels[train_indexes])

    folds = assign_folds([example.interview.name for example in examples], 5)
    logits = predict_out_of_fold(
        folds,
        lambda train_indexes, test_indexes: fit_model(train_indexes).decision_function(
            rows[test_indexes]
        ),
    )
    print(f"Ends against pauses, out of fold: AUC = {roc_auc_score(labels, logits):.3f}")
    model = fit_model(np.arange(len(labels)))
    arrays = {
        "cues": vectorizer.get_feature_names_out().astype(str),
        "slopes": model.coef_[0].astype(np.float16),
        "intercept": model.intercept_[0],
    }
    weight_files.save_weights("ending", weight_files.NO_ENCODER, arrays)
