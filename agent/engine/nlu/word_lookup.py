"""Finds the definition of a word or phrase that a learner asks about."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property

import yaml
from rapidfuzz import fuzz, process

from agent.engine.nlu.learner_dictionary import (
    LearnerDictionary,
    Occurrence,
    Sense,
    normalize_text,
)
from dialogue_flows.language_pack import LanguagePack

_MAX_BEGINNER_LEVEL = 2.5
_MAX_TERM_LENGTH = 80
_MAX_PHRASE_WORDS = 6
# Thresholds of `fuzz.ratio`, from 0 to 100. ASR often misspells a word that the learner cannot pronounce.
_MIN_CONTEXT_SIMILARITY = 72
_MIN_SAME_CONSONANTS_SIMILARITY = 60
_MIN_STRICT_SIMILARITY = 85
# Shorter strings are similar to too many words.
_MIN_FUZZY_LENGTH = 4


class WordLookup:
    """Defines terms from a flow's glossary and the dictionary of `pack`, which loads on first use."""

    def __init__(self, pack: LanguagePack) -> None:
        self._pack = pack

    @cached_property
    def _dictionary(self) -> LearnerDictionary:
        return LearnerDictionary(self._pack.directory / "dictionary")

    @cached_property
    def _bank_entries(self) -> set[tuple[str, str]]:
        """The (term, definition) pairs in the glossaries of the pack's own bank."""
        entries: set[tuple[str, str]] = set()
        for path in (self._pack.directory / "bank").glob("*.yaml"):
            # Parsing the prompts too would take several times as long as loading the dictionary.
            section = re.search(rb"^glossary:.*\n(?:[ \r\n#].*\n?)*", path.read_bytes(), re.M)
            glossary = section and yaml.load(section[0], yaml.CBaseLoader)["glossary"]
            entries.update((term.lower(), text) for term, text in dict(glossary or {}).items())
        return entries

    def find_definition(
        self, term: str, context: str, glossary: Mapping[str, str], level: float
    ) -> tuple[str, str] | None:
        """Return the headword or `glossary` key that `term` refers to, and its definition.

        `context` selects the phrase and the sense, and `level` the wording. No part of `term` is
        ever returned, so a learner cannot choose what the examiner says.
        """
        query = normalize_text(term)
        if not query or len(query) > _MAX_TERM_LENGTH:
            return None
        search = _TermSearch(self._dictionary, self._index_glossary(glossary), context)
        if not (sense := search.find_sense(query)):
            return None
        is_beginner = level < _MAX_BEGINNER_LEVEL
        definition = (is_beginner and sense.beginner_definition) or sense.definition
        return sense.headword, definition.rstrip(".")

    def _index_glossary(self, glossary: Mapping[str, str]) -> dict[str, Sense]:
        """Return the entries of `glossary` that override the dictionary, by normalized term.

        The bank's entries are merged across prompts and have one sense each, so they do not.
        """
        senses = {}
        for term, definition in glossary.items():
            key = normalize_text(term)
            if not (self._dictionary.get_senses(key) and (term, definition) in self._bank_entries):
                senses[key] = Sense(term, definition)
        return senses


