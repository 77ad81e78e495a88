"""Teacher-facing summaries of a learner and of a class. They use no language model."""

from collections import Counter
from collections.abc import Iterable, Sequence

from agent.schemas.feedback_records import Findings
from agent.schemas.feedback_templates import load_english_templates
from dialogue_flows.contracts import Level, format_cefr_label
from scorers.schemas.results import Dimension, Result

_MAX_LISTED_ITEMS = 3
_MIN_SHARED_FRACTION = 0.2


def _join_items(items: Iterable[str]) -> str:
    return "; ".join([*items][:_MAX_LISTED_ITEMS])


def _describe_phone(phone: str, example: str) -> str:
    return f"the {load_english_templates().sounds[phone][0]} sound, as in “{example}”"


def _describe_grammar_error(kind: str, said: str, better: str) -> str:
    return f"{load_english_templates().grammar[kind][1]} (“{said}” for “{better}”)"


def _get_dimension_name(dimension: Dimension) -> str:
    return load_english_templates().dimensions[dimension][0].lower()


def summarize_learner(overall: Result, findings: Findings) -> list[str]:
    if not overall.is_measured:
        return [f"Nothing could be scored. {overall.message}"]
    word_count = round(overall.features.get("own_word_count") or 0)
    level_summary = f"No level, from {word_count} words that count."
    if level := overall.level:
        low, high = level.range
        level_summary = f"{level.cefr} ({level.value:.2f}, 90% range {low:.2f} to {high:.2f})"
        level_summary += f", from {word_count} words that count."
        if (explanation := overall.explanations.get("level")) and explanation.basis == "proxy":
            level_summary += (
                " That is too few, so it rests on the tasks and the repeated sentences."
            )
        level_summary = level_summary if level.se else f"{level.cefr}, set by a teacher."
    # An overridden score has no explanation, and its automatic finding no longer applies.
    strong, weak = (
        [
            f"{_get_dimension_name(dimension)} ({overall.scores[dimension]})"
            for dimension in dimensions
            if dimension in overall.explanations
        ]
        for dimensions in (findings.strong, findings.weak)
    )
    sections = {
        "Strong in": _join_items(strong),
        "Weak in": _join_items(weak),
        "Sounds to teach": _join_items(_describe_phone(*pair) for pair in findings.sounds.items()),
        "Grammar to teach": _join_items(
            _describe_grammar_error(kind, *example) for kind, example in findings.grammar.items()
        ),
        "Habits": _join_items(load_english_templates().habits[habit] for habit in findings.habits),
    }
    return [level_summary, *(f"{label}: {text}." for label, text in sections.items() if text)]


def summarize_class(learners: Sequence[tuple[Level | None, Findings]]) -> list[str]:
    """Summarize `learners`, which has one interview per learner.

    A difficulty is listed if at least two learners, and `_MIN_SHARED_FRACTION` of them, have it.
    """
    all_findings = [findings for _, findings in learners if findings.words or findings.spoken_s]
    if not all_findings:
        return ["No interview has been scored yet."]

    def find_shared(names_by_learner: Iterable[Iterable[str]]) -> list[tuple[str, str]]:
        counts = Counter(name for names in names_by_learner for name in names).most_common()
        min_count = max(2, _MIN_SHARED_FRACTION * len(all_findings))
        return [
            (name, f"{count} of {len(all_findings)}")
            for name, count in counts
            if count >= min_count
        ]

    sounds = {
        name: example for findings in all_findings for name, example in findings.sounds.items()
    }
    grammar = {
        name: example for findings in all_findings for name, example in findings.grammar.items()
    }
    names: dict[str, str] = {
        name: _get_dimension_name(name) for name in load_english_templates().dimensions
    }
    sections = {
        "Weak areas": [
            (names[name], frequency)
            for name, frequency in find_shared(findings.weak for findings in all_findings)
        ],
        "Sounds to teach next": [
            (_describe_phone(name, sounds[name]), frequency)
            for name, frequency in find_shared(findings.sounds for findings in all_findings)
        ],
        "Grammar to teach next": [
            (_describe_grammar_error(name, *grammar[name]), frequency)
            for name, frequency in find_shared(findings.grammar for findings in all_findings)
        ],
        "Habits to work on": [
            (load_english_templates().habits[name], frequency)
            for name, frequency in find_shared(findings.habits for findings in all_findings)
        ],
    }
    levels = sorted((level for level, _ in learners if level), key=lambda level: level.value)
    band_counts = Counter(format_cefr_label(int(level.value), level.top) for level in levels)
    distribution = (
        ", ".join(f"{count} at {band}" for band, count in band_counts.items()) or "none yet"
    )
    lines = [
        f"{label}: {_join_items(f'{text}, in {count}' for text, count in items)}."
        for label, items in sections.items()
        if items
    ]
    return [f"Levels: {distribution}.", *(lines or ["No difficulty is widely shared."])]
