"""Decides which of a learner's English sentences may be printed. It needs no model."""

import re
from collections.abc import Collection, Iterable
from functools import cache

import numpy as np

from agent.engine.generation.content_filter import ContentFilter
from agent.engine.generation.generation_config import (
    CLASSROOM_FILE,
    WORD_LEVELS_FILE,
    ClassroomConfig,
    WordLevels,
)
from agent.engine.generation.vocabulary import Vocabulary
from agent.engine.nlu.question_analysis import get_lemmas, split_words
from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE
from dialogue_flows.language_pack import load_pack

# Subjects that the examiner may discuss with one learner, but that a class should not read.
_PRIVATE_LEMMAS = frozenset(
    """afraid alone angry anxiety anxious argue ashamed asylum doctor frightened homeless hospital
    ill lonely medicine nervous pain refugee sad scared separate shout sick stress therapist therapy
    unemployed unhappy upset visa worried worry election imam mosque priest synagogue vote""".split()
)
# Capitalization does not reveal a name at the start of a sentence, so the first word must be listed.
_OPENING_WORDS = frozenset(
    """a about actually after all also although always an and are at because before but by can could
    children did do does don't during each every everybody everyone finally first for friends from
    had has have he her here his how i if in is it its last later many maybe more most much my near
    next no nobody normally now nowadays of often on once one our people please she so some
    sometimes students that the their then there these they this those three today tomorrow two
    usually was we well were what when where which while who why with would yes yesterday you
    your""".split()
)
# Given names that are also common words, which some recognizers leave in lowercase.
_COMMON_WORD_NAMES = frozenset(
    "amber bill daisy dawn faith frank grace hunter jack joy lily mark rose ruby violet".split()
)
_AMBIGUOUS_PROPER_NOUNS = frozenset("april may june august india paris sydney".split())
_TIME_AND_PLACE_CUES = frozenset("in since until last next from".split())
_NAMING_WORDS = frozenset("name names named called nickname mr mrs ms miss".split())
_EXPANSIONS = {"i'm": "i am", "can't": "can", "cannot": "can", "won't": "will"}


class _LexicalContentFilter(ContentFilter):
    """Only the word lists and patterns. A turn's stored sentiment supplies the model's judgment."""

    def _embed_texts(self, texts: Iterable[str]) -> Floats:
        return np.zeros(0, np.float32)

    def _compute_risk(self, text: str) -> float:
        return 0.0


class QuotationFilter:
    def __init__(self) -> None:
        pack = load_pack(ENGLISH_CODE)
        config = pack.load_file(CLASSROOM_FILE, ClassroomConfig)
        self._content_filter = _LexicalContentFilter(config, None, pack.language)  # type: ignore[arg-type]
        self._vocabulary = Vocabulary(pack.load_file(WORD_LEVELS_FILE, WordLevels), config)
        self._proper_nouns = frozenset(config.names.lower().split())

    def is_sensitive(self, text: str) -> bool:
        """Whether `text` has an unfit word, a loss or a private subject."""
        content_filter = self._content_filter
        return (
            any(get_lemmas(word) & _PRIVATE_LEMMAS for word in split_words(text))
            or content_filter.is_sensitive(text)
            or content_filter.has_loss(text)
            or content_filter.is_unfit(text)
        )

    def has_classroom_vocabulary(self, sentence: str) -> bool:
        """Whether each word of the corrected `sentence` is a graded word that is not avoided."""
        text = " ".join(_EXPANSIONS.get(word, word) for word in split_words(sentence))
        is_graded = self._vocabulary.is_allowed(text, level=1, source_text=text)
        return is_graded and not self._content_filter.has_avoided_word(text)

    def may_have_name(self, sentence: str, name_words: Collection[str]) -> bool:
        """Whether `sentence` may name a person. `name_words` are the roster's, in lowercase."""
        previous_word = ""
        for token in re.findall(r"[^\W_]+(?:['’][^\W_]+)*", sentence):
            word = re.sub(r"['’](?:s|m|re|ve|d|ll)$", "", token.lower())
            if word in _NAMING_WORDS or word in _COMMON_WORD_NAMES:
                return True
            if word in name_words and word not in _OPENING_WORDS:
                return True
            is_capitalized = token[0].isupper() and word != "i"
            if not previous_word:
                is_allowed = word in _OPENING_WORDS
            elif word in _AMBIGUOUS_PROPER_NOUNS:
                is_allowed = previous_word in _TIME_AND_PLACE_CUES or token == "may"
            else:
                is_allowed = not is_capitalized or word in self._proper_nouns
            if not is_allowed:
                return True
            previous_word = word
        return False


@cache
def load_quotation_filter() -> QuotationFilter:
    return QuotationFilter()
