"""Readings of English numerals: times, dates, money, fractions, ranges and Roman numerals.

Each rule returns the readings of the tokens that it matches. A token such as "7.45" matches several
rules, and the context orders or excludes them.
"""

import re
from collections.abc import Callable

import roman

from dialogue_flows.contracts import ENGLISH_CODE
from scorers.lexical.measure_words import load_currency_names, load_month_names, load_unit_names
from scorers.lexical.number_words import (
    Forms,
    join_forms,
    merge_forms,
    read_cardinal,
    read_decimal,
    read_digit_pairs,
    read_digits,
    read_fraction,
    read_ordinal,
    read_year,
    spell_number,
)
from scorers.lexical.token_context import TokenContext

NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+"
_MERIDIEM = r"(?i:([ap])\.?m)"
_YEAR = r"1\d{3}|20\d\d"
_AMOUNT = rf"(?:US)?([$£€¥₹₩])({NUMBER})(k|K|m|M|bn|B)?"
_SCALES = {"k": "thousand", "m": "million", "bn": "billion", "b": "billion", "tn": "trillion"}
_SUBUNITS = {"£": ("pence", "p"), "$": ("cents",), "€": ("cents",)}
_DAY_PERIODS = {
    "a": ("a m", "in the morning"),
    "p": ("p m", "in the afternoon", "in the evening", "at night"),
}
_TIME_PREPOSITIONS = frozenset("at by until till from to before after around about".split())
# A number after one of these nouns is an identifier, and is read in digits or pairs.
_IDENTIFIER_NOUNS = frozenset(
    "room bus flight number no route line flat apartment extension ext gate code call dial phone "
    "tel ring highway platform".split()
)
# A Roman numeral after one of these nouns is a cardinal. After a name it is an ordinal.
_SECTION_NOUNS = frozenset(
    "chapter part act scene book volume vol section war phase stage type level class grade unit "
    "article appendix table figure episode page bowl".split()
)
_SPEECH_VERBS = frozenset("tell told telling promise promised show showed asked".split())
# After these names, "I" may be a regnal number.
_REGNAL_NAMES = frozenset(
    "elizabeth charles james henry edward richard william george mary napoleon peter alexander "
    "nicholas francis louis philip catherine paul frederick constantine darius".split()
)


def find_month(text: str) -> str:
    """Return the name of the month that the capitalized `text` spells or abbreviates, or ""."""
    names = load_month_names(ENGLISH_CODE).values() if text[:1].isupper() else ()
    return next((name for name in names if text.lower() in {name, name[:3], name[:4]}), "")


def _is_scale(text: str) -> bool:
    return text in _SCALES.values()


def _read_clock(hour: int, minute: int, has_leading_zero: bool) -> Forms:
    hour_name, next_hour_name = (spell_number((hour + step - 1) % 12 + 1) for step in (0, 1))
    full_hour = read_digits(f"0{hour}")[0] if has_leading_zero else spell_number(hour)
    if not minute:
        special_names = {0: ("midnight",), 12: ("noon", "midday", "twelve noon"), 24: ("midnight",)}
        return merge_forms(
            join_forms(hour_name, ("o'clock", "")),
            special_names.get(hour, ()),
            join_forms(full_hour, ("hundred", "", "o'clock"))
            if hour > 12 or has_leading_zero
            else (),
        )
    distance = min(minute, 60 - minute)
    distances = {15: ("quarter", "a quarter"), 30: ("half",)}.get(distance) or join_forms(
        spell_number(distance), ("", "minute" if distance == 1 else "minutes")
    )
    relation = join_forms(("past", "after"), hour_name)
    if minute >= 30:
        relation = (f"past {hour_name}", hour_name) if minute == 30 else (f"to {next_hour_name}",)
    hours = merge_forms([spell_number(hour or 12), hour_name, full_hour])
    return merge_forms(
        join_forms(hours, "oh" * (minute < 10), spell_number(minute)),
        join_forms(distances, relation),
    )


