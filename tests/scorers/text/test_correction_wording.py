"""From a tagger's probabilities to quoted corrections, with a scripted tagger."""

import numpy as np
import pytest

from scorers.text.error_correction import split_words
from scorers.text.grammar.correction_wording import FluentChunk, create_corrections
from scorers.text.grammar.edit_proposals import TaggedChunk, propose_edits
from scorers.text.grammar.text_chunks import split_into_chunks


def correct_text(text, labels):
    """`labels` lists (word, label, probability). A label that starts with "+" is an insertion."""
    words = split_words(text)
    (chunk,) = split_into_chunks([word.text for word in words])
    raw_words = [words[position] for position in chunk.positions]
    operations = ["keep", "reparandum", "error", *(label for _, label, _ in labels)]
    insertions = ["", *(label[1:] for _, label, _ in labels)]
    operation_rows = np.zeros((len(raw_words), len(operations)))
    insertion_rows = np.zeros((len(raw_words), len(insertions)))
    for word, label, probability in labels:
        index = [item.text.strip(".,") for item in raw_words].index(word)
        if label.startswith("+"):
            insertion_rows[index, insertions.index(label[1:])] = probability
        else:
            operation_rows[index, operations.index(label)] = probability
    proposals = propose_edits(
        TaggedChunk(chunk.words, operations, operation_rows, insertions, insertion_rows)
    )
    return list(create_corrections(FluentChunk(raw_words, chunk.positions, frozenset()), proposals))


@pytest.mark.parametrize(
    ("text", "labels", "expected"),
    [
        (
            "She is agree with me.",
            [("is", "delete", 0.9), ("agree", "inflect VBZ", 0.6)],
            [("She is agree", "She agrees", "verb form")],
        ),
        (
            "He is engineer.",
            [("engineer", "+a", 0.9)],
            [("He is engineer", "He is an engineer", "article")],
        ),
        ("The life is hard.", [("The", "delete", 0.9)], [("The life", "Life", "article")]),
        ("Is cold here.", [("Is", "+it", 0.9)], [("Is cold", "It is cold", "missing word")]),
        (
            "I like very much Paris.",
            [("very", "swap 2 1", 0.9)],
            [("like very much Paris", "like Paris very much", "word order")],
        ),
        (
            "I have dog.",
            [("dog", "+a", 0.45), ("dog", "inflect NNS", 0.4)],
            [("have dog", "have a dog", "article")],
        ),
        (
            "He go school.",
            [("go", "inflect VBZ", 0.9), ("school", "+to", 0.9)],
            [("He go", "He goes", "agreement"), ("school", "to school", "preposition")],
        ),
        (
            "We got many informations.",
            [("informations", "inflect NN", 0.9)],
            [("got many informations", "got a lot of information", "plural")],
        ),
        ("We meet on at five.", [("on", "delete", 0.9)], []),
        (
            "I have twenty years.",
            [("have", "replace am", 0.9)],
            [("I have twenty years", "I am twenty years old", "word choice")],
        ),
        (
            "We got many informations.",
            [("many", "replace much", 0.55), ("informations", "inflect NN", 0.9)],
            [("got many informations", "got a lot of information", "plural")],
        ),
        (
            "I have twenty years.",
            [("have", "replace am", 0.9), ("years", "append old", 0.3)],
            [("I have twenty years", "I am twenty years old", "word choice")],
        ),
        (
            "I have twenty years and a job.",
            [("have", "replace am", 0.9), ("and", "+old", 0.6)],
            [("I have twenty years and", "I am twenty years old and", "word choice")],
        ),
        ("There isn't many trees.", [("isn't", "replace are", 0.9)], []),
        ("I go, uh, went home.", [("go", "inflect VBD", 0.9)], []),
        ("I go there.", [("go", "inflect VBD", 0.6), ("go", "reparandum", 0.3)], []),
    ],
)
def test_proposals_become_corrections(text, labels, expected):
    corrections = correct_text(text, labels)
    assert [(item.said, item.better, item.kind) for item in corrections] == expected


def test_quotation_is_verbatim_and_located_in_its_fluent_sentence():
    text = "Yes. Well, um, my my brother, uh, work here."
    (correction,) = correct_text(text, [("work", "inflect VBZ", 0.9)])
    assert (correction.said, correction.sentence) == ("work here", "Well, my brother, work here.")
    assert correction.sentence[correction.sentence_offset :].startswith(correction.said)


def test_chunk_context_is_the_question_and_then_the_previous_chunk():
    words = [f"w{index}x." for index in range(50)]
    first, second = split_into_chunks(words, "What did you do?")
    assert first.context == ("What", "did", "you", "do?", "|")
    assert second.context[-2:] == (first.words[-1], "|")


@pytest.mark.parametrize(
    ("noun_probability", "expected_word"), [(0.7, "works"), (0.95, "neighbors")]
)
def test_subject_and_verb_do_not_both_gain_s(noun_probability, expected_word):
    labels = [("neighbor", "inflect NNS", noun_probability), ("work", "inflect VBZ", 0.9)]
    (correction,) = correct_text("My neighbor work here.", labels)
    assert expected_word in correction.better.split()
