"""Rewrites one passage with a language model, and verifies the result."""

from collections.abc import Callable
from dataclasses import dataclass

from agent.engine.llm.chat_model import ChatRequest
from agent.feedback.coaching.report_context import has_phrase
from agent.feedback.rewriting.content_check import ContentChecker
from agent.feedback.rewriting.passages import Passage, is_plain_text, split_sentences
from agent.feedback.rewriting.rewriting_config import RewritingConfig
from agent.feedback.sentence_form import ErrorEstimator, is_well_formed

type TextGenerator = Callable[[ChatRequest], str]

_MIN_ENTAILMENT_PROBABILITY = 0.7
# The language model guesses at the meaning of a sentence with a higher expected error count.
_MAX_SOURCE_ERROR_COUNT = 1.5
# Added to the error limit of a sentence that the language model has also checked.
_REWRITE_ERROR_MARGIN = 0.05
_MAX_SENTENCE_WORDS = 26


@dataclass(frozen=True)
class TextChecks:
    """The checks that need a model or a word list."""

    is_fit: Callable[[str], bool]
    is_within_level: Callable[[str], bool]
    estimate_error_count: ErrorEstimator
    predict_entailment: Callable[[str, str], float]


class PassageRewriter:
    def __init__(self, config: RewritingConfig, checks: TextChecks) -> None:
        self._config = config
        self._checks = checks
        self._content_checker = ContentChecker(config)

    def can_rewrite(self, sentence: Passage) -> bool:
        return (
            self._checks.is_fit(sentence.original)
            and self._checks.estimate_error_count(sentence.corrected) <= _MAX_SOURCE_ERROR_COUNT
        )

    def generate_rewrite(self, passage: Passage, question: str, generate: TextGenerator) -> str:
        """Verify the result with `find_violation`. `generate` may raise `TimeoutError`."""
        request = ChatRequest(
            self._config.build_preamble(("question", "answer")),
            self._config.request.format(question=question, answer=passage.corrected),
            stop=("\n",),
            max_tokens=2 * passage.word_count + 8,
        )
        return generate(request).strip().partition("\n")[0].strip('"“” ').replace("’", "'")

    def is_fully_corrected(self, passage: Passage) -> bool:
        """Whether `passage.corrected` may be shown without a rewrite."""
        return self._is_well_formed(passage.corrected) and self._checks.is_fit(passage.corrected)

    def find_violation(self, passage: Passage, rewrite: str) -> str | None:
        """Return the name of the first check that `rewrite` fails, or `None`."""
        checks = self._checks
        source = passage.corrected
        if not (is_plain_text(rewrite) and rewrite[-1] in ".?!") or any(
            len(sentence.split()) > _MAX_SENTENCE_WORDS for sentence in split_sentences(rewrite)
        ):
            return "format"
        if any(
            has_phrase(rewrite, correction.said) and not has_phrase(source, correction.said)
            for correction in passage.corrections
        ):
            return "reverted correction"
        if name := self._content_checker.find_violation(source, rewrite, checks.is_within_level):
            return name
        if not checks.is_fit(rewrite):
            return "classroom filter"
        if rewrite != source and any(
            checks.predict_entailment(premise, hypothesis) < _MIN_ENTAILMENT_PROBABILITY
            for premise, hypothesis in ((source, rewrite), (rewrite, source))
        ):
            return "entailment"
        return None if self._is_well_formed(rewrite, _REWRITE_ERROR_MARGIN) else "grammar"

    def _is_well_formed(self, text: str, error_margin: float = 0) -> bool:
        return all(
            is_well_formed(sentence, self._checks.estimate_error_count, error_margin)
            for sentence in split_sentences(text)
        )
