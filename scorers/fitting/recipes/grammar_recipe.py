"""Trains the error tagger, and then selects which of its proposals are shown."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression

from asr_adapters.models.model_store import PretrainedModel
from asr_adapters.terminal import track_progress
from scorers.fitting.fitting_context import FittingContext
from scorers.fitting.grammar import tagger_training, training_turns
from scorers.fitting.grammar.annotations import AnnotatedTurn
from scorers.fitting.grammar.correction_metrics import is_improvement
from scorers.fitting.grammar.training_turns import LabelVocabulary, label_chunks
from scorers.fitting.recipes.level_recipe import QUANTILES
from scorers.models import weight_files
from scorers.models.text_encoders import FORM_MODEL
from scorers.models.weight_files import Arrays
from scorers.text.error_correction import GrammarModel, compute_log_odds
from scorers.text.grammar.error_tagger import ADAPTER_PATH, ErrorTagger, load_grammar_encoder

_EPOCH_COUNT = 3
_RULE_LEARNING_RATE = 4e-4
# Against the corpus, whose annotators pass over many errors.
_TARGET_PRECISION = 0.7
_ERROR_RATE_WORD_COUNT = 200
_ERROR_RATE_INTERVIEW_COUNT = 150


def _train_tagger(context: FittingContext) -> tuple[Arrays, Arrays]:
    """Return the adapter, and the head with its labels."""
    split = training_turns.load_split(context, is_development=False)
    untagged = training_turns.load_untagged_interviews(context)
    vocabulary = LabelVocabulary(
        label_chunks([*split.learners, *split.written, *split.joined_written], 0)
    )
    directory = PretrainedModel(FORM_MODEL).fetch_original()
    encoder = tagger_training.ExampleEncoder(directory)
    *stages, rule_examples = (
        [
            encoder.encode_example(
                chunk.context, chunk.words, [*map(vocabulary.encode_edit, edits)]
            )
            for chunk, edits in chunks
        ]
        for chunks in (
            training_turns.select_synthetic_chunks(split, untagged),
            *(
                training_turns.select_annotated_chunks(split, epoch)
                for epoch in range(_EPOCH_COUNT)
            ),
            training_turns.select_rule_chunks(split),
        )
    )
    tagger = tagger_training.Tagger(
        directory, (len(vocabulary.operations), len(vocabulary.insertions))
    )
    tagger = tagger_training.train_tagger(tagger, *stages)
    tagger = tagger_training.train_epoch(tagger, rule_examples, _RULE_LEARNING_RATE)
    adapter, head = tagger_training.export_tagger(tagger)
    labels = {"operations": vocabulary.operations, "insertions": vocabulary.insertions}
    return adapter, head | {name: np.array(values) for name, values in labels.items()}


def _fit_confidence(model: GrammarModel, turns: Sequence[AnnotatedTurn]) -> Arrays:
    """Weigh the tagger against the language model, and find the threshold for `_TARGET_PRECISION`."""
    candidates = [
        (turn, chunk, proposal)
        for turn in track_progress(turns, "Tagging the development turns")
        for chunk, proposals in model.find_candidate_edits(turn.scored_words, turn.question)
        for proposal in proposals
    ]
    features = [
        (compute_log_odds(proposal), model.compute_likelihood_gain(chunk, proposal))
        for _, chunk, proposal in candidates
    ]
    is_correct = np.array([is_improvement(*candidate) for candidate in candidates])
    regression = LogisticRegression().fit(features, is_correct)
    confidences = regression.predict_proba(features)[:, 1]
    order = np.argsort(-confidences)
    correct_counts = np.cumsum(is_correct[order])
    precisions = correct_counts / np.arange(1, len(order) + 1)
    cutoff_index = np.flatnonzero(precisions >= _TARGET_PRECISION)[-1]
    recall = correct_counts[cutoff_index] / sum(len(turn.errors) for turn in turns)
    print(f"Development speakers: precision {_TARGET_PRECISION} at recall {recall:.3f}")
    return {
        "confidence_weights": np.concatenate([regression.intercept_, regression.coef_[0]]),
        "report_threshold": confidences[order[cutoff_index]],
    }


def _compute_error_rates(model: GrammarModel, context: FittingContext) -> list[float]:
    """Return the errors per 100 words in a stretch of each of a sample of interviews."""
    rates = []
    interviews = training_turns.load_untagged_interviews(context)[:_ERROR_RATE_INTERVIEW_COUNT]
    for index, interview in enumerate(track_progress(interviews, "Estimating error rates")):
        turns = training_turns.parse_interviews([interview])
        totals = np.zeros(2)
        # Stretches start in different stages of the test.
        for turn in turns[index % 3 * len(turns) // 3 :]:
            if totals[1] < _ERROR_RATE_WORD_COUNT:
                totals += model.estimate_error_count(turn.scored_words, turn.question)
        if totals[1]:
            rates.append(100 * totals[0] / totals[1])
    return rates


def run_recipe(context: FittingContext) -> None:
    adapter, head = context.get_or_compute("grammar/tagger", lambda: _train_tagger(context))
    np.savez_compressed(ADAPTER_PATH, allow_pickle=False, **adapter)
    encoder = load_grammar_encoder()
    unfitted = dict.fromkeys(
        ["confidence_weights", "report_threshold", "error_rate_quantiles"], np.array(0.0)
    )
    model = GrammarModel(unfitted, ErrorTagger(head, encoder))
    arrays = _fit_confidence(model, training_turns.load_split(context, True).learners)
    arrays["error_rate_quantiles"] = np.quantile(_compute_error_rates(model, context), QUANTILES)
    weight_files.save_weights(
        "grammar", encoder.signature, arrays | weight_files.nest_arrays(tagger=head)
    )
