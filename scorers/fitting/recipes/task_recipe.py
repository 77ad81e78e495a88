"""Fits the relevance classifier on NICT JLE: real question-answer pairs against mismatched ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from sklearn.metrics import roc_auc_score

from asr_adapters.terminal import track_progress
from dialogue_flows.contracts import load_english
from scorers.calibration.cross_validation import Numbers, assign_folds, predict_out_of_fold
from scorers.dimensions.generic_text_scorer import MIN_WORDS_FOR_TOPIC
from scorers.fitting.datasets.nict_jle import Interview
from scorers.fitting.fitting_context import FittingContext, create_seeded_rng
from scorers.fitting.trainers import fit_ridge, train_classifier
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.models import neural_network, weight_files
from scorers.models.weight_files import Arrays
from scorers.text import relevance
from scorers.text.original_tokens import OriginalTokenFilter

_PAIRS_PER_INTERVIEW = 12
_MIN_WORDS = 5
_EXPECTATION_PENALTY = 6000


@dataclass(frozen=True)
class QuestionAnswerPair:
    interview_name: str
    question: str
    answer_words: list[str]


def extract_pairs(interviews: Sequence[Interview]) -> list[QuestionAnswerPair]:
    """Sample pairs from `interviews` whose question and answer have at least `_MIN_WORDS` words.

    Stage 3 is excluded, because its role-play follows a card that the corpus does not include.
    """
    pairs = []
    for interview in interviews:
        candidates = [
            QuestionAnswerPair(
                interview.name,
                exchange.question,
                filter_words(
                    OriginalTokenFilter(load_english()).filter_answer(
                        exchange.answer, exchange.question
                    )
                ),
            )
            for exchange in interview.exchanges
            if exchange.stage != 3
            and "?" in exchange.question
            and len(tokenize(exchange.question, load_english())) >= _MIN_WORDS
        ]
        candidates = [pair for pair in candidates if len(pair.answer_words) >= _MIN_WORDS]
        pairs += [
            candidates[index]
            for index in create_seeded_rng(interview.name).permutation(len(candidates))[
                :_PAIRS_PER_INTERVIEW
            ]
        ]
    return pairs


def sample_negative_indexes(pair_count: int) -> Numbers:
    """Return, for each of `pair_count` pairs, the index of a pair from a different interview."""
    offsets = create_seeded_rng("recombine").integers(
        _PAIRS_PER_INTERVIEW, pair_count - _PAIRS_PER_INTERVIEW, pair_count
    )
    return np.asarray((np.arange(pair_count) + offsets) % pair_count)


def run_recipe(context: FittingContext) -> None:
    pairs = extract_pairs(
        [interview for interview in context.load_interviews() if not interview.is_test]
    )

    def embed_pairs() -> list[tuple[relevance.TextEmbedding, relevance.TextEmbedding]]:
        return [
            (
                relevance.embed_question(pair.question, context.meaning_encoder),
                relevance.embed_answer(pair.answer_words, context.meaning_encoder),
            )
            for pair in track_progress(pairs, "Embedding pairs")
        ]

    questions, answers = zip(*context.get_or_compute("pairs", embed_pairs), strict=True)
    question_vectors, answer_vectors = (
        np.array([embedding.mean_vector for embedding in embeddings])
        for embeddings in (questions, answers)
    )
    folds = assign_folds([pair.interview_name for pair in pairs], 5)
    negative_indexes = sample_negative_indexes(len(pairs))

    def fit_expectation(train_indexes: Numbers) -> Arrays:
        """Fit a linear map from a question's embedding to the expected answer's embedding."""
        # The prior is a scaled identity (answers resemble questions), which also fits unseen topics.
        model = fit_ridge(
            question_vectors[train_indexes],
            answer_vectors[train_indexes] - 0.3 * question_vectors[train_indexes],
            _EXPECTATION_PENALTY,
        )
        slopes = (model["slopes"] + 0.3 * np.eye(question_vectors.shape[1])).astype(np.float32)
        return model | {"slopes": slopes, "centre": answer_vectors[train_indexes].mean(axis=0)}

    def build_pair_rows(train_indexes: Numbers, test_indexes: Numbers) -> Numbers:
        model = fit_expectation(train_indexes)
        return np.array(
            [
                [
                    relevance.build_pair_features(questions[index], answers[answer_index], model)
                    for answer_index in (index, negative_indexes[index])
                ]
                for index in test_indexes
            ],
            np.float32,
        )

    rows = np.concatenate(predict_out_of_fold(folds, build_pair_rows))
    labels = np.tile([1, 0], len(pairs))
    logits = predict_out_of_fold(
        np.repeat(folds, 2),
        lambda train_indexes, test_indexes: neural_network.predict(
            train_classifier(rows[train_indexes], labels[train_indexes]), rows[test_indexes]
        )[:, 0],
    )
    print(f"Relevance, out of fold: AUC = {roc_auc_score(labels, logits):.3f}")
    is_long = np.array([len(pair.answer_words) >= MIN_WORDS_FOR_TOPIC for pair in pairs])
    # A false positive only excludes that answer's words from scoring, but should still be rare.
    threshold = float(np.quantile(logits[::2][is_long], 0.04))
    print(
        "Long recombined answers found off topic: "
        f"{np.mean(logits[1::2][is_long[negative_indexes]] < threshold):.0%}"
    )
    arrays = weight_files.nest_arrays(
        expectation=fit_expectation(np.arange(len(pairs))),
        classifier=train_classifier(rows, labels),
    )
    weight_files.save_weights(
        "task",
        context.meaning_encoder.signature,
        arrays | {"off_topic_below": expit(threshold)},
    )
