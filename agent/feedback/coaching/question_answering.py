"""Answers a learner's question from their report. No language model takes part."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from agent.engine.nlu.question_analysis import split_words
from agent.feedback.coaching import correction_search
from agent.feedback.coaching.achievements import describe_sentence, find_achievement
from agent.feedback.coaching.advice import (
    describe_correction,
    describe_model_sentence,
    generate_advice,
    list_quotable_items,
)
from agent.feedback.coaching.coaching_config import load_coaching_config
from agent.feedback.coaching.question_recognition import OTHER_INTENT, ReportQuestion
from agent.feedback.coaching.report_context import ReportContext
from agent.feedback.grammar import ExplainedCorrection
from agent.schemas.feedback_templates import load_english_templates
from dialogue_flows.contracts import Level, format_cefr_label
from scorers.schemas.feature_catalog import FEATURES
from scorers.schemas.results import REASONS, Contribution, Dimension

_MAX_CONTRIBUTIONS = 2
_MAX_CORRECTIONS = 3
_MAX_TOPIC_CORRECTIONS = 2
_MAX_SKILLS = 2
_MIDDLE_SCORE = 50
_TOPIC_INTENTS = frozenset(
    {OTHER_INTENT, "meaning", "improve", "score", "examples", "weakness", "duration"}
)


def answer_question(report: ReportContext, question: ReportQuestion, progress: str) -> str:
    """`progress` is the comparison with the last interview, or the reason why there is none."""
    question = replace(question, skills=question.skills or _find_skills_by_score(report, question))
    if answer := _suggest_synonyms(report, question):
        return answer
    answerer = _QuestionAnswerer(report, question)
    handlers: dict[str, Callable[[], Iterator[str]]] = {
        "score": answerer.explain_score,
        "improve": answerer.recommend_practice,
        "meaning": answerer.define_term,
        "correction": answerer.explain_corrections,
        "phrasing": answerer.explain_corrections,
        "frequent_error": answerer.describe_frequent_error,
        "examples": answerer.list_examples,
        "strength": answerer.describe_strength,
        "weakness": answerer.describe_weakness,
        "progress": lambda: iter([progress]),
    }
    intent = "correction" if answerer.can_explain_grammar() else question.intent
    if handler := handlers.get(intent):
        return " ".join(filter(None, handler()))
    return report.format_text(f"answer_{intent}")


def _find_skills_by_score(report: ReportContext, question: ReportQuestion) -> tuple[Dimension, ...]:
    """Return the skills whose score is the number in a question such as "Why did I get 20?"."""
    words = split_words(question.text) if question.intent == "score" else []
    return tuple(skill for skill, score in report.result.scores.items() if str(score) in words)


def _suggest_synonyms(report: ReportContext, question: ReportQuestion) -> str:
    """Return "" unless `question` asks for alternatives to a word in `plain_words`."""
    text = " ".join(split_words(question.text))
    match = re.search(load_coaching_config().questions.synonym_cue, text)
    alternatives = load_english_templates().plain_words
    if not (match and match["word"] in alternatives):
        return ""
    word = match["word"]
    return report.format_text("synonyms", word=word, better=alternatives[word][report.is_advanced])


@dataclass(frozen=True)
class _QuestionAnswerer:
    report: ReportContext
    question: ReportQuestion

    def explain_score(self) -> Iterator[str]:
        skills = self.question.skills[:_MAX_SKILLS]
        for skill in skills:
            yield from self._explain_skill(skill)
        if not skills:
            yield from self._explain_level()

    def recommend_practice(self) -> Iterator[str]:
        report = self.report
        if self.question.skills:
            skill = self.question.skills[0]
            yield self._state_score(skill)
            yield from self._advise_on(skill)
            yield load_coaching_config().skills[skill].advice
            return
        if level := report.result.level:
            target = self.question.level or int(level.value) + 1
            yield self._state_level()
            if target <= level.value:
                yield report.format_text("level_reached", level=format_cefr_label(target, 6))
                target = int(level.value) + 1
            yield from self._describe_level(target)
            level_advice = load_coaching_config().level_advice
            yield level_advice[min(int(level.value), len(level_advice) - 1)]
        elif self.question.level:
            yield self._state_level()
            yield from self._describe_level(self.question.level)
        for advice in islice(generate_advice(report), 1):
            yield report.format_text("first_step", advice=advice.text)

    def define_term(self) -> Iterator[str]:
        question = self.question
        for skill in question.skills[:_MAX_SKILLS]:
            yield load_coaching_config().skills[skill].meaning
            yield self._state_score(skill)
        if question.skills:
            return
        level = self.report.result.level
        if question.level or {"level", "cefr"} & {*split_words(question.text)}:
            yield self.report.format_text("level_scale")
            if band := question.level or (level and int(level.value)):
                yield from self._describe_level(band)
            yield self._state_level()
        elif {"score", "scores", "number", "numbers", "points", "100"} & {
            *split_words(question.text)
        }:
            yield self.report.format_text("score_scale")
        else:
            yield self.report.format_text("answer_other")

    def can_explain_grammar(self) -> bool:
        """Whether a question of another intent names a correction or a grammar topic."""
        question = self.question
        if question.level or {*question.skills} - {"grammar"}:
            return False
        return bool(
            (question.intent in _TOPIC_INTENTS and correction_search.find_topic(question))
            or (
                question.intent in {OTHER_INTENT, "meaning", "examples"}
                and correction_search.find_named_corrections(self.report, question)
            )
        )

    def explain_corrections(self) -> Iterator[str]:
        """Answer from the most specific match: a phrase, a topic, then a shared content word."""
        report = self.report
        question = self.question
        if items := correction_search.find_named_corrections(report, question):
            yield from self._describe_corrections(items)
        elif {*question.skills} - {"grammar"}:
            yield from self.explain_score()
        elif topic := correction_search.find_topic(question):
            yield topic.answer
            items = correction_search.find_topic_corrections(report, topic)
            related_items = correction_search.find_related_corrections(report, question)
            items = [item for item in items if item in related_items] or items
            for item in items[:_MAX_TOPIC_CORRECTIONS]:
                yield describe_correction(report, item)
                yield describe_model_sentence(report, item)
            if not items:
                yield report.format_text("topic_not_found")
        elif len(question.quotation.split()) > 1 and question.intent != "phrasing":
            yield report.format_text("correction_not_found")
        elif items := correction_search.find_related_corrections(report, question):
            yield from self._describe_corrections(items)
        elif question.intent == "phrasing" and correction_search.extract_subject_lemmas(question):
            yield report.format_text("phrase_not_found")
        else:
            groups = report.correction_groups
            count = sum(len(group.items) for group in groups)
            key = {0: "no_corrections", 1: "one_correction"}.get(count, "correction_count")
            yield report.format_text(key, count=count)
            yield from self._describe_corrections(
                [item for group in groups for item in islice(list_quotable_items(report, group), 1)]
            )

    def describe_frequent_error(self) -> Iterator[str]:
        report = self.report
        for group in sorted(report.correction_groups, key=lambda group: -len(group.items)):
            if item := next(list_quotable_items(report, group), None):
                yield from self._describe_corrections([item])
                times = report.format_count(len(group.items))
                yield report.format_text("recurring_error", times=times)
                return
        yield from self.explain_corrections()

    def list_examples(self) -> Iterator[str]:
        groups = self.report.correction_groups[:_MAX_CORRECTIONS]
        for explanation in (group.explanation for group in groups):
            yield self.report.format_text(
                "rule_example", title=explanation.title, example=explanation.example
            )
        if not groups:
            yield self.report.format_text("no_corrections")

    def _describe_corrections(self, items: list[ExplainedCorrection[int]]) -> Iterator[str]:
        for item in items[:_MAX_CORRECTIONS]:
            yield describe_correction(self.report, item)
        if len(items) == 1:
            yield describe_model_sentence(self.report, items[0])
            yield self.report.format_text("example", example=items[0].explanation.example)

    def describe_strength(self) -> Iterator[str]:
        report = self.report
        if self.question.skills:
            yield from self.explain_score()
            return
        for skill in report.strong_skills[:_MAX_SKILLS]:
            name = load_coaching_config().skills[skill].name
            yield report.format_text("strength", skill=name, score=report.result.scores[skill])
        if not report.strong_skills:
            yield report.format_text("no_strength")
        if sentence := find_achievement(report):
            yield describe_sentence(report, sentence)

    def describe_weakness(self) -> Iterator[str]:
        report = self.report
        if self.question.skills:
            yield from self.explain_score()
        elif report.weak_skills:
            yield from self._explain_skill(report.weak_skills[0])
        else:
            yield report.format_text("no_weakness")
            for advice in islice(generate_advice(report), 1):
                yield report.format_text("first_step", advice=advice.text)

    def _explain_skill(self, skill: Dimension) -> Iterator[str]:
        report = self.report
        yield self._state_score(skill)
        if (score := report.result.scores[skill]) is None:
            return
        if skill in report.overrides:
            yield report.format_text("set_by_teacher")
            return
        is_high = score >= _MIDDLE_SCORE and skill not in report.findings.weak
        if self.question.assumes_low and is_high:
            yield report.format_text("not_low")
        elif self.question.assumes_high and not self.question.assumes_low and not is_high:
            yield report.format_text("not_high")
        elif skill in report.findings.strong:
            yield report.format_text("is_strong")
        yield from self._describe_contributions(skill)
        general_advice = [] if is_high else [load_coaching_config().skills[skill].advice]
        yield from [*self._advise_on(skill)] or general_advice

    def _explain_level(self) -> Iterator[str]:
        report = self.report
        yield self._state_level()
        if not (level := report.result.level):
            return
        if "level" in report.overrides:
            yield report.format_text("set_by_teacher")
        else:
            yield report.format_text("level_basis")
            yield from self._describe_contributions("level")
        yield load_english_templates().get_can_do_statement(level)
        for skill in report.weak_skills[:1]:
            name = load_coaching_config().skills[skill].name
            yield report.format_text("weakness", skill=name, score=report.result.scores[skill])

    def _state_score(self, skill: Dimension) -> str:
        result = self.report.result
        name = load_coaching_config().skills[skill].name
        if (score := result.scores[skill]) is None:
            reason = REASONS.get(result.reasons.get(skill, ""), "")
            return self.report.format_text("no_score", skill=name, reason=reason).strip()
        return self.report.format_text("score", skill=name, score=score)

    def _state_level(self) -> str:
        result = self.report.result
        if not result.level:
            reason = REASONS.get(result.reasons.get("level", ""), "")
            return self.report.format_text("no_level", reason=reason).strip()
        level = load_english_templates().levels.format_level(result.level)
        return self.report.format_text("level", level=level)

    def _describe_level(self, band: int) -> Iterator[str]:
        templates = load_english_templates()
        label = format_cefr_label(min(band, 6), 6)
        if band >= len(templates.can_do):
            yield self.report.format_text("above_scale", level=label)
        else:
            statement = templates.get_can_do_statement(Level(value=band, se=0))
            yield self.report.format_text(
                "level_descriptor", level=label, statement=statement[0].lower() + statement[1:]
            )

    def _describe_contributions(self, name: str) -> Iterator[str]:
        def format_labels(contributions: list[Contribution]) -> str:
            labels = [
                FEATURES[contribution.measure].get_label(contribution.points > 0)
                for contribution in contributions[:_MAX_CONTRIBUTIONS]
            ]
            return self.report.join_items(labels)

        if explanation := self.report.result.explanations.get(name):
            if explanation.lowered:
                yield self.report.format_text("lowered", causes=format_labels(explanation.lowered))
            if explanation.raised:
                yield self.report.format_text("raised", causes=format_labels(explanation.raised))

    def _advise_on(self, skill: Dimension) -> Iterator[str]:
        advice = (entry.text for entry in generate_advice(self.report) if entry.skill == skill)
        return islice(advice, 1)