def _read_time(text: str, context: TokenContext) -> Forms:
    match = re.fullmatch(rf"([01]?\d|2[0-4])(?:([:.])([0-5]\d))?{_MERIDIEM}?", text)
    if not match:
        return ()
    hour, separator, minute, meridiem = match.groups()
    has_meridiem = meridiem or re.fullmatch(_MERIDIEM, context.next)
    is_quantity = context.next.lower() in load_unit_names(ENGLISH_CODE) or _is_scale(context.next)
    is_likely = separator == "." and (
        minute == "00" or context.previous.lower() in _TIME_PREPOSITIONS
    )
    if not (has_meridiem or separator == ":" or (is_likely and not is_quantity)):
        return ()
    forms = _read_clock(int(hour), int(minute or 0), hour[0] == "0" and len(hour) == 2)
    if has_meridiem:
        forms = tuple(sorted(forms, key=lambda form: form.endswith("o'clock")))
    return join_forms(forms, _DAY_PERIODS[meridiem.lower()]) if meridiem else forms


def _read_meridiem(text: str, context: TokenContext) -> Forms:
    match = re.fullmatch(_MERIDIEM, text)
    is_marked = "." in text or re.fullmatch(r"[\d:.–-]*\d", context.previous)
    return _DAY_PERIODS[match[1].lower()] if match and is_marked else ()


def _read_day(text: str, context: TokenContext) -> Forms:
    match = re.fullmatch(r"(0?[1-9]|[12]\d|3[01])(st|nd|rd|th)?", text)
    if not match:
        return ()
    articles = ("",) if context.previous.lower() == "the" else ("the", "")
    ordinal = spell_number(int(match[1]), to="ordinal")
    cardinals = () if match[2] else read_cardinal(match[1])
    if find_month(context.next):
        return join_forms(articles, ordinal, ("of", "")) + cardinals
    if find_month(context.previous):
        return (ordinal, f"the {ordinal}", *cardinals)
    is_before_of = match[2] and context.next == "of" and find_month(context.get_text(2))
    return join_forms(articles, ordinal) if is_before_of else ()


def _read_day_and_month(day: int, month: int, is_day_first: bool) -> Forms:
    if not (1 <= day <= 31 and 1 <= month <= 12):
        return ()
    ordinal = spell_number(day, to="ordinal")
    name = load_month_names(ENGLISH_CODE)[month]
    forms = (f"the {ordinal} of {name}", f"{name} {ordinal}")
    return (
        *(forms if is_day_first else reversed(forms)),
        f"{ordinal} of {name}",
        f"{name} the {ordinal}",
    )


def _read_date(text: str, _: TokenContext) -> Forms:
    if match := re.fullmatch(rf"({_YEAR})([/.-])(\d\d)\2(\d\d)", text):
        return join_forms(
            _read_day_and_month(int(match[4]), int(match[3]), True), read_year(match[1])
        )
    if not (match := re.fullmatch(rf"(\d\d?)([/.-])(\d\d?)\2({_YEAR}|\d\d)", text)):
        return ()
    first, second = int(match[1]), int(match[3])
    # The order of day and month depends on the country.
    dates = merge_forms(
        _read_day_and_month(first, second, True)[:2],
        _read_day_and_month(second, first, False)[:2],
        join_forms(
            spell_number(first), ("", "oh") if match[3][0] == "0" else "", spell_number(second)
        ),
        _read_day_and_month(first, second, True)[2:],
    )
    year = match[4]
    years = read_year(year) if len(year) == 4 else _read_integer(year) + read_year(f"20{year}")
    return merge_forms(join_forms(dates, years[0]), join_forms(dates, years[1:]))


def _read_decade(text: str, _: TokenContext) -> Forms:
    if not (match := re.fullmatch(r"(\d{1,3}0)'?s", text)):
        return ()
    forms = read_year(match[1]) if len(match[1]) == 4 else read_cardinal(match[1])
    return (re.sub("y$", "ie", forms[0]) + "s",)


def _get_currency_names(symbol: str, amount: str) -> Forms:
    names = load_currency_names(ENGLISH_CODE)[symbol]
    return names[::-1] if amount == "1" else names


