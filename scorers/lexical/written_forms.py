"""Lists the natural readings of written forms: numerals, units, symbols and abbreviations.

A token's readings cover its own position in the text. Where speech reorders tokens, words move to
a neighbor: "$5 million" is "five" and "million dollars". A token that no rule matches as a whole is
split into numerals, words and symbols, which are read one by one.
"""

import re
import unicodedata
from collections.abc import Sequence

from dialogue_flows.contracts import (
    ENGLISH_CODE,
    is_infix_operator,
    load_written_forms,
    look_up_readings,
)
from scorers.lexical.english_numerals import NUMBER, find_month, read_english_numeral
from scorers.lexical.measure_words import (
    load_currency_names,
    load_month_names,
    load_unit_names,
    load_weekday_names,
)
from scorers.lexical.number_words import (
    MAX_FORMS,
    Forms,
    join_forms,
    merge_forms,
    read_cardinal,
    read_digits,
    read_ordinal,
    read_year,
)
from scorers.lexical.token_context import TokenContext

_MAX_TOKEN_LENGTH = 60
_MAX_INITIALISM_LETTERS = 5
_LETTERS = r"[^\W\d_]+"
_PARTS = re.compile(
    rf"[$£€]?(?:{NUMBER})(?:st|nd|rd|th|(?<=0)'?s\b)?|{_LETTERS}(?:'{_LETTERS})?|\S"
)
_GENERIC_PARTS = re.compile(rf"\d+|{_LETTERS}|\S")
_ADDRESS = re.compile(r"\w@\w|^www\.|\w\.(com|org|net|edu|gov|co\.uk|fi|se)\b")
_WORD_HYPHEN = re.compile(r"(?<=[^\W\d])-|-(?=[^\W\d])")
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")


def list_spoken_forms(words: Sequence[str], language_code: str) -> list[tuple[str, ...]]:
    """Return the readings of each of `words`, most common first. An ordinary word has none."""
    return [
        _TokenReader(TokenContext(words, index), language_code).read_token()[:MAX_FORMS]
        for index in range(len(words))
    ]


def _spell_letters(text: str) -> str:
    return " ".join(filter(str.isalpha, text.lower()))


def _read_capitals(text: str) -> Forms:
    """`text` is an initialism, an acronym or an emphasized word."""
    forms = (_spell_letters(text), text.lower())
    is_word = len(text) > 3 and re.search("[AEIOU]", text)
    return merge_forms(forms[::-1] if is_word else forms)


def _expand_fraction_sign(match: re.Match[str]) -> str:
    return " " + unicodedata.normalize("NFKC", match[0]).replace("⁄", "/")