class _TermSearch:
    """Resolves normalized queries against one context and one glossary."""

    def __init__(
        self, dictionary: LearnerDictionary, glossary: Mapping[str, Sense], context: str
    ) -> None:
        self._dictionary = dictionary
        self._glossary = glossary
        self._occurrences: dict[str, Occurrence] = {}
        for occurrence in _list_occurrences(context):
            self._occurrences.setdefault(occurrence.text, occurrence)
        self._candidates = [
            text for text in self._occurrences if " " not in text or self._is_defined(text)
        ]

    def find_sense(self, query: str) -> Sense | None:
        text = self._resolve_spelling(query)
        if sense := self._select_sense(text):
            return sense
        # Drop a possessive ending, or all but the main word, as in "people's" and "the evening".
        main_word = max(
            reversed(re.split("[ ']", text)),
            key=lambda word: (self._is_content_word(word), len(word)),
        )
        return self._select_sense(self._resolve_spelling(main_word))

    def _resolve_spelling(self, query: str) -> str:
        if span := self._resolve_in_context(query):
            return span
        return query if self._is_defined(query) else self._correct_spelling(query) or query

    def _is_defined(self, text: str) -> bool:
        return text in self._glossary or bool(self._dictionary.get_senses(text))

    def _is_content_word(self, word: str) -> bool:
        """Return whether `word` inflects, has a part of speech, or is long and unknown."""
        if senses := self._dictionary.get_senses(word):
            return any(sense.forms or sense.part_of_speech for sense in senses)
        return len(word) >= _MIN_FUZZY_LENGTH

    def _get_lemmas(self, text: str) -> set[str]:
        return {normalize_text(sense.headword) for sense in self._dictionary.get_senses(text)}

    def _resolve_in_context(self, query: str) -> str | None:
        """Return the span of the context that is `query`, an inflection of it, or a misspelling."""
        if query in self._occurrences:
            return query
        lemmas = self._get_lemmas(query)
        if query in lemmas:
            # "Building" has its own entry, so it does not stand for "built".
            lemmas = {query}
        for candidate in self._candidates:
            if lemmas & self._get_lemmas(candidate):
                return candidate
        if query in self._glossary:
            return None
        return max(
            (candidate for candidate in self._candidates if self._is_similar(query, candidate)),
            key=lambda candidate: fuzz.ratio(query, candidate),
            default=None,
        )

    def _is_similar(self, query: str, candidate: str) -> bool:
        similarity = fuzz.ratio(query.replace(" ", ""), candidate.replace(" ", ""))
        if len(candidate) < _MIN_FUZZY_LENGTH:
            return similarity >= _MIN_STRICT_SIMILARITY and not self._is_defined(query)
        has_same_consonants = (
            _get_consonants(query) == _get_consonants(candidate)
            and similarity >= _MIN_SAME_CONSONANTS_SIMILARITY
        )
        if self._is_defined(query):
            # A real word stands for another only as a near-homophone, such as "leave" for "live".
            return (
                self._is_defined(candidate)
                and self._is_content_word(candidate)
                and query[0] == candidate[0]
                and (has_same_consonants or similarity >= _MIN_STRICT_SIMILARITY)
            )
        is_phrase = " " in query or " " in candidate
        return has_same_consonants or similarity >= (
            _MIN_STRICT_SIMILARITY if is_phrase else _MIN_CONTEXT_SIMILARITY
        )

    def _correct_spelling(self, query: str) -> str | None:
        if len(query) <= _MIN_FUZZY_LENGTH:
            return None
        # The first letter is rarely wrong, and a different prefix often means the opposite.
        spellings = [
            spelling
            for spelling in (*self._glossary, *self._dictionary.spellings)
            if spelling[:1] == query[0]
        ]
        match = process.extractOne(
            query, spellings, scorer=fuzz.ratio, score_cutoff=_MIN_STRICT_SIMILARITY
        )
        return match[0] if match else None

    def _select_sense(self, text: str) -> Sense | None:
        """Return the sense of the longest phrase that contains `text`. The glossary has priority."""
        phrases = [candidate for candidate in self._candidates if f" {text} " in f" {candidate} "]
        phrases = [*sorted(phrases, key=len, reverse=True), text]
        senses = [
            self._dictionary.select_sense(phrase, self._occurrences.get(phrase))
            for phrase in phrases
        ]
        for phrase, sense in zip(phrases, senses, strict=True):
            for key in (phrase, *((normalize_text(sense.headword), *sense.forms) if sense else ())):
                if key in self._glossary:
                    return self._glossary[key]
        return next(filter(None, senses), None)


def _list_occurrences(context: str) -> Iterator[Occurrence]:
    """Yield every span of up to `_MAX_PHRASE_WORDS` words within a clause of `context`."""
    for clause in re.split(r"[.?!,;:\n]", context):
        words = tuple(normalize_text(clause).split())
        for start_index in range(len(words)):
            last_end_index = min(start_index + _MAX_PHRASE_WORDS, len(words))
            for end_index in range(start_index + 1, last_end_index + 1):
                yield Occurrence(words, start_index, end_index)


def _get_consonants(text: str) -> str:
    """Return `text` without vowels, diacritics, spaces and doubled letters."""
    letters = re.sub(r"(.)\1+", r"\1", unicodedata.normalize("NFD", text))
    return re.sub(r"[aeiouy\W]", "", letters)
