"""The corrector's training data: markup, labels and injected errors."""

import pytest

from scorers.fitting.datasets.nict_jle import Exchange
from scorers.fitting.grammar.annotations import label_words
from scorers.fitting.grammar.error_injection import ErrorInjector
from scorers.fitting.grammar.error_tags import parse_error_tags
from scorers.fitting.grammar.training_turns import LabelVocabulary, label_chunks
from scorers.fitting.grammar.written_errors import parse_line, read_lines
from scorers.text.grammar.edit_operations import WordEdit


def list_edits(turn):
    return [
        (word, edit.insertion, edit.operation)
        for word, edit in zip(turn.words, label_words(turn), strict=True)
        if edit != WordEdit()
    ]


def test_error_tags_become_labels_on_fluent_words():
    text = 'He <v_agr odr="1" crr="rides">ride</v_agr> <at odr="2" crr="a"></at> <F>er</F> <R>bi</R> bike.'
    turn = parse_error_tags(Exchange(1, "", text))
    assert list_edits(turn) == [
        ("ride", "", "inflect VBZ"),
        ("bi", "", "reparandum"),
        ("bike.", "a", "keep"),
    ]
    assert turn.apply_corrections() == ["He", "rides", "a", "bike."]


def test_outer_error_tag_overrides_nested_one():
    text = 'They <v_tns odr="2" crr="were"><v_agr odr="1" crr="are">is</v_agr></v_tns> cheap.'
    turn = parse_error_tags(Exchange(1, "", text))
    assert list_edits(turn) == [("is", "", "replace were")]
    assert turn.apply_corrections() == ["They", "were", "cheap."]


@pytest.mark.parametrize(
    ("line", "expected_edits"),
    [
        ("I like {very much tea>tea very much}.", [("very", "", "swap 2 1")]),
        ("I like {>it}.", [("like.", "", "append it")]),
        ("Why? | He {goed>went} out.", [("goed", "", "inflect VBD")]),
        ("I have two {book>books}.", [("book.", "", "inflect NNS")]),
        ("She often {work>works} late.", [("work", "", "inflect VBZ")]),
        ("It makes {many>a lot of} noise.", [("many", "", "replace a lot of")]),
        ("{What means it>What does it mean}?", [("What", "", "error")]),
    ],
)
def test_written_markup_becomes_labels(line, expected_edits):
    assert list_edits(parse_line(line)) == expected_edits


def test_written_turns_have_no_unparsed_markup():
    lines = list(read_lines())
    assert len(lines) > 8000
    assert [line for line in lines if set("{}[]>") & set("".join(parse_line(line).words))] == []


def test_injected_errors_follow_the_annotated_ones_and_can_be_undone():
    injector = ErrorInjector([parse_line("It depends {of>on} you.")] * 50, seed=0)
    words = ["it", "depends", "on", "the", "price."]
    turns = [injector.inject_errors("", words) for _ in range(50)]
    assert any("depends of" in " ".join(turn.words) for turn in turns)
    assert all(turn.apply_corrections() == words for turn in turns)


def test_rare_label_is_encoded_as_unknown_error():
    turns = [parse_line("He {go>goes} out.")] * 4 + [parse_line("He {makes>does} sport.")]
    vocabulary = LabelVocabulary(label_chunks(turns, 0))
    operation_ids = [
        vocabulary.encode_edit(WordEdit(operation))[0]
        for operation in ("inflect VBZ", "replace does")
    ]
    assert [vocabulary.operations[index] for index in operation_ids] == ["inflect VBZ", "error"]
