"""Selects the weakest answers of a report, and writes a better version of each."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from agent.engine.dialogue_models import DialogueModels
from agent.engine.generation.generation_config import (
    CLASSROOM_FILE,
    WORD_LEVELS_FILE,
    ClassroomConfig,
    WordLevels,
)
from agent.engine.generation.validated_generator import can_generate
from agent.engine.generation.vocabulary import Vocabulary
from agent.engine.nlu.question_analysis import split_words
from agent.feedback.coaching.report_context import ReportContext, has_phrase
from agent.feedback.rewriting.content_check import expand_contractions
from agent.feedback.rewriting.passage_rewriter import PassageRewriter, TextChecks, TextGenerator
from agent.feedback.rewriting.passages import Passage, split_passages
from agent.feedback.rewriting.rewriting_config import REWRITING_FILE, RewritingConfig
from agent.feedback.sentence_form import create_error_estimator
from agent.schemas.coaching_records import BetterAnswer
from agent.schemas.interview_records import StoredTurn
from scorers.dimensions.english_text_scorer import EnglishTextScorer
from scorers.schemas.results import Correction, Result, ScoredWord

_log = logging.getLogger(__name__)

type DisfluencyRemover = Callable[[Sequence[ScoredWord], str], str]

_MAX_BETTER_ANSWERS = 3
_MAX_CANDIDATE_TURNS = 8
_MAX_PASSAGES_PER_ANSWER = 2
# The language model rewrites this many words in about 10 s on two cores.
_MAX_GENERATED_WORDS = 70
_MIN_ANSWER_WORDS = 5
_MIN_IMPROVABLE_WORDS = 8
_MIN_WORD_CONFIDENCE = 0.4
_MAX_UNCERTAIN_FRACTION = 0.3
_MIN_RELEVANCE = 0.3
# Added to the word count, so that one error does not make a very short answer the weakest.
_SMOOTHING_WORD_COUNT = 10
_DEFAULT_LEVEL = 1.5
_LEVEL_STEP = 0.5


def write_better_answers(
    report: ReportContext,
    generate: TextGenerator | None,
    models: DialogueModels,
    struck_corrections: Sequence[Correction] = (),
) -> list[BetterAnswer]:
    """Return up to three versions, in turn order. It blocks, so call it in a thread.

    `generate` is `None` if no language model may read the answers. It may raise `TimeoutError`.
    """
    pack = models.pack
    text_scorer = models.scorer.backend.text_scorer
    has_config = can_generate(pack) and (pack.directory / REWRITING_FILE).is_file()
    if not (has_config and isinstance(text_scorer, EnglishTextScorer)):
        return []
    vocabulary = Vocabulary(
        pack.load_file(WORD_LEVELS_FILE, WordLevels),
        pack.load_file(CLASSROOM_FILE, ClassroomConfig),
    )
    level = (report.result.level.value if report.result.level else _DEFAULT_LEVEL) + _LEVEL_STEP
    grammar = text_scorer.grammar
    checks = TextChecks(
        report.is_fit,
        lambda word: vocabulary.is_allowed(word, level, ""),
        create_error_estimator(grammar),
        lambda *pair: text_scorer.entailment.predict_inference(*pair).entailment,
    )
    rewriter = PassageRewriter(pack.load_file(REWRITING_FILE, RewritingConfig), checks)
    writer = BetterAnswerWriter(rewriter, grammar.remove_disfluencies, generate, struck_corrections)
    return writer.write_answers(report)


@dataclass(frozen=True)
class _Selection:
    """`fallback_passages` need no rewrite, and apply if `rewritable_passages` yield no version."""

    turn: StoredTurn
    rewritable_passages: list[Passage]
    fallback_passages: list[Passage]


class BetterAnswerWriter:
    """Serves one report, because it tracks how much of the language model's budget remains."""

    def __init__(
        self,
        rewriter: PassageRewriter,
        remove_disfluencies: DisfluencyRemover,
        generate: TextGenerator | None,
        struck_corrections: Sequence[Correction] = (),
    ) -> None:
        self._rewriter = rewriter
        self._remove_disfluencies = remove_disfluencies
        self._generate = generate
        self._struck_corrections = struck_corrections
        self._remaining_word_count = _MAX_GENERATED_WORDS

    def write_answers(self, report: ReportContext) -> list[BetterAnswer]:
        # Every selection precedes the first request, so that little work remains after a timeout.
        selections = [
            self._select_passages(turn, result) for turn, result in _rank_candidate_turns(report)
        ]
        answers = [*islice(filter(None, map(self._write_answer, selections)), _MAX_BETTER_ANSWERS)]
        # The model often departs from a text because an error remains in it, so the text of a
        # rejected rewrite is shown only to a learner who has no other version.
        answers = answers or [*islice(filter(None, map(_create_fallback_answer, selections)), 1)]
        return sorted(answers, key=lambda answer: answer.turn)

    def _write_answer(self, selection: _Selection) -> BetterAnswer | None:
        versions = []
        has_rejection = False
        for passage in selection.rewritable_passages:
            rewrite = self._request_rewrite(passage, selection.turn.ask.question)
            if rewrite is None:
                if self._rewriter.is_fully_corrected(passage):
                    versions.append((passage.original, passage.corrected))
            elif violation := self._rewriter.find_violation(passage, rewrite):
                _log.debug("A rewrite failed the check: %s.", violation)
                has_rejection = True
            else:
                versions.append((passage.original, rewrite))
        answer = _create_answer(selection.turn, versions)
        return answer if answer or has_rejection else _create_fallback_answer(selection)

    def _select_passages(self, turn: StoredTurn, result: Result) -> _Selection:
        uncertain_words = {
            word for text in _list_uncertain_words(result) for word in split_words(text)
        }
        certain_words = {
            word
            for scored_word in result.words
            if scored_word.has_confidence(_MIN_WORD_CONFIDENCE)
            for word in split_words(scored_word.text)
        }
        # A word that the learner also said clearly in this answer was probably heard correctly.
        excluded_phrases = [
            *(uncertain_words - certain_words),
            *(correction.said for correction in self._struck_corrections),
        ]
        request_text = turn.reply.request_text if turn.reply else ""

        def is_usable(sentence: Passage) -> bool:
            return not (
                any(has_phrase(sentence.original, phrase) for phrase in excluded_phrases)
                or (request_text and has_phrase(request_text, sentence.original))
            ) and self._rewriter.can_rewrite(sentence)

        fluent_text = self._remove_disfluencies(result.words, turn.ask.question)

        def is_fully_corrected(sentence: Passage) -> bool:
            return is_usable(sentence) and self._rewriter.is_fully_corrected(sentence)

        return _Selection(
            turn,
            _select_window(split_passages(fluent_text, result.corrections, is_usable)),
            _select_window(split_passages(fluent_text, result.corrections, is_fully_corrected)),
        )

    def _request_rewrite(self, passage: Passage, question: str) -> str | None:
        """Return the model's unverified reply, or `None` if it was not asked or timed out."""
        can_improve = passage.corrections or passage.word_count >= _MIN_IMPROVABLE_WORDS
        if self._generate and can_improve and passage.word_count <= self._remaining_word_count:
            self._remaining_word_count -= passage.word_count
            try:
                return self._rewriter.generate_rewrite(passage, question, self._generate)
            except TimeoutError:
                self._generate = None
        return None