class _TokenReader:
    def __init__(self, context: TokenContext, language_code: str) -> None:
        self._context = context
        self._language_code = language_code
        self._is_english = language_code == ENGLISH_CODE
        self._vocabulary = load_written_forms(language_code)

    def read_token(self) -> Forms:
        context = self._context
        text = _FRACTION_SIGN.sub(_expand_fraction_sign, context.get_text()).strip()
        if not text or len(text) > _MAX_TOKEN_LENGTH:
            return ()
        previous = context.previous
        if is_infix_operator(context.words, context.index):
            return merge_forms(self._vocabulary.number_symbols.get(text, ()))
        is_after_number = bool(re.search(r"[\d¼-¾⅐-⅞]$", previous)) or previous.endswith("illion")
        return (
            self._read_numeral(text)
            or (self._read_unit(text, previous) if is_after_number else ())
            or self._read_abbreviation(text)
            or self._read_compound(text)
            or self._read_initialism(text)
        )

    def _read_numeral(self, text: str) -> Forms:
        if self._is_english:
            return read_english_numeral(text, self._context)
        return self._read_generic_numeral(text)

    def _read_generic_numeral(self, text: str) -> Forms:
        code, context = self._language_code, self._context
        # Finnish and Swedish attach an ending with a colon, as in "3:n" and "3:e".
        if match := re.fullmatch(rf"(\d{{1,9}}):{_LETTERS}", text):
            return merge_forms(read_ordinal(int(match[1]), code), read_cardinal(match[1], code))
        if match := re.fullmatch(r"([0-3]?\d)\.([01]?\d)\.(\d{4})", text):
            month = load_month_names(code).get(int(match[2]), "")
            months = merge_forms([month], read_ordinal(int(match[2]), code)[:3])
            return join_forms(
                read_ordinal(int(match[1]), code)[0], months, read_year(match[3], code)
            )
        if not text.isdecimal():
            return ()
        cardinals = read_cardinal(text, code)
        if len(text) == 3 and re.fullmatch(r"\d{1,3}", context.get_token(-1)):
            # A space separates the thousands.
            thousands = self._vocabulary.number_symbols.get("000", ())
            return merge_forms(join_forms(thousands, cardinals if int(text) else ""), cardinals)
        if len(text) > 2:
            years = read_year(text, code) if re.fullmatch(r"1\d{3}|20\d\d", text) else ()
            return merge_forms(years, cardinals, read_digits(text, code))
        is_ordinal = context.next.lower() in load_month_names(code).values() or (
            context.get_token().endswith(".") and context.next.islower()
        )
        return merge_forms(read_ordinal(int(text), code) if is_ordinal else (), cardinals)

    def _read_unit(self, text: str, amount: str) -> Forms:
        code = self._language_code
        names = load_unit_names(code).get(text.lower(), ()) or load_currency_names(code).get(
            text, ()
        )
        forms = merge_forms(
            names[::-1] if amount == "1" else names, self._vocabulary.units.get(text.lower(), ())
        )
        if not (forms and self._is_english):
            return forms
        if text == self._context.get_text() == "in":
            is_unit = self._context.next in {"", "long", "wide", "tall", "high", "deep", "thick"}
            return (*forms, "in") if is_unit else ()
        colloquial_forms = (form.replace("per hour", "an hour") for form in forms)
        return merge_forms(forms, colloquial_forms, [_spell_letters(text)] * (len(text) <= 4))

    def _read_abbreviation(self, text: str) -> Forms:
        context, vocabulary = self._context, self._vocabulary
        text, apostrophe, _ = text.partition("'s")
        prefixes, titles, others = (
            look_up_readings(table, text)
            for table in (vocabulary.number_prefixes, vocabulary.titles, vocabulary.abbreviations)
        )
        if prefixes and context.next[:1].isdecimal() and context.get_token().endswith("."):
            return prefixes
        if titles and others:
            # "St." is "saint" before a name and "street" after one.
            if not context.next[:1].isupper():
                titles = ()
            elif context.previous.islower() or not context.previous:
                others = ()
            elif not context.is_sentence_start(-1):
                titles, others = others, titles
        forms = titles + others or self._read_calendar_name(text)
        return tuple(f"{form}'s" for form in forms) if apostrophe else forms

    def _read_calendar_name(self, text: str) -> Forms:
        """Expand "Jan." or "Mon." beside a number. The short form may be a name or a word."""
        context = self._context
        if not (self._is_english and text.istitle() and len(text) >= 3):
            return ()
        neighbors = (context.previous, context.get_text(1))
        is_in_date = any(word[:1].isdecimal() or find_month(word) for word in neighbors) and (
            not context.get_token().isalpha() or find_month(text) or find_month(context.get_text(2))
        )
        weekdays = load_weekday_names(ENGLISH_CODE)
        name = find_month(text) or next(
            (day for day in weekdays if day.startswith(text.lower())), ""
        )
        is_ambiguous = text in {"Jan", "Mar", "Sun", "Sat", "Wed", "Marc", "Thur"}
        if not name or name == text.lower() or len(text) > 5 or (is_ambiguous and not is_in_date):
            return ()
        return (name, text.lower())

    def _read_initialism(self, text: str) -> Forms:
        if not self._is_english:
            return ()
        if re.fullmatch(r"([A-Za-z]\.)+[A-Za-z]", text):
            return (_spell_letters(text),)
        context = self._context
        is_heading = any(
            word.isupper() and len(word) > 1 for word in (context.previous, context.next)
        )
        if re.fullmatch(rf"[A-Z]{{2,{_MAX_INITIALISM_LETTERS}}}", text) and not is_heading:
            return _read_capitals(text)
        return ()

    def _read_compound(self, text: str) -> Forms:
        symbols = self._vocabulary.symbols
        if _ADDRESS.search(text):
            symbols = symbols | self._vocabulary.address_symbols
        elif any(map(str.isdecimal, text)):
            symbols = symbols | self._vocabulary.number_symbols
        elif not any(symbol in text for symbol in symbols):
            return ()
        # The "s" of "mid-1990s" and the "G" of "5G" are no units.
        match = re.fullmatch(r"(?!.*\d\d0s$|\dG$)(.*\d)[ -]?(\D+)", text)
        if match and (units := self._read_unit(match[2], match[1])):
            return join_forms(self._read_numeral(match[1]) or self._read_compound(match[1]), units)
        match = re.fullmatch(rf"({_LETTERS})\.(\d.*)", text)
        if match and (prefixes := look_up_readings(self._vocabulary.number_prefixes, match[1])):
            return join_forms(prefixes, self._read_numeral(match[2]))
        if re.fullmatch(rf"#{_LETTERS}", text):
            symbols = symbols | self._vocabulary.address_symbols
        if match := re.fullmatch(r"[-−](\d.*)", text):
            magnitude = self._read_numeral(match[1]) or self._read_compound(match[1])
            return join_forms(symbols.get("−", ""), magnitude)
        text = _WORD_HYPHEN.sub(" ", text) if not _ADDRESS.search(text) else text
        parts = (_PARTS if self._is_english else _GENERIC_PARTS).findall(text)
        return join_forms(*(self._read_part(part, symbols) for part in parts))

    def _read_part(self, part: str, symbols: dict[str, Forms]) -> Forms:
        if any(map(str.isdecimal, part)):
            return self._read_numeral(part) or ("",)
        if part in symbols or not part[0].isalpha():
            return symbols.get(part, ("",))
        return _read_capitals(part) if part.isupper() or part == "www" else (part.lower(),)
