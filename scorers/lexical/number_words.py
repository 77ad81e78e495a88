"""Spells out numbers through num2words, with the variants that speakers use."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from num2words import num2words

from dialogue_flows.contracts import ENGLISH_CODE

# Alternative readings in lowercase words, most common first.
Forms = tuple[str, ...]

MAX_FORMS = 16
# A longer number is an identifier, and is read digit by digit.
_MAX_CARDINAL_DIGITS = 15
_FINNISH_CASES = (
    "nominative genitive partitive inessive elative illative adessive ablative allative essive "
    "translative"
).split()


def merge_forms(*alternatives: Iterable[str]) -> Forms:
    return tuple(dict.fromkeys(form for forms in alternatives for form in forms if form))


def join_forms(*parts: str | Sequence[str]) -> Forms:
    """Return the likeliest concatenations of one alternative from each of `parts`."""
    ranked_forms = [(0, "")]
    for part in parts:
        ranked_forms = sorted(
            (
                (rank + index, f"{prefix} {form}".strip())
                for rank, prefix in ranked_forms
                for index, form in enumerate([part] if isinstance(part, str) else part)
            ),
            key=lambda ranked_form: ranked_form[0],
        )[:MAX_FORMS]
    return merge_forms(form for _, form in ranked_forms)


def spell_number(number: int, language_code: str = ENGLISH_CODE, **options: str) -> str:
    """Return "" if num2words lacks `language_code`, or the conversion in `options`."""
    with suppress(NotImplementedError, OverflowError):
        words = re.findall(r"\w+", num2words(number, lang=language_code, **options))
        # num2words spells the Swedish "fyrtio" as it is pronounced.
        return " ".join(words).replace("förtio", "fyrtio")
    return ""


def _spell_inflections(number: int, language_code: str, conversion: str) -> Forms:
    """Finnish digits do not show the case in which they are read."""
    if language_code != "fi":
        return merge_forms([spell_number(number, language_code, to=conversion)])
    return merge_forms(
        spell_number(number, language_code, to=conversion, case=case) for case in _FINNISH_CASES
    )


def read_digits(digits: str, language_code: str = ENGLISH_CODE) -> Forms:
    form = " ".join(spell_number(int(digit), language_code) for digit in digits).strip()
    if language_code != ENGLISH_CODE:
        return merge_forms([form])
    forms = (form.replace("zero", "oh"), form)
    return merge_forms(forms, (re.sub(r"\b(\w+) \1\b", r"double \1", form) for form in forms))


def read_cardinal(digits: str, language_code: str = ENGLISH_CODE) -> Forms:
    if len(digits) > _MAX_CARDINAL_DIGITS:
        return read_digits(digits, language_code)
    number = int(digits)
    forms = _spell_inflections(number, language_code, "cardinal")
    if language_code == "sv":
        # "Ett" agrees with its noun, and is optional before "hundra" and "tusen".
        (form,) = forms
        return merge_forms(forms, [re.sub("^ett(?=.)", "", form), re.sub("ett$", "en", form)])
    if language_code != ENGLISH_CODE:
        return forms
    if not number:
        return ("zero", "oh", "nought", "nil")
    forms = merge_forms(forms, [re.sub("^one ", "a ", forms[0])])
    if 1100 <= number < 10_000 and number % 1000 >= 100:
        remainder = f"and {spell_number(number % 100)}" if number % 100 else ""
        forms += join_forms(spell_number(number // 100), "hundred", remainder)
    return merge_forms(forms, (form.replace(" and ", " ") for form in forms))


def read_ordinal(number: int, language_code: str = ENGLISH_CODE) -> Forms:
    forms = _spell_inflections(number, language_code, "ordinal")
    if language_code != ENGLISH_CODE:
        return forms
    return merge_forms(forms, [forms[0].replace(" and ", " "), forms[0].removeprefix("one ")])


def read_digit_pairs(digits: str) -> Forms:
    """Read three or four `digits` as an English year or room number: 305 is "three oh five"."""
    head, tail = digits[:-2], digits[-2:]
    if tail == "00":
        return join_forms(spell_number(int(head)), "hundred") if int(head) % 10 else ()
    return join_forms(spell_number(int(head)), "oh" * (tail[0] == "0"), spell_number(int(tail)))


def read_year(digits: str, language_code: str = ENGLISH_CODE) -> Forms:
    if language_code == "sv":
        century, year = (spell_number(int(part), "sv") for part in (digits[:-2], digits[-2:]))
        year = year if int(digits[-2:]) else ""
        return merge_forms(join_forms(century, ("hundra", ""), year), read_cardinal(digits, "sv"))
    return merge_forms(
        [spell_number(int(digits), language_code, to="year")],
        read_digit_pairs(digits) if language_code == ENGLISH_CODE else (),
        read_cardinal(digits, language_code),
    )


def read_decimal(text: str) -> Forms:
    """Read an English number such as "1,200", "3.14" or ".5"."""
    whole, _, decimals = text.replace(",", "").partition(".")
    if not decimals:
        return read_cardinal(whole)
    is_below_one = not whole.strip("0")
    whole_forms = ("zero", "", "nought", "oh") if is_below_one else read_cardinal(whole)
    decimal_forms = read_digits(decimals)
    if len(decimals) == 2 and decimals[0] != "0":
        decimal_forms += read_cardinal(decimals)
    forms = join_forms(whole_forms, "point", decimal_forms)
    if decimals != "5":
        return forms
    return forms + (("half", "half a") if is_below_one else join_forms(whole_forms, "and a half"))


def read_fraction(numerator: int, denominator: int) -> Forms:
    """Read an English proper fraction."""
    names = {2: ("half",), 4: ("quarter", "fourth")}.get(denominator) or read_ordinal(denominator)
    if numerator > 1:
        return join_forms(spell_number(numerator), [f"{name}s" for name in names])
    article = "an" if names[0].startswith("e") else "a"
    return join_forms((article, "one", ""), names)
