"""Checks the coverage and the wording of the shipped dictionaries."""

import re

import pytest
import yaml

from agent.engine.nlu.learner_dictionary import LearnerDictionary, normalize_text
from dialogue_flows.contracts import LANGUAGES_DIR
from dialogue_flows.language_pack import load_pack

MAX_DEFINITION_WORDS = 13
CONTENT_FILE_PATTERNS = (
    "bank/*.yaml", "flows/*.yaml", "lines.yaml", "reactions.yaml", "replies.yaml", "texts.yaml",
)  # fmt: skip
# The keys whose values the examiner says or a card shows.
PRESENTED_KEYS = {
    "text", "easier", "follow_ups", "follow_up", "starter", "sample", "passage", "opening", "goal",
    "reply", "closing", "question", "say", "lines", "about_herself", "unknown",
}  # fmt: skip

pytestmark = pytest.mark.parametrize("code", sorted(path.name for path in LANGUAGES_DIR.iterdir()))


def list_presented_texts(node, is_presented=False):
    if isinstance(node, dict):
        for key, value in node.items():
            if not key.endswith("examples") and key != "requests":
                yield from list_presented_texts(value, is_presented or key in PRESENTED_KEYS)
    elif isinstance(node, list):
        for value in node:
            yield from list_presented_texts(value, is_presented)
    elif is_presented:
        yield re.sub(r"{\w+}", "", node)


def load_dictionary(code):
    return LearnerDictionary(LANGUAGES_DIR / code / "dictionary")


def test_every_presented_word_has_a_definition(code):
    words = {
        word.removesuffix("'s") if word != "let's" else word
        for pattern in CONTENT_FILE_PATTERNS
        for path in (LANGUAGES_DIR / code).glob(pattern)
        for text in list_presented_texts(yaml.load(path.read_bytes(), yaml.CBaseLoader))
        for word in normalize_text(text).split()
        if not word.isdigit()
    }
    assert len(words) > 500
    assert sorted(words.difference(load_dictionary(code).spellings)) == []


def test_definitions_are_short_and_omit_the_headword(code):
    invalid_definitions = [
        (sense.headword, definition)
        for sense in load_dictionary(code).senses
        for definition in (sense.definition, sense.beginner_definition)
        if len(definition.split()) > MAX_DEFINITION_WORDS
        or f" {normalize_text(sense.headword)} " in f" {normalize_text(definition)} "
    ]
    assert invalid_definitions == []


def test_no_spelling_is_an_obscenity(code):
    pattern = re.compile(
        f"{load_pack(code).language.never_written}|{load_pack('en').language.never_written}"
    )
    assert list(filter(pattern.fullmatch, load_dictionary(code).spellings)) == []
