"""Builds a ten-minute exercise from the grammar errors that a class shares."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from statistics import median_low, mode
from typing import Literal

from agent.engine.nlu.question_analysis import split_words
from agent.feedback.grammar import Explanation, explain_correction
from agent.schemas.feedback_templates import load_english_templates
from agent.schemas.interview_records import StoredInterview
from agent.schemas.school_records import Assignment
from agent.school.teaching.exercise_sentences import (
    MIN_CORRECTION_CONFIDENCE,
    ExerciseSentence,
    extract_sentences,
    list_quotable_results,
)
from agent.storage.store import Store
from dialogue_flows.contracts import Level
from scorers.lexical.inflection import get_stem

ItemForm = Literal["choose", "gap", "find"]

_MIN_ITEM_COUNT = 4
_MAX_ITEM_COUNT = 10
_SUFFICIENT_ITEM_COUNT = 8
_MAX_SHARED_RULE_COUNT = 3
_MAX_RULE_COUNT = 5
_MIN_LEARNER_COUNT = 2
_MAX_ITEMS_PER_LEARNER = 3
_MAX_INTERVIEWS_PER_LEARNER = 3
_MAX_INTERVIEW_COUNT = 120
# In ascending order of difficulty.
_INSTRUCTIONS: dict[ItemForm, str] = {
    "choose": "Circle the right form. A dash (–) means no word.",
    "gap": "Fill the gap. Use the hint in brackets.",
    "find": "Find the mistake, and write the sentence correctly.",
}
_SPEAKING_TASKS = {
    "article": "Describe your room. Name five things in it, and say where each one is.",
    "plural": "Say what is in your bag and in your kitchen, and how much or how many.",
    "agreement": "Describe a normal day of a friend. Say what your friend does, has and likes.",
    "tense": "Say what you did last weekend, and what you usually do at weekends.",
    "verb form": "Say what you enjoy doing, what you can do well, and what you want to learn.",
    "preposition": "Describe your week. Say where you go, when you go, and how you get there.",
    "word form": "Compare two places that you know. Say which is better, and why.",
    "word order": "Ask four questions about free time, and answer with always, often or never.",
}
_DEFAULT_SPEAKING_TASK = "Describe a place that you like. Say what is there, and why you like it."


@dataclass(frozen=True)
class ExerciseRule:
    """`worked_example` is the sentence that `explanation` refers to, if that is not an item."""

    explanation: Explanation
    worked_example: ExerciseSentence | None
    learner_count: int


@dataclass(frozen=True)
class ExerciseItem:
    form: ItemForm
    sentence: ExerciseSentence
    explanation: Explanation

    @property
    def instruction(self) -> str:
        return _INSTRUCTIONS[self.form]

    @property
    def question(self) -> str:
        sentence = self.sentence
        options = sorted((sentence.wrong or "–", sentence.right or "–"))
        # The order derives from the digest, so that it does not reveal the answer.
        options = options if int(sentence.key, 16) % 2 else options[::-1]
        texts = {
            "choose": f"({options[0]} / {options[1]})",
            "gap": f"__________ ({_get_gap_hint(sentence)})",
            "find": sentence.wrong,
        }
        cue = " (This is about the past.)" if sentence.needs_past_cue else ""
        return sentence.format_with(texts[self.form]) + cue

    @property
    def answer(self) -> str:
        return self.sentence.format_with(self.sentence.right)


@dataclass(frozen=True)
class ClassExercise:
    rules: list[ExerciseRule]
    items: list[ExerciseItem]
    speaking_task: str
    learner_count: int


def build_class_exercise(
    store: Store, class_id: str, assignment: Assignment | None, omitted_keys: Collection[str] = ()
) -> ClassExercise | None:
    """Return the exercise without the sentences of `omitted_keys`, or `None` if too few remain."""
    interviews = store.list_interviews(
        store.attempts.list_recent_attempt_ids(
            class_id, assignment, _MAX_INTERVIEWS_PER_LEARNER, _MAX_INTERVIEW_COUNT
        )
    )
    learners = store.learners.list_for_class(class_id)
    name_words = {word for learner in learners for word in split_words(learner.name)}
    level = _get_median_level(interviews)
    learner_ids_by_rule: dict[str, set[str]] = defaultdict(set)
    sentences_by_rule: dict[str, list[ExerciseSentence]] = defaultdict(list)
    for interview in interviews:
        for result in list_quotable_results(interview):
            for correction in result.corrections:
                if correction.confidence >= MIN_CORRECTION_CONFIDENCE:
                    rule = explain_correction(correction, level).rule
                    learner_ids_by_rule[rule].add(interview.learner_id)
            for sentence in extract_sentences(result, interview.learner_id, name_words):
                rule = explain_correction(sentence.correction, level).rule
                sentences_by_rule[rule].append(sentence)

    learner_counts = {rule: len(ids) for rule, ids in learner_ids_by_rule.items()}
    # `omitted_keys` does not affect this choice, so the lesson's subject stays the same.
    rule_keys = _select_rules(sentences_by_rule, learner_counts)
    sentences = _select_sentences([sentences_by_rule[rule] for rule in rule_keys], omitted_keys)
    if len(sentences) < _MIN_ITEM_COUNT:
        return None
    items = _create_items(sentences, level)
    used_keys = {*omitted_keys, *(sentence.key for sentence in sentences)}
    rules = []
    for rule in rule_keys:
        if rule_items := [item for item in items if item.explanation.rule == rule]:
            # A reason quotes the right words, so a sentence that is not an item reveals no answer.
            spare = [
                sentence for sentence in sentences_by_rule[rule] if sentence.key not in used_keys
            ]
            example = min(spare, key=_compute_sentence_cost, default=None)
            correction = (example or rule_items[0].sentence).correction
            rules.append(
                ExerciseRule(explain_correction(correction, level), example, learner_counts[rule])
            )
            used_keys.add(example.key if example else "")
    return ClassExercise(
        rules,
        items,
        _SPEAKING_TASKS.get(sentences[0].correction.kind, _DEFAULT_SPEAKING_TASK),
        len({interview.learner_id for interview in interviews}),
    )


def _select_rules(
    sentences_by_rule: Mapping[str, Sequence[ExerciseSentence]], learner_counts: Mapping[str, int]
) -> list[str]:
    """Return the most widely broken rules. If they have few sentences, add rules of their kinds."""
    kinds = {
        rule: mode(sentence.correction.kind for sentence in sentences)
        for rule, sentences in sentences_by_rule.items()
    }

    def get_sort_key(rule: str) -> tuple[bool, int, int, str]:
        # A general rule, such as "word_choice", covers unrelated errors and teaches little.
        is_general = rule.replace("_", " ") in load_english_templates().grammar
        return is_general, -learner_counts[rule], -len(sentences_by_rule[rule]), rule

    ranked_rules = sorted(sentences_by_rule, key=get_sort_key)
    rules = [rule for rule in ranked_rules if learner_counts[rule] >= _MIN_LEARNER_COUNT]
    rules = rules[:_MAX_SHARED_RULE_COUNT]
    shared_kinds = {kinds[rule] for rule in rules}
    for rule in ranked_rules:
        sentence_count = sum(len(sentences_by_rule[selected]) for selected in rules)
        if sentence_count >= _SUFFICIENT_ITEM_COUNT or len(rules) == _MAX_RULE_COUNT:
            break
        if rule not in rules and kinds[rule] in shared_kinds:
            rules.append(rule)
    return rules


def _compute_sentence_cost(sentence: ExerciseSentence) -> float:
    """A short sentence is less likely to have a second, undetected error."""
    word_count = len(sentence.format_with(sentence.right).split())
    return 0.02 * word_count + 0.1 * sentence.needs_past_cue - sentence.correction.confidence


def _get_median_level(interviews: Sequence[StoredInterview]) -> Level | None:
    results = (interview.effective_result for interview in interviews)
    values = [result.level.value for result in results if result and result.level]
    return Level(value=median_low(values), se=0) if values else None


def _select_sentences(
    sentences_by_rule: Sequence[Sequence[ExerciseSentence]], omitted_keys: Collection[str]
) -> list[ExerciseSentence]:
    """Take from each rule in turn, preferring the least quoted learner, then a short item."""
    selected: list[ExerciseSentence] = []
    used_keys = {*omitted_keys}
    learner_counts: Counter[str] = Counter()
    edit_counts: Counter[tuple[str, str]] = Counter()

    def compute_cost(sentence: ExerciseSentence) -> tuple[int, float, str]:
        cost = _compute_sentence_cost(sentence) + 0.2 * edit_counts[sentence.wrong, sentence.right]
        return learner_counts[sentence.learner_id], cost, sentence.key

    for sentences in [*sentences_by_rule] * _MAX_ITEM_COUNT:
        candidates = [
            sentence
            for sentence in sentences
            if learner_counts[sentence.learner_id] < _MAX_ITEMS_PER_LEARNER
            and sentence.key not in used_keys
        ]
        if candidates:
            selected.append(sentence := min(candidates, key=compute_cost))
            used_keys.add(sentence.key)
            learner_counts[sentence.learner_id] += 1
            edit_counts[sentence.wrong, sentence.right] += 1
        if len(selected) == _MAX_ITEM_COUNT:
            break
    return selected


def _get_gap_hint(sentence: ExerciseSentence) -> str:
    """Return a hint that determines the gap's words, or "" if there is none."""
    wrong, right = sentence.wrong.lower(), sentence.right.lower()
    if right in {"a", "an", "the"}:
        return "a, an or the"
    if not right or " " in right or " " in wrong:
        return ""
    if sentence.correction.kind == "preposition":
        return "a preposition"
    return get_stem(right) if wrong and get_stem(wrong) == get_stem(right) else ""


def _create_items(sentences: Sequence[ExerciseSentence], level: Level | None) -> list[ExerciseItem]:
    """Give each sentence the form that its rule, and then the exercise, has used least."""
    items: list[ExerciseItem] = []
    for sentence in sentences:
        explanation = explain_correction(sentence.correction, level)
        form_counts = Counter(item.form for item in items)
        rule_counts = Counter(
            item.form for item in items if item.explanation.rule == explanation.rule
        )
        _, _, form = min(
            (rule_counts[form], form_counts[form], form)
            for form in _INSTRUCTIONS
            if form != "gap" or _get_gap_hint(sentence)
        )
        items.append(ExerciseItem(form, sentence, explanation))
    return sorted(items, key=lambda item: [*_INSTRUCTIONS].index(item.form))
