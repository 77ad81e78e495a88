"""Grammatical error detection and correction.

The tagger gives each word a distribution over edits. The score is based on the expected error count.
A false correction costs more than a missed one, so an edit is reported only if the tagger and a
language model together are confident, the adjacent words have high ASR confidence, and the learner
neither hesitated within it nor repaired it.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit, logit

from asr_adapters.arrays import Floats
from scorers.lexical import tokenization
from scorers.lexical.inflection import is_irregular_plural
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.models import weight_files
from scorers.models.sentence_likelihood import SentenceLikelihoodModel
from scorers.schemas.results import Correction, ScoredWord
from scorers.text.grammar.correction_wording import FluentChunk, create_corrections
from scorers.text.grammar.edit_operations import EditProposal
from scorers.text.grammar.edit_proposals import REPARANDUM_COLUMN, TaggedChunk, propose_edits
from scorers.text.grammar.error_tagger import ErrorTagger, load_grammar_encoder
from scorers.text.grammar.text_chunks import split_into_chunks

_MIN_ASR_CONFIDENCE = 0.3
# The language model reads this many words on each side of an edit.
_LIKELIHOOD_CONTEXT_WORDS = 6
# A larger gain in log probability says no more, and mostly comes from deleting a rare word.
_MAX_LIKELIHOOD_GAIN = 6.0


def split_words(text: str) -> list[ScoredWord]:
    spaced = re.sub(r"\.{2,}|…", " ... ", tokenization.join_spelled_out(text))
    return [ScoredWord(text=word) for word in spaced.split()]


class GrammarModel:
    def __init__(self, arrays: weight_files.Arrays, tagger: ErrorTagger) -> None:
        self._tagger = tagger
        self._likelihood_model = SentenceLikelihoodModel()
        # The intercept, and the weights of the tagger's log odds and of the likelihood gain.
        self._confidence_weights: Floats = arrays["confidence_weights"]
        self._report_threshold = float(arrays["report_threshold"])
        self.error_rate_quantiles: Floats = arrays["error_rate_quantiles"]

    @classmethod
    def load(cls) -> GrammarModel:
        encoder = load_grammar_encoder()
        arrays = weight_files.load_weights("grammar", encoder.signature)
        return cls(arrays, ErrorTagger(weight_files.extract_arrays(arrays, "tagger"), encoder))

    def estimate_error_count(
        self, words: Sequence[ScoredWord], question: str, skipped_indices: Container[int] = ()
    ) -> tuple[float, int]:
        """Return the expected error count in `words`, and the number of words checked.

        The words at `skipped_indices` are only context for the others.
        """
        error_count, word_count = 0.0, 0
        for chunk in split_into_chunks([word.text for word in words], question):
            rows = [
                row for row, index in enumerate(chunk.positions) if index not in skipped_indices
            ]
            if not rows:
                continue
            tagged = self._tagger.tag_chunk(chunk)
            error_count += tagged.operation_probabilities[rows, REPARANDUM_COLUMN + 1 :].sum(
                dtype=float
            )
            error_count += tagged.insertion_probabilities[rows, 1:].sum(dtype=float)
            word_count += len(rows)
        return error_count, word_count

    def find_corrections(self, words: Sequence[ScoredWord], question: str = "") -> list[Correction]:
        return [
            correction
            for chunk, proposals in self.find_confident_edits(words, question)
            for correction in create_corrections(chunk, proposals)
        ]

    def remove_disfluencies(self, words: Sequence[ScoredWord], question: str = "") -> str:
        """Return the text without fillers and reparanda. It holds each correction's `sentence`."""
        return " ".join(
            word.text
            for chunk, _ in self._tag_words(words, question)
            for index, word in enumerate(chunk.words)
            if index not in chunk.reparandum_indexes
        )

    def find_confident_edits(
        self, words: Sequence[ScoredWord], question: str
    ) -> Iterator[tuple[FluentChunk, list[EditProposal]]]:
        for chunk, proposals in self.find_candidate_edits(words, question):
            rescored = (self._rescore_proposal(chunk, proposal) for proposal in proposals)
            yield chunk, [item for item in rescored if item.probability >= self._report_threshold]

    def find_candidate_edits(
        self, words: Sequence[ScoredWord], question: str
    ) -> Iterator[tuple[FluentChunk, list[EditProposal]]]:
        """Yield each chunk with the tagger's proposals for words that were said and heard clearly."""
        for chunk, tagged in self._tag_words(words, question):
            yield chunk, [item for item in propose_edits(tagged) if _is_clear(chunk, item)]

    def _tag_words(
        self, words: Sequence[ScoredWord], question: str
    ) -> Iterator[tuple[FluentChunk, TaggedChunk]]:
        for text_chunk in split_into_chunks([word.text for word in words], question):
            tagged = self._tagger.tag_chunk(text_chunk)
            is_reparandum = tagged.operation_probabilities[:, REPARANDUM_COLUMN] > 0.5
            chunk = FluentChunk(
                [words[position] for position in text_chunk.positions],
                text_chunk.positions,
                frozenset(np.flatnonzero(is_reparandum).tolist()),
            )
            yield chunk, tagged

    def compute_likelihood_gain(self, chunk: FluentChunk, proposal: EditProposal) -> float:
        """Return how much `proposal` raises the log probability of the words around it."""
        sentence = chunk.find_sentence(proposal.start)
        before = [index for index in sentence if index < proposal.start][
            -_LIKELIHOOD_CONTEXT_WORDS:
        ]
        after = [index for index in sentence if index >= proposal.end][:_LIKELIHOOD_CONTEXT_WORDS]
        edited_text = chunk.join_words(range(proposal.start, proposal.end))
        original = edited_text.rstrip(".,?!")
        spellings = {word.lower(): word for word in ["I", *original.split()[not before :]]}
        replacement = " ".join(spellings.get(word, word) for word in proposal.replacement.split())
        log_probabilities = []
        for middle in (original, replacement):
            text = f"{chunk.join_words(before)} {middle}".strip() + edited_text[len(original) :]
            text = f"{text} {chunk.join_words(after)}".strip()
            log_probabilities.append(
                self._likelihood_model.get_log_probability(text[:1].upper() + text[1:])
            )
        gain = log_probabilities[1] - log_probabilities[0]
        return float(np.clip(gain, -_MAX_LIKELIHOOD_GAIN, _MAX_LIKELIHOOD_GAIN))

    def _rescore_proposal(self, chunk: FluentChunk, proposal: EditProposal) -> EditProposal:
        intercept, tagger_weight, gain_weight = self._confidence_weights.tolist()
        log_odds = intercept + tagger_weight * compute_log_odds(proposal)
        # The language model is skipped if no gain can lift `proposal` to the threshold.
        if expit(log_odds + gain_weight * _MAX_LIKELIHOOD_GAIN) >= self._report_threshold:
            log_odds += gain_weight * self.compute_likelihood_gain(chunk, proposal)
        return replace(proposal, probability=float(expit(log_odds)))


def compute_log_odds(proposal: EditProposal) -> float:
    return float(logit(min(proposal.probability, 0.999)))


def _is_respelled_plural(word: ScoredWord) -> bool:
    """The recognizer writes "childrens" as a possessive, which makes its neighbors look wrong."""
    noun, _, clitic = normalize_word(word.text).partition("'")
    return bool(word.confidence) and clitic == "s" and is_irregular_plural(noun)


def _is_clear(chunk: FluentChunk, proposal: EditProposal) -> bool:
    context_words = chunk.words[max(0, proposal.start - 1) : proposal.end + 1]
    if any(map(_is_respelled_plural, context_words)):
        return False
    return all(word.has_confidence(_MIN_ASR_CONFIDENCE) for word in context_words) and all(
        map(chunk.is_joined, range(proposal.start + 1, proposal.end))
    )
