"""Loads the reading tutor's texts and splits them into sentences."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from dialogue_flows.contracts import (
    LEADING_PUNCTUATION,
    TRAILING_PUNCTUATION,
    Language,
    StrictModel,
    load_written_forms,
    look_up_readings,
    mask_spoken_tokens,
)
from dialogue_flows.language_pack import LanguagePack

MAX_TEXT_LENGTH = 20_000
_MAX_SENTENCE_WORDS = 30
# "At 9 a.m. Tom left" has no sentence before "Tom".
_MAX_OPENING_WORDS = 3
_MAX_CALENDAR_ABBREVIATION_LENGTH = 4
_SENTENCE_END = re.compile(r"([.?!…]|[.?!][\"”’'»])$")
# A numbered item at the start of a line is a paragraph.
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n|\n(?=[ \t]*\d{1,2}[.)] +[A-ZÅÄÖ])")
_LIST_NUMBER = re.compile(r"\d{1,3}|[IVX]+|[a-z]")
_INITIALS = re.compile(r"([^\W\d]\.-?)*[^\W\d]")


def _is_period_internal(tokens: Sequence[str], next_token: str, language: Language) -> bool:
    """Whether the period after `tokens`, the sentence so far, belongs to the last of them."""
    text = tokens[-1].lstrip(LEADING_PUNCTUATION).removesuffix(".")
    previous = tokens[-2] if len(tokens) > 1 else ""
    forms = load_written_forms(language.code)
    is_before_number = next_token[:1].isdecimal()
    if look_up_readings(forms.titles, text):
        # "St." after a name, and not before one, is a street.
        is_after_name = len(tokens) > 2 and previous.istitle() and previous.isalpha()
        return not (is_after_name and text in forms.abbreviations)
    if look_up_readings(forms.number_prefixes, text) and is_before_number:
        return True
    if _LIST_NUMBER.fullmatch(text) and not previous:
        return True
    if text.isupper() and _INITIALS.fullmatch(text):
        # "So did I." and "Take vitamin C. It helps." end a sentence, and "J. K. Rowling" does not.
        next_word = next_token.strip(LEADING_PUNCTUATION + TRAILING_PUNCTUATION).lower()
        is_pronoun = text == "I" and previous.islower()
        return not is_pronoun and next_word.partition("'")[0] not in forms.sentence_openers
    if len(tokens) <= _MAX_OPENING_WORDS and re.search(r"[ap]\.m$", text):
        return True
    # A short capitalized word before a number is a month or a weekday, as in "Jan. 5".
    is_calendar_name = text.istitle() and len(text) <= _MAX_CALENDAR_ABBREVIATION_LENGTH
    return text in language.abbreviations or (is_calendar_name and is_before_number)


def _split_at_sentence_boundaries(text: str, language: Language) -> Iterator[list[str]]:
    """Yield the tokens of each sentence."""
    for paragraph in _PARAGRAPH_BREAK.split(text):
        tokens: list[str] = []
        for token, next_token in pairwise([*paragraph.split(), ""]):
            tokens.append(token)
            is_continued = (
                not _SENTENCE_END.search(token)
                or next_token[:1].islower()
                or (token.endswith(".") and _is_period_internal(tokens, next_token, language))
            )
            if not (next_token and is_continued):
                yield tokens
                tokens = []


class ReadingText(StrictModel):
    id: str
    title: str
    text: str
    level: float | None = None

    def split_sentences(self, language: Language) -> list[list[str]]:
        """Return each sentence's words. An unspoken token (dash, emoji) joins the previous word."""
        sentences = []
        for tokens in _split_at_sentence_boundaries(self.text, language):
            words: list[str] = []
            for token, is_spoken in zip(tokens, mask_spoken_tokens(tokens), strict=True):
                if is_spoken:
                    words.append(token)
                elif words:
                    words[-1] += token
            part_count = -(-len(words) // _MAX_SENTENCE_WORDS)
            sentences += [
                words[index * len(words) // part_count : (index + 1) * len(words) // part_count]
                for index in range(part_count)
            ]
        return sentences


class _TextsFile(StrictModel):
    texts: tuple[ReadingText, ...]


@cache
def load_shipped_texts(pack: LanguagePack) -> dict[str, ReadingText]:
    has_texts = (pack.directory / "texts.yaml").is_file()
    return (
        {text.id: text for text in pack.load_file("texts.yaml", _TextsFile).texts}
        if has_texts
        else {}
    )