def _select_window(runs: Iterable[list[Passage]]) -> list[Passage]:
    """Return the consecutive passages that have the most corrections, and then the most words."""
    windows = [
        run[index : index + _MAX_PASSAGES_PER_ANSWER] for run in runs for index in range(len(run))
    ]
    return max(
        windows,
        key=lambda window: (
            sum(len(passage.corrections) for passage in window),
            sum(passage.word_count for passage in window),
        ),
        default=[],
    )


def _create_fallback_answer(selection: _Selection) -> BetterAnswer | None:
    versions = [(passage.original, passage.corrected) for passage in selection.fallback_passages]
    return _create_answer(selection.turn, versions)


def _create_answer(turn: StoredTurn, versions: Sequence[tuple[str, str]]) -> BetterAnswer | None:
    """Join the (original, better) pairs. Return `None` if the result is too short or unchanged."""
    original = " ".join(original for original, _ in versions)
    better = " ".join(version for _, version in versions)
    is_unchanged = expand_contractions(original) == expand_contractions(better)
    if is_unchanged or len(better.split()) < _MIN_ANSWER_WORDS:
        return None
    return BetterAnswer(turn=turn.number, original=original, better=better)


def _list_uncertain_words(result: Result) -> list[str]:
    return [word.text for word in result.words if not word.has_confidence(_MIN_WORD_CONFIDENCE)]


def _rank_candidate_turns(report: ReportContext) -> Iterator[tuple[StoredTurn, Result]]:
    """Yield the answers that may be rewritten, by decreasing density of corrections."""
    candidates = [
        (turn, turn.result)
        for turn in report.quotable_turns.values()
        if turn.result and _is_candidate(turn, turn.result)
    ]
    candidates.sort(
        key=lambda pair: -len(pair[1].corrections) / (len(pair[1].words) + _SMOOTHING_WORD_COUNT)
    )
    return (pair for pair in candidates[:_MAX_CANDIDATE_TURNS] if _is_fit(report, pair[1]))


def _is_fit(report: ReportContext, result: Result) -> bool:
    return report.is_fit(" ".join(word.text for word in result.words))


def _is_candidate(turn: StoredTurn, result: Result) -> bool:
    relevance = result.features.get("relevance")
    is_off_topic = (
        not turn.ask.is_open_ended and relevance is not None and relevance < _MIN_RELEVANCE
    )
    return not (
        turn.ask.has_reference_text
        # The sentences of a picture card have their own better versions.
        or result.sentences
        or is_off_topic
        or {"off_topic", "not_sentences"} & set(result.reasons.values())
        or len(result.words) < _MIN_ANSWER_WORDS
        or len(_list_uncertain_words(result)) > _MAX_UNCERTAIN_FRACTION * len(result.words)
    )
