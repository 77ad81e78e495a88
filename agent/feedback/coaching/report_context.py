"""The data of one report, and the parts of its learner's speech that may be quoted."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile

from agent.engine.nlu.question_analysis import split_words
from agent.feedback.coaching.coaching_config import load_coaching_config
from agent.feedback.evidence_extraction import Evidence
from agent.feedback.grammar import CorrectionGroup
from agent.feedback.grammar.explanations import MIN_ADVANCED_LEVEL
from agent.feedback.sentence_form import is_complete_sentence
from agent.schemas.feedback_records import Findings
from agent.schemas.interview_records import StoredTurn, select_measured_results
from dialogue_flows.contracts import load_english
from scorers.lexical.pronunciation_dictionary import normalize_word
from scorers.schemas.results import Correction, Dimension, Result, ScoredWord
from scorers.text.semantic_matching import split_sentences

_MIN_WORD_CONFIDENCE = 0.5
# Spoken sentences run on, and a whole one is often too long to quote.
_CLAUSE_START = (
    r"(?:and|so) (?:then|every|after|in the \w+ (?:i|we)|i|i'm|we|he|she|they|it|it's|there)\b"
)
_DISCOURSE_MARKERS = frozenset("and so but then oh well yeah yes ok okay actually".split())
# In other prompts, "I" is a role, or the content is not the learner's own.
_PERSONAL_PROMPT_KINDS = frozenset({"question", "opinion", "long_turn"})


@dataclass(frozen=True)
class Sentence:
    """A sentence of turn number `turn`, without fillers and false starts."""

    turn: int
    words: Sequence[ScoredWord]
    is_personal: bool
    has_correction: bool
    # The words that were omitted from inside it as fillers, repetitions or false starts.
    omitted_count: int

    @cached_property
    def text(self) -> str:
        text = " ".join(word.text for word in self.words).strip(" .,;:!")
        return text[:1].upper() + text[1:]

    @property
    def is_confident(self) -> bool:
        return all(word.has_confidence(_MIN_WORD_CONFIDENCE) for word in self.words)


@dataclass(frozen=True)
class ReportContext:
    """A measured report in English. `is_fit` tells whether a text may be repeated to its learner.

    `is_well_formed` tells whether a sentence may be praised, or recommended for practice.
    """

    result: Result
    findings: Findings
    turns: Sequence[StoredTurn]
    is_fit: Callable[[str], bool]
    overrides: Mapping[str, float]
    is_well_formed: Callable[[str], bool] = is_complete_sentence

    @cached_property
    def evidence(self) -> Evidence:
        """It keeps the corrections of bad news, whose rule can be named without a quotation."""
        return Evidence(select_measured_results(self.turns), load_english().code)

    @cached_property
    def quotable_turns(self) -> dict[int, StoredTurn]:
        """The measured turns by number, without bad news, disclosures and the talk about them."""
        return {
            turn.number: turn
            for turn in self.turns
            if turn.number in self.evidence.turns and not turn.is_personal
        }

    @cached_property
    def sentences(self) -> list[Sentence]:
        """The sentences of the quotable open answers. Check `is_fit` before quoting one."""
        return [
            sentence
            for turn in self.quotable_turns.values()
            if not turn.ask.has_reference_text
            for sentence in _split_turn(turn)
            if not self._is_uncounted(sentence)
        ]

    def _is_uncounted(self, sentence: Sentence) -> bool:
        """Whether the level omits most of `sentence`, which must then not be praised."""
        omitted_count = sum(
            len(sentence.words) if has_phrase(span.text, sentence.text) else span.word_count
            for span in self.result.uncounted
            if has_phrase(span.text, sentence.text) or has_phrase(sentence.text, span.text)
        )
        return 2 * omitted_count > len(sentence.words)

    @cached_property
    def correction_groups(self) -> list[CorrectionGroup[int]]:
        return self.evidence.group_corrections(self.result.level)

    @property
    def is_advanced(self) -> bool:
        return bool(self.result.level and self.result.level.value >= MIN_ADVANCED_LEVEL)

    @property
    def strong_skills(self) -> list[Dimension]:
        """`findings` predate a teacher's override, so they say nothing about an overridden score."""
        habits = {*self.findings.habits}
        is_contradicted = {
            # A beginner's list of nouns also has high lexical diversity.
            "vocabulary": "grammar" in self.findings.weak,
            "fluency": bool(habits & {"pauses", "fillers"}),
            "task": "short" in habits,
        }
        return [
            skill
            for skill in self.findings.strong
            if not (skill in self.overrides or is_contradicted.get(skill))
        ]

    @property
    def weak_skills(self) -> list[Dimension]:
        return [skill for skill in self.findings.weak if skill not in self.overrides]

    def can_quote(self, turn_number: int, text: str) -> bool:
        return turn_number in self.quotable_turns and self.is_fit(text)

    def can_quote_correction(self, turn_number: int, correction: Correction) -> bool:
        return self.can_quote(turn_number, correction.sentence or correction.said)

    def format_text(self, key: str, **values: object) -> str:
        """Fill the template `key` of coaching.yaml, in the wording for the learner's level."""
        template = load_coaching_config().texts[key]
        wording = template if isinstance(template, str) else template[self.is_advanced]
        return wording.format(**values)

    def format_count(self, count: int) -> str:
        return self.format_text({1: "once", 2: "twice"}.get(count, "times"), count=count)

    def join_items(self, items: Sequence[str]) -> str:
        if len(items) == 1:
            return items[0]
        return self.format_text("list", first=", ".join(items[:-1]), last=items[-1])


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the words of `phrase` are consecutive in `text`, ignoring case and punctuation."""
    return f" {' '.join(split_words(phrase))} " in f" {' '.join(split_words(text))} "


def _split_turn(turn: StoredTurn) -> Iterator[Sentence]:
    assert turn.result
    request_text = turn.reply.request_text if turn.reply else ""
    is_personal = turn.ask.prompt.kind in _PERSONAL_PROMPT_KINDS
    false_claims = [
        " ".join(word.text for word in sentence.words)
        for sentence in turn.result.sentences
        if sentence.verdict == "false"
    ]
    excluded_texts = [*filter(None, [request_text, *false_claims])]
    has_picture_error = any(sentence.better for sentence in turn.result.sentences)
    indexes = {id(word): index for index, word in enumerate(turn.result.words)}
    for words in split_sentences(turn.result.words, load_english(), _CLAUSE_START):
        words = [*dropwhile(lambda word: normalize_word(word.text) in _DISCOURSE_MARKERS, words)]
        if not words:
            continue
        text = " ".join(word.text for word in words)
        if any(has_phrase(other, text) or has_phrase(text, other) for other in excluded_texts):
            continue
        has_correction = has_picture_error or any(
            has_phrase(text, correction.said) or has_phrase(correction.sentence, text)
            for correction in turn.result.corrections
        )
        omitted_count = indexes[id(words[-1])] - indexes[id(words[0])] + 1 - len(words)
        yield Sentence(turn.number, words, is_personal, has_correction, omitted_count)