def _read_money(text: str, context: TokenContext) -> Forms:
    if match := re.fullmatch(r"(\d\d?)([p¢c])", text):
        return join_forms(read_cardinal(match[1]), _SUBUNITS["£" if match[2] == "p" else "$"])
    if _is_scale(text) and (match := re.fullmatch(_AMOUNT, context.previous)):
        return join_forms(text, (*_get_currency_names(match[1], ""), ""))
    if not (match := re.fullmatch(_AMOUNT, re.sub(rf"^({NUMBER})([$£€])$", r"\2\1", text))):
        return ()
    symbol, amount, scale = match.groups()
    if scale or _is_scale(context.next):
        numbers = read_decimal(amount) + (("a",) if amount == "1" else ())
        if not scale:
            return numbers
        return join_forms(numbers, _SCALES[scale.lower()], (*_get_currency_names(symbol, ""), ""))
    whole, _, cents = amount.replace(",", "").partition(".")
    names = _get_currency_names(symbol, whole)
    if cents and len(cents) != 2:
        return join_forms(read_decimal(amount), names)
    numbers = read_cardinal(whole or "0") + (("a",) if whole == "1" else ())
    if not cents.strip("0"):
        pairs = read_digit_pairs(whole) if len(whole) == 3 else ()
        return merge_forms(join_forms(numbers, names), pairs)
    cents_name = spell_number(int(cents))
    subunits = join_forms(cents_name, _SUBUNITS.get(symbol, ("",)))
    if not whole.strip("0"):
        return subunits
    return merge_forms(
        join_forms(numbers[0], names[0], (cents_name, *join_forms("and", subunits[0]))),
        join_forms(numbers[0], "oh" * (cents[0] == "0"), cents_name),
        join_forms(numbers, names, (cents_name, *join_forms(("and", ""), subunits))),
    )


def _read_ordinal_suffix(text: str, _: TokenContext) -> Forms:
    match = re.fullmatch(r"(\d{1,9})(?i:st|nd|rd|th)", text.replace(",", ""))
    return read_ordinal(int(match[1])) if match else ()


def _read_slash(text: str, context: TokenContext) -> Forms:
    if not (match := re.fullmatch(r"(?:(\d+) )?(\d{1,3})/(\d{1,3})", text)):
        return ()
    first, second = int(match[2]), int(match[3])
    fractions = read_fraction(first, second) if 0 < first < second else ()
    if fractions and (match[1] or context.previous.isdecimal()):
        return join_forms(read_cardinal(match[1]) if match[1] else "", "and", fractions)
    dates = merge_forms(
        _read_day_and_month(first, second, True)[:2], _read_day_and_month(second, first, False)[:2]
    )
    pairs = join_forms(spell_number(first), ("", "out of", "over"), spell_number(second))
    if context.previous.lower() == "on":
        return dates + pairs + fractions
    # As in "1/2 cup".
    partitives = join_forms(fractions[-1:] if second == 2 else fractions[:1], ("a", "of a"))
    return fractions + pairs + partitives + dates


def _read_integer(digits: str, is_identifier: bool = False) -> Forms:
    if digits[0] == "0" and len(digits) > 1:
        return read_digits(digits) + (read_cardinal(digits) if len(digits) == 2 else ())
    cardinals = read_cardinal(digits)
    pairs = read_digit_pairs(digits) if len(digits) in {3, 4} else ()
    if len(digits) > 2 and (is_identifier or len(digits) > 6):
        return merge_forms(read_digits(digits)[:1], pairs, read_digits(digits), cardinals)
    if re.fullmatch(_YEAR, digits):
        cardinals = read_year(digits)
    return merge_forms(cardinals, pairs, read_digits(digits) if is_identifier or digits[2:] else ())


def _read_number(text: str, context: TokenContext) -> Forms:
    if not re.fullmatch(NUMBER, text):
        return ()
    if not text.isdecimal():
        # A price or a time without a marker.
        is_pair = re.fullmatch(r"[1-9]\d?\.\d\d", text)
        return read_decimal(text) + (read_digit_pairs(text.replace(".", "")) if is_pair else ())
    if text == "1" and (_is_scale(context.next) or context.next in load_unit_names(ENGLISH_CODE)):
        return ("one", "a")
    next_text = "" if context.get_token().endswith(",") else context.get_text(1)
    is_in_phone_number = any(
        re.fullmatch(r"\+?\d{3,}(-\d+)*", neighbor) for neighbor in (context.previous, next_text)
    )
    is_identifier = context.previous.lower() in _IDENTIFIER_NOUNS or is_in_phone_number
    forms = _read_integer(text, is_identifier)
    is_count = context.next.islower() and context.next.endswith("s") and len(context.next) > 3
    return merge_forms(read_cardinal(text), forms) if is_count and not is_identifier else forms


