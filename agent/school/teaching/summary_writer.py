"""Writes one learner's paragraph for a school report. It uses no language model."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from agent.feedback.note_selection import MIN_ADVANCED_LEVEL
from agent.schemas.feedback_records import Habit
from agent.schemas.feedback_templates import load_english_templates
from agent.schemas.interview_records import InterviewSummary
from agent.schemas.school_records import AttemptSummary, Learner, put_given_name_first
from agent.school.teaching import summary_phrases as phrases
from agent.school.teaching.quotation_filter import load_quotation_filter
from dialogue_flows.contracts import Level
from scorers.dimensions.standard_errors import estimate_standard_error, is_significant_change
from scorers.schemas.results import DIMENSIONS, Correction, Dimension

# A teacher's score from the first value is a strength, and below the second a weakness.
_STRONG_OVERRIDE = 75
_WEAK_OVERRIDE = 50
_MAX_STRENGTH_COUNT = 2
_MAX_QUOTED_WORDS = 10


@dataclass(frozen=True)
class SummarySource:
    """`baseline` is the first earlier attempt with the same scoring version, if there is one."""

    learner: Learner
    interview: InterviewSummary
    baseline: AttemptSummary | None = None
    sensitive_transcripts: Sequence[str] = ()
    has_unscored_answer: bool = False


def write_summary(source: SummarySource) -> str:
    """The wording varies between interviews, and is the same on each call for one."""
    return _SummaryWriter(source).write_paragraph()


def _describe_level(level: Level) -> str:
    if level.value < 1:
        return "a level below A1"
    return (
        f"level {level.cefr}" if not level.se or " " in level.cefr else f"about level {level.cefr}"
    )


class _SummaryWriter:
    def __init__(self, source: SummarySource) -> None:
        self._source = source
        self._interview = source.interview
        self._level = source.interview.result.level
        self._name = put_given_name_first(source.learner.name)
        findings = source.interview.findings
        # In free talk, every answer gets a high automatic task score.
        self._strong = self._apply_overrides(
            [dimension for dimension in findings.strong if dimension != "task"],
            range(_STRONG_OVERRIDE, 101),
        )
        self._weak = self._apply_overrides(findings.weak, range(_WEAK_OVERRIDE))

    def write_paragraph(self) -> str:
        habits = [habit for habit in self._interview.findings.habits if self._is_current(habit)]
        focus_sentences, step = self._describe_focus(habits)
        sentences = [
            self._describe_level(),
            self._describe_progress(),
            self._describe_strengths(habits),
            *focus_sentences,
            self._format(phrases.NEXT_STEP, step=step),
        ]
        return " ".join(filter(None, sentences))

    def _choose(self, variants: phrases.Variants) -> str:
        """Each choice has its own seed, so that a teacher's change leaves the other sentences."""
        return random.Random(f"{self._interview.id} {variants[0]}").choice(variants)

    def _format(self, variants: phrases.Variants, **values: str) -> str:
        return self._choose(variants).format(name=self._name, **values)

    def _apply_overrides(self, automatic: Sequence[Dimension], scores: range) -> list[Dimension]:
        """Return the dimensions overridden to one of `scores`, then the rest of `automatic`."""
        overrides = self._interview.overrides
        overridden = [
            name for name in DIMENSIONS if name in overrides and round(overrides[name]) in scores
        ]
        return [*overridden, *(name for name in automatic if name not in overrides)]

    def _is_current(self, habit: Habit) -> bool:
        dimension = phrases.HABITS[habit][0]
        return dimension not in self._interview.overrides or dimension in self._weak

    def _describe_level(self) -> str:
        if not (level := self._level):
            is_short = self._interview.result.reasons.get("level") == "too_few_words"
            return self._format((phrases.TOO_FEW_WORDS if is_short else phrases.NO_LEVEL,))
        is_overridden = "level" in self._interview.overrides
        band = min(int(level.value), level.top, len(phrases.CAN_DO) - 1)
        sentence = self._format(
            phrases.TEACHER_LEVEL if is_overridden else phrases.LEVEL,
            level=_describe_level(level),
            can_do=self._choose(phrases.CAN_DO[band]),
        )
        if not is_overridden and not self._interview.is_complete:
            return f"{sentence} {phrases.PROVISIONAL}"
        if not is_overridden and self._source.has_unscored_answer:
            return f"{sentence} {phrases.PARTLY_SCORED}"
        return sentence

    def _describe_progress(self) -> str:
        baseline, level = self._source.baseline, self._level
        if not (baseline and baseline.level and level and self._interview.is_complete):
            return ""
        month = f"{baseline.day:%B %Y}"
        if month == f"{self._interview.day:%B %Y}":
            month = f"the interview of {baseline.day.day} {baseline.day:%B}"
        change = level.value - baseline.level.value
        # Above the top of the scale, a difference between two values is not measured.
        is_measurable = min(level.value, baseline.level.value) < min(level.top, baseline.level.top)
        is_comparable = is_measurable or not (level.se or baseline.level.se)
        if (
            is_comparable
            and level.cefr != baseline.level.cefr
            and is_significant_change(change, level.se, baseline.level.se)
        ):
            variants = phrases.LEVEL_RISE if change > 0 else (phrases.LEVEL_FALL,)
            return self._format(variants, level=baseline.level.cefr, month=month)
        for dimension in DIMENSIONS:
            first, latest = baseline.scores.get(dimension), self._interview.result.scores[dimension]
            errors = (
                estimate_standard_error(dimension, attempt.findings.words)
                for attempt in (baseline, self._interview)
            )
            gain = 0 if first is None or latest is None else latest - first
            if gain > 0 and is_significant_change(gain, *errors):
                name = load_english_templates().dimensions[dimension][0].lower()
                name = "answering the question" if dimension == "task" else name
                return self._format(phrases.SCORE_RISE, dimension=name, month=month)
        return ""

    def _describe_strengths(self, habits: Sequence[Habit]) -> str:
        contradicted = {phrases.HABITS[habit][0] for habit in habits}
        # A beginner's list of nouns also has high lexical diversity.
        if "grammar" in self._weak and "vocabulary" not in self._interview.overrides:
            contradicted.add("vocabulary")
        strengths = [
            self._choose(phrases.STRENGTHS[dimension])
            for dimension in self._strong
            if dimension not in contradicted
        ][:_MAX_STRENGTH_COUNT]
        if strengths:
            return self._format(phrases.STRENGTH, strengths=" and ".join(strengths))
        return self._format(phrases.EFFORT) if self._interview.is_complete and self._level else ""

    def _describe_focus(self, habits: Sequence[Habit]) -> tuple[list[str], str]:
        """Return the sentences on at most two things to work on, and a next step for one."""
        examples = self._find_examples()
        advice_variants = [phrases.HABITS[habit][1:] for habit in habits]
        covered = {phrases.HABITS[habit][0] for habit in habits}
        advice_variants += [
            phrases.WEAKNESSES[dimension]
            for dimension in self._weak
            if dimension not in covered and not (dimension == "grammar" and examples)
        ]
        advice = [(self._choose(goals), self._choose(steps)) for goals, steps in advice_variants]
        if not examples:
            is_advanced = bool(self._level and self._level.value >= MIN_ADVANCED_LEVEL)
            if not advice:
                return [], self._choose(phrases.EXTENSION_STEPS[is_advanced])
            goals = ", and to ".join(goal for goal, _ in advice[:2])
            return [self._format(phrases.ADVICE, advice=goals, also="", further="")], advice[0][1]

        (point, correction), *other_examples = examples.items()
        is_minor = "grammar" in self._strong
        variants = phrases.MINOR_GRAMMAR_POINT if is_minor else phrases.GRAMMAR_POINT
        sentences = [self._format(variants, point=point) + self._quote_example(correction)]
        step = self._format(phrases.GRAMMAR_STEPS, better=correction.better)
        if advice:
            goal, advice_step = advice[0]
            sentences.append(
                self._format(phrases.ADVICE, advice=goal, also="also ", further="further ")
            )
            step = advice_step if is_minor else self._choose((advice_step, step))
        elif other_examples and not is_minor:
            sentences.append(self._format(phrases.SECOND_GRAMMAR_POINT, point=other_examples[0][0]))
            step = step.replace("this pattern", "these patterns")
        return sentences, step

    def _find_examples(self) -> dict[str, Correction]:
        """Map the name of each grammar point to a quotable correction, most important first."""
        corrections = {
            (correction.said, correction.better): correction
            for correction in self._interview.result.corrections
        }
        examples: dict[str, Correction] = {}
        for kind, (said, better) in self._interview.findings.grammar.items():
            correction = corrections.get((said, better)) or Correction(
                said=said, better=better, kind=kind, confidence=1
            )
            if not self._is_sensitive(correction):
                examples[load_english_templates().grammar[kind][1]] = correction
            if len(examples) == 2:
                break
        return examples

    def _is_sensitive(self, correction: Correction) -> bool:
        return any(
            correction.said in transcript for transcript in self._source.sensitive_transcripts
        ) or load_quotation_filter().is_sensitive(
            f"{correction.sentence or correction.said}. {correction.better}"
        )

    def _quote_example(self, correction: Correction) -> str:
        """Only `better` is shown as correct, since the sentence may have undetected errors."""
        sentence = correction.sentence.rstrip(".,")
        has_context = len(correction.said.split()) < len(sentence.split()) <= _MAX_QUOTED_WORDS
        correction_count = sum(
            other.sentence == correction.sentence for other in self._interview.result.corrections
        )
        if (
            has_context
            and correction_count == 1
            and not load_quotation_filter().may_have_name(sentence, ())
        ):
            return self._format(
                phrases.SENTENCE_EXAMPLE,
                sentence=sentence[0].upper() + sentence[1:],
                better=correction.better,
            )
        return self._format(phrases.PHRASE_EXAMPLE, said=correction.said, better=correction.better)
