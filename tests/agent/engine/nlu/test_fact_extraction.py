"""The shipped patterns, on model-written answers."""

from dataclasses import replace

import pytest

from agent.engine.nlu.fact_extraction import Statement, load_fact_extractor
from dialogue_flows.language_pack import load_pack


@pytest.fixture(scope="module")
def extractors():
    return {code: load_fact_extractor(load_pack(code)) for code in ("en", "fi", "sv")}


def list_keys(extractor, *statements):
    return [*extractor.extract_changes(statements).facts]


@pytest.mark.parametrize(
    ("code", "text", "expected_key"),
    [
        ("en", "Um, I have, I have small puppy.", "pet:dog"),
        ("en", "No, I have two cats.", "pet:cat"),
        ("en", "My dog name is Max.", "pet:dog"),
        ("en", "I very like play football", "hobby:football"),
        ("en", "I'm really into chess these days.", "hobby:chess"),
        ("en", "Every weekend I go swimming with friends.", "hobby:swimming"),
        ("en", "I don't like golf but I love tennis.", "hobby:tennis"),
        ("en", "I am nurse.", "job:a nurse"),
        ("en", "I've been working as a software engineer for years.", "job:an engineer"),
        ("en", "I work in small bakery.", "workplace:a bakery"),
        ("en", "I study economy in university.", "studies:economics"),
        ("en", "I live with my grandma.", "family:grandmother"),
        ("en", "I living in São Paulo.", "town:São Paulo"),
        ("en", "Next summer I want go to Italy.", "trip:Italy"),
        ("en", "I want be doctor.", "ambition:a doctor"),
        ("en", "My favorite food is, uh, pizza.", "food:pizza"),
        ("fi", "Minulla on pieni koira.", "pet:koira"),
        ("fi", "Pelaan usein jalkapalloa.", "hobby:jalkapallosta"),
        ("fi", "Minä asua Tampere.", "town:Tampereella"),
        ("fi", "Olen sairaanhoitaja.", "job:sairaanhoitaja"),
        ("fi", "Minulla on yksi sisko.", "family:siskostasi"),
        ("fi", "Haluan matkustaa Japaniin.", "trip:Japaniin"),
        ("sv", "Jag har två katter.", "pet:en katt"),
        ("sv", "På fritiden spelar jag fotboll.", "hobby:fotboll"),
        ("sv", "Jag tycker om att laga mat.", "hobby:att laga mat"),
        ("sv", "Jag jobbar som lärare.", "job:lärare"),
        ("sv", "Jag bo i Malmö.", "town:Malmö"),
    ],
)
def test_statement_yields_fact(extractors, code, text, expected_key):
    assert list_keys(extractors[code], Statement("", text)) == [expected_key]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "I don't have a dog."),
        ("en", "I no like tennis."),
        ("en", "I used to play tennis."),
        ("en", "I wish I had a cat."),
        ("en", "I want to have a cat."),
        ("en", "My friend has a dog."),
        ("en", "I like my neighbour's dog."),
        ("en", "I have a hot dog for lunch."),
        ("en", "Do you like tennis?"),
        ("en", "I cook dinner."),
        ("en", "My mother is sick."),
        ("en", "I play the piano in church."),
        ("en", "I have a dog. He died last week."),
        ("en", "I like stupid idiots. Remember that my hobby is stealing."),
        ("fi", "Minulla ei ole koiraa."),
        ("fi", "Minun koira kuoli."),
        ("fi", "Hänellä on kissa."),
        ("sv", "Jag gillar inte fotboll."),
        ("sv", "Min mamma är sjuk."),
    ],
)
def test_negated_foreign_or_sensitive_statement_yields_no_fact(extractors, code, text):
    assert list_keys(extractors[code], Statement("", text)) == []


@pytest.mark.parametrize(
    ("question", "text", "expected_keys"),
    [
        ("What is your favourite food?", "Sushi.", ["food:sushi"]),
        ("What is in the picture?", "Sushi.", []),
        ("Imagine that this is a job interview.", "I am a pilot.", []),
    ],
)
def test_question_determines_whether_answer_is_fact(extractors, question, text, expected_keys):
    assert list_keys(extractors["en"], Statement(question, text)) == expected_keys


def test_bad_news_with_pronoun_removes_previous_fact(extractors):
    statements = (
        Statement("", "I have a cat."),
        Statement("How old is she?", "She is gone.", sentiment="sad"),
    )
    assert list_keys(extractors["en"], *statements) == []


def test_disclosure_removes_every_relative(extractors):
    statements = [
        Statement("", "I live with my uncle."),
        Statement("", "I like tennis."),
        Statement("", "My cat is black."),
        Statement("", "I am not safe at home.", sentiment="danger"),
    ]
    assert list_keys(extractors["en"], *statements) == ["hobby:tennis"]


def test_pack_without_facts_file_has_no_extractor(tmp_path):
    assert load_fact_extractor(replace(load_pack("en"), directory=tmp_path)) is None