def _read_phone_number(text: str, _: TokenContext) -> Forms:
    if not re.fullmatch(r"\+\d[\d-]*|\d{3}-\d{4}|\d+(-\d{2,}){2,}|0\d{2,}-\d+", text):
        return ()
    groups = re.findall(r"\d+", text)
    prefix = "plus" * (text[0] == "+")
    return merge_forms(
        join_forms(prefix, read_digits("".join(groups))),
        join_forms(prefix, *map(_read_integer, groups)),
    )


def _read_roman_numeral(text: str, context: TokenContext) -> Forms:
    numeral, apostrophe, _ = text.partition("'s")
    if not re.fullmatch("[IVXLCDM]+", numeral):
        return ()
    try:
        number = roman.fromRoman(numeral)
    except roman.InvalidRomanNumeralError:
        return ()
    previous = context.previous
    is_section = previous.lower() in _SECTION_NOUNS
    is_after_name = previous.istitle() and not context.get_token(-1).endswith(".")
    if numeral == "I":
        # "The book I read" and "I told Mary I was late" have the pronoun.
        is_numeral = is_after_name and (is_section or previous.lower() in _REGNAL_NAMES)
    elif len(numeral) == 1:
        is_numeral = numeral in "VX" and (is_section or is_after_name)
    else:
        # "CD", "DC" and "XL" are initialisms.
        is_numeral = is_section or number < 40 or len(numeral) > 3
    if not is_numeral:
        return ()
    cardinals = _read_integer(str(number))[:2]
    ordinals = join_forms(("the", ""), read_ordinal(number))
    forms = ordinals + cardinals if is_after_name and not is_section else cardinals + ordinals
    if len(numeral) == 1:
        is_pronoun = numeral == "I" and context.next and context.get_text(-2) in _SPEECH_VERBS
        is_letter = is_pronoun or (numeral == "X" and not is_section)
        letter = numeral.lower()
        forms = (letter, *forms) if is_letter else (*forms, letter)
    return tuple(f"{form}'s" for form in forms) if apostrophe else forms


_RULES: tuple[Callable[[str, TokenContext], Forms], ...] = (
    _read_time,
    _read_meridiem,
    _read_day,
    _read_date,
    _read_decade,
    _read_money,
    _read_ordinal_suffix,
    _read_slash,
    _read_phone_number,
    _read_number,
    _read_roman_numeral,
)


def _read_range(text: str, context: TokenContext) -> Forms:
    """Read a range, a score or a ratio."""
    if not (match := re.fullmatch(r"(\W?\d[^–-]*)[–-](\W?\d[^–-]*)|(\d+):(\d+)", text)):
        return ()
    first, second = filter(None, match.groups())
    if first[0] in "$£€" and second[0].isdecimal():
        first, second = first[1:], first[0] + second
    first_forms, second_forms = (read_english_numeral(part, context) for part in (first, second))
    if first[0] in "$£€":
        first_forms = merge_forms(read_english_numeral(first[1:], context)[:1], first_forms)
    # In "3-5 May", only the last day is followed by "of".
    first_forms = merge_forms(form.removesuffix(" of") for form in first_forms)
    is_score = (
        not find_month(context.next)
        and first.isdecimal()
        and second.isdecimal()
        and max(len(first), len(second)) <= 2
    )
    links = ("and", "to") if context.previous.lower() == "between" else ("to", "", "through")
    if not is_score:
        return join_forms(first_forms, links, second_forms)
    if int(first) >= int(second):
        links = ("", "to")
    first_forms, second_forms = (
        forms if int(part) else ("nil", "zero", "nothing", "love", "oh")
        for part, forms in ((first, first_forms), (second, second_forms))
    )
    draws = join_forms(first_forms[0], "all") if first == second else ()
    return join_forms(first_forms, links, second_forms) + draws


def read_english_numeral(text: str, context: TokenContext) -> Forms:
    """Return the readings of `text`, which is all or part of the token of `context`."""
    forms = merge_forms(*(rule(text, context) for rule in _RULES))
    return forms or _read_range(text, context)
