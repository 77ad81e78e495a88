"""Names of units, currencies and months, from the CLDR data in Babel."""

import re
from functools import cache

from babel import Locale, localedata
from babel.numbers import get_currency_name
from babel.units import format_unit

from dialogue_flows.contracts import ENGLISH_CODE
from scorers.lexical.number_words import Forms, merge_forms

# CLDR has hundreds of units, and the symbols of the rare ones collide with these.
_UNITS = (
    "length-kilometer length-meter length-centimeter length-millimeter length-mile length-yard "
    "length-foot length-inch mass-kilogram mass-gram mass-milligram mass-pound mass-ounce "
    "volume-liter volume-deciliter volume-centiliter volume-milliliter volume-gallon "
    "volume-tablespoon volume-teaspoon volume-cubic-meter volume-cubic-centimeter "
    "area-square-kilometer area-square-meter area-square-centimeter area-hectare "
    "speed-kilometer-per-hour speed-mile-per-hour speed-meter-per-second duration-year "
    "duration-hour duration-minute duration-second duration-millisecond temperature-celsius "
    "temperature-fahrenheit angle-degree concentr-percent digital-kilobyte digital-megabyte "
    "digital-gigabyte digital-terabyte power-watt power-kilowatt energy-kilowatt-hour "
    "energy-kilocalorie electric-volt frequency-hertz frequency-megahertz frequency-gigahertz"
).split()
_CURRENCIES = ("USD", "GBP", "EUR", "JPY", "INR", "KRW", "SEK")


def _load_locale(language_code: str) -> Locale:
    return Locale(language_code if localedata.exists(language_code) else ENGLISH_CODE)


@cache
def load_unit_names(language_code: str) -> dict[str, Forms]:
    """Map a lowercase unit symbol to its plural names, each followed by its singular."""
    locale = _load_locale(language_code)
    names: dict[str, Forms] = {}
    for unit in _UNITS:
        plural, singular, *symbols = (
            re.sub("[12]", "", format_unit(count, unit, length, locale=locale)).strip().lower()
            for length in ("long", "short", "narrow")
            for count in (2, 1)
        )
        for symbol in symbols:
            # Fahrenheit's narrow symbol is a bare degree sign.
            if symbol not in {plural, singular} and (symbol != "°" or unit == "angle-degree"):
                names.setdefault(symbol, (plural, singular))
    return names


@cache
def load_currency_names(language_code: str) -> dict[str, Forms]:
    """Map a currency symbol or code to its plural and singular name, without the country."""
    locale = _load_locale(language_code)
    return {
        symbol: merge_forms(
            get_currency_name(code, count, locale).split()[-1].lower() for count in (2, 1)
        )
        for code in _CURRENCIES
        for symbol in (
            code,
            locale.currency_symbols.get(code, code),
            _load_locale(ENGLISH_CODE).currency_symbols.get(code, code),
        )
    }


@cache
def load_month_names(language_code: str) -> dict[int, str]:
    months = _load_locale(language_code).months["format"]["wide"]
    return {number: name.lower() for number, name in months.items()}


@cache
def load_weekday_names(language_code: str) -> Forms:
    return tuple(map(str.lower, _load_locale(language_code).days["format"]["wide"].values()))
