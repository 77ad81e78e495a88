"""The rules that generate errors for the tagger's last training pass."""

import pytest

from scorers.fitting.grammar.error_rules import ErrorRule, load_rules
from scorers.fitting.grammar.rule_injection import generate_rule_turns
from scorers.fitting.grammar.written_errors import parse_line


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [
        ("DET ADJ NOUN > 0 2 1", "a red dress today", (3, ("a", "dress", "red"))),
        ("DET ADJ NOUN > 0 2 1", "a dress today", None),
        (
            "VERB NP well > 0 2 1",
            "play the old piano well",
            (5, ("play", "well", "the", "old", "piano")),
        ),
        ("didn't VERB > 0 1:VBD", "didn't go", (2, ("didn't", "went"))),
        ("BE ADJ $ > 1 0", "is cold today", None),
        ("^ it is > 1", "it is cold", None),
    ],
)
def test_rule_corrupts_only_matching_words(rule, text, expected):
    parsed_rule = ErrorRule.parse_line(f"1: {rule}")
    assert parsed_rule.corrupt_words(text.split(), is_clause_start=False) == expected


def test_templates_refer_to_existing_slots():
    for rule in load_rules():
        indexes = [int(item[0]) for item in rule.template if item[0].isdigit()]
        assert max(indexes, default=0) < len(rule.slots), rule


def test_generated_errors_can_be_undone():
    text = "we always buy a red car in Paris."
    turns = [*generate_rule_turns([parse_line(text)], seed=0)]
    assert "we always buy a car red in Paris." in [" ".join(turn.words) for turn in turns]
    assert {" ".join(turn.apply_corrections()).lower() for turn in turns} == {text.lower()}
