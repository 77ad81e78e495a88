"""The rule, reason and example of a correction, and the order of the groups."""

import re

import pytest

from agent.feedback.grammar import explain_correction, group_corrections
from agent.feedback.grammar.rule_catalog import load_rule_catalog
from agent.feedback.tips import select_tip
from agent.schemas.feedback_templates import load_english_templates
from agent.web.transcript_markup import annotate_sentence
from dialogue_flows.contracts import Level
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import LearnerResponse, Setup
from scorers.schemas.results import Correction
from tests.support.factories.flow_factories import load_shipped_flow
from tests.support.factories.result_factories import CORRECTION, create_answer_result

A1 = Level(value=1.5, se=0.3)
B1 = Level(value=3.0, se=0.3)


def parse_correction(marked_sentence, kind="word choice"):
    """Create the correction that `marked_sentence` marks as `{said>better}`."""
    prefix, said, better, suffix = re.fullmatch(r"(.*){(.*)>(.*)}(.*)", marked_sentence).groups()
    return Correction(
        said=said,
        better=better,
        kind=kind,
        confidence=0.9,
        sentence=f"{prefix}{said}{suffix}",
        sentence_offset=len(prefix),
    )


@pytest.mark.parametrize(
    ("marked_sentence", "kind", "expected_rule"),
    [
        ("I {have dog>have a dog}.", "article", "countable_article"),
        ("She {is nurse>is a nurse}.", "article", "job_article"),
        ("It was {an useful>a useful} day.", "article", "a_or_an"),
        ("He gave {me a good>me good} advice.", "article", "uncountable_article"),
        ("We {visited the Paris>visited Paris}.", "article", "name_zero_article"),
        ("I need two big {box>boxes}.", "plural", "plural_after_number"),
        ("The {childs>children} sleep.", "plural", "irregular_plural"),
        ("I need {informations>information}.", "plural", "uncountable_plural"),
        ("She often {go>goes} out.", "agreement", "third_person"),
        ("There {is>are} two beds.", "agreement", "there_agreement"),
        ("Does he {likes>like} it?", "agreement", "base_after_do"),
        ("I wish I {was>were} rich.", "agreement", "unreal_past"),
        ("We {leaved>left} early.", "word choice", "irregular_past"),
        ("Yesterday I {go>went} out.", "tense", "past_with_time"),
        ("I {live>have lived} here for two years.", "tense", "present_perfect_duration"),
        ("She can {swims>swim}.", "verb form", "base_after_modal"),
        ("I enjoy {to cook>cooking}.", "verb form", "gerund_after_verb"),
        ("I {am agree>agree}.", "extra word", "extra_be"),
        ("{He very>He is very} tall.", "missing word", "missing_be"),
        ("I really {like>like it}.", "missing word", "missing_object"),
        ("We meet {in>on} Monday morning.", "preposition", "on_day"),
        ("Where {you are>are you} going?", "word order", "question_order"),
        ("It is {more big>bigger}.", "word form", "comparative"),
        ("I {did>made} a mistake.", "word choice", "make_or_do"),
        # The specific rule that the changed words suggest would be false for these.
        ("It's time we {go>went} home.", "tense", "tense"),
        ("She not {eats>eat} meat.", "agreement", "agreement"),
        ("I need {practice more>more practice}.", "word order", "word_order"),
        ("In {winter>winter it} rains.", "missing word", "missing_word"),
        ("She has {a lots>lots} of friends.", "article", "article"),
    ],
)
def test_rule_depends_on_changed_words_and_context(marked_sentence, kind, expected_rule):
    assert explain_correction(parse_correction(marked_sentence, kind), A1).rule == expected_rule


def test_reason_quotes_learner_and_is_fuller_from_b1():
    correction = parse_correction("{She don't>She doesn't} swim.", "agreement")
    simple_reason = "After “he”, “she” or “it”, use “doesn't”."
    assert explain_correction(correction, A1).reason == simple_reason
    assert explain_correction(correction, None).reason == simple_reason
    assert "“doesn't”, not “don't”" in explain_correction(correction, B1).reason


def test_example_has_same_word_pair_and_differs_from_sentence():
    explanation = explain_correction(parse_correction("It depends {of>on} you."), A1)
    assert "depends on" in explanation.example
    explanation = explain_correction(parse_correction("I {am agree>agree} with you."), A1)
    assert explanation.example == "We all agree about that."


def test_every_template_formats_and_every_pair_example_has_its_preposition():
    catalog = load_rule_catalog()
    values = dict.fromkeys(("old", "new", "word", "better", "change"), "x")
    for rule in catalog.rules.values():
        for template in (rule.simple, rule.full):
            assert template.format(**values).endswith(".")
    for pair, example in catalog.word_pairs.items():
        assert f" {pair.split()[1]} " in example


def test_groups_are_ordered_by_frequency_unless_rule_is_far_above_level():
    sentences = [
        "{He go>He goes} out.",
        *["If I {have>had} time, I would go."] * 3,
        *["I {have dog>have a dog}."] * 2,
    ]
    corrections = [*enumerate(map(parse_correction, sentences))]

    def list_groups(level):
        groups = group_corrections(corrections, level)
        return [(group.explanation.rule, len(group.items)) for group in groups]

    assert list_groups(A1) == [("countable_article", 2), ("third_person", 1), ("unreal_past", 3)]
    assert list_groups(B1)[0] == ("unreal_past", 3)


@pytest.mark.parametrize(
    ("kind", "sentences"),
    [
        ("agreement", ["She {have>has} a car.", "My son {play>plays}.", "Nobody {know>knows}."]),
        ("tense", ["Yesterday I {go>went} out.", "Then we {eat>ate} lunch."]),
    ],
)
def test_variants_of_one_rule_form_one_group_with_distinct_reasons(kind, sentences):
    (group,) = group_corrections(enumerate(parse_correction(text, kind) for text in sentences), A1)
    assert len({item.explanation.title for item in group.items}) == 1
    assert len({item.explanation.reason.split()[1] for item in group.items}) == len(sentences)


def test_tip_has_reason_for_correction_without_sentence():
    ask = next_action(load_shipped_flow("placement"), Setup(seed=0), [])
    result = create_answer_result(corrections=[CORRECTION])
    tip = select_tip(ask, LearnerResponse(kind="answer"), result, load_english_templates())
    assert tip.endswith("“he goes”. After “he”, “she” or “it”, use “goes”.")


def test_pack_without_new_kind_uses_shipped_advice():
    templates = load_english_templates().model_copy(update={"grammar": {}})
    assert templates.get_grammar_advice("word order") == "Check the order of your words."


def test_annotated_sentence_marks_every_change_and_one_focus():
    corrections = [
        parse_correction("{He have>He has} dog at home."),
        parse_correction("He have {dog>a dog} at home."),
    ]
    tokens = annotate_sentence(corrections[1], corrections)
    text = "".join(token.text or f"[{token.removed}>{token.added}]" for token in tokens)
    assert text == "He [have>has] [>a] dog at home."
    assert [token.added for token in tokens if token.is_focus] == ["a"]
