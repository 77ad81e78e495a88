from dataclasses import replace

import pytest

from agent.engine.nlu.word_lookup import WordLookup
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.language_pack import load_pack

BEGINNER_LEVEL = 1.5
ADVANCED_LEVEL = 4.0
QUESTION = "Where do you live? What do you like to do in the evening, in your free time?"


@pytest.fixture(scope="module")
def lookup():
    return WordLookup(load_pack("en"))


def create_lookup(directory, rows=None):
    if rows is not None:
        (directory / "dictionary").mkdir()
        (directory / "dictionary" / "words.tsv").write_bytes(rows.encode())
    return WordLookup(replace(load_pack("en"), directory=directory))


@pytest.mark.parametrize(
    ("term", "context", "expected_word"),
    [
        ("evening", QUESTION, "evening"),
        ("“Evening”?", QUESTION, "evening"),
        ("evenings", QUESTION, "evening"),
        ("the evening", QUESTION, "evening"),
        ("the word evening", QUESTION, "evening"),
        ("evning", QUESTION, "evening"),
        ("even ing", QUESTION, "evening"),
        ("to live", QUESTION, "live"),
        ("leave", QUESTION, "live"),
        ("free time", QUESTION, "free time"),
        ("freetime", QUESTION, "free time"),
        ("free", QUESTION, "free time"),
        ("free", "Is it free? Time is short.", "free"),
        ("neighbor", "What makes a good neighbour?", "neighbour"),
        ("whether", "What is the weather like?", "weather"),
        ("taught", "Who taught you?", "teach"),
        ("gave", "Why do people give up?", "give up"),
        ("people's", "How do people's habits change?", "people"),
        ("people", "How do people's habits change?", "people"),
        ("building", "Who built it?", "building"),
        ("wheat", QUESTION, "wheat"),
        ("giraffes", QUESTION, "giraffe"),
        ("enviroment", "", "environment"),
    ],
)
def test_term_resolves_to_headword(lookup, term, context, expected_word):
    word, _ = lookup.find_definition(term, context, {}, BEGINNER_LEVEL)
    assert word == expected_word


@pytest.mark.parametrize(
    ("term", "context", "expected_text"),
    [
        ("live", "Where do you live?", "your home"),
        ("live", "Is a live concert better?", "in front of you"),
        ("cold", "What do you do on a cold day?", "not warm"),
        ("cold", "Think about the last time you had a cold.", "illness"),
        ("watch", "What do you watch?", "to look at"),
        ("watch", "Do you wear a watch?", "clock"),
        ("rose", "Attendance rose sharply.", "to go up"),
        ("company", "Why do people have a need for company?", "other people"),
        ("company", "Would you like to start a company?", "business"),
        ("fair", "What is a fair way to share the jobs?", "right and good"),
    ],
)
def test_context_selects_sense_despite_bank_glossary(lookup, term, context, expected_text):
    glossary = load_flow("placement", load_pack("en")).glossary
    _, definition = lookup.find_definition(term, context, glossary, ADVANCED_LEVEL)
    assert expected_text in definition


@pytest.mark.parametrize(
    ("term", "glossary_key"),
    [
        ("evening", "evening"),
        ("evenings", "evening"),
        ("evning", "evening"),
        ("time", "time"),
        ("live", "where do you live"),
        ("photosinthesis", "photosynthesis"),
    ],
)
def test_teacher_entry_overrides_dictionary(lookup, term, glossary_key):
    glossary = {glossary_key: "the teacher's wording."}
    result = lookup.find_definition(term, QUESTION, glossary, BEGINNER_LEVEL)
    assert result == (glossary_key, "the teacher's wording")


def test_bank_glossary_yields_only_to_dictionary_entries(tmp_path):
    glossary = {"live": "played in front of you", "gig": "a concert"}
    (tmp_path / "bank").mkdir()
    (tmp_path / "bank" / "music.yaml").write_text(
        "glossary:\n  live: played in front of you\n  gig: a concert\nformat: 1\n"
    )
    lookup = create_lookup(tmp_path, "live\tto have a home\n")
    assert lookup.find_definition("live", "", glossary, 2) == ("live", "to have a home")
    assert lookup.find_definition("gig", "", glossary, 2) == ("gig", "a concert")


@pytest.mark.parametrize("term", ["", "?!", "zxqv", "asshole", "bitch", "evening " * 50])
def test_unknown_term_has_no_definition(lookup, term):
    assert lookup.find_definition(term, QUESTION, {}, BEGINNER_LEVEL) is None


def test_result_omits_unknown_words_of_term(lookup):
    word, _ = lookup.find_definition("shitty evening", QUESTION, {}, BEGINNER_LEVEL)
    assert word == "evening"


@pytest.mark.parametrize("term", ["contrail", "contrail's"])
def test_undefined_context_word_does_not_resolve_to_similar_word(lookup, term):
    assert lookup.find_definition(term, f"Can you control a {term} shape?", {}, 2) is None


@pytest.mark.parametrize(("level", "expected_definition"), [(2.4, "simple"), (2.5, "default")])
def test_level_selects_wording(tmp_path, level, expected_definition):
    lookup = create_lookup(tmp_path, "\ufeff# A comment\r\n\r\nword\tdefault\t\t\t\tsimple\r\n")
    assert lookup.find_definition("word", "", {}, level) == ("word", expected_definition)


def test_pack_without_dictionary_uses_glossary(tmp_path):
    lookup = create_lookup(tmp_path)
    glossary = {"free time": "time with no work"}
    assert lookup.find_definition("time", QUESTION, glossary, 2) == next(iter(glossary.items()))
    assert lookup.find_definition("evening", QUESTION, glossary, 2) is None


@pytest.mark.parametrize(
    ("code", "term", "context", "expected_word"),
    [
        ("fi", "illalla", "Mitä teet illalla?", "ilta"),
        ("fi", "ilta", "Mitä teet illalla?", "ilta"),
        ("fi", "ilalla", "Mitä teet illalla?", "ilta"),
        ("sv", "kvällen", "Vad gör du på kvällen?", "kväll"),
        ("sv", "en granne", "Känner du dina grannar?", "granne"),
        ("sv", "morse", "Vad gjorde du i morse?", "i morse"),
    ],
)
def test_inflected_form_resolves_in_other_languages(code, term, context, expected_word):
    word, _ = WordLookup(load_pack(code)).find_definition(term, context, {}, BEGINNER_LEVEL)
    assert word == expected_word
