"""Word frequencies on the Zipf scale, from wordfreq."""

from functools import cache, lru_cache

from wordfreq import available_languages, zipf_frequency

# The frequency of every word in a language that wordfreq does not cover.
_UNKNOWN_ZIPF = 4.9


@cache
def has_frequencies(language_code: str) -> bool:
    return language_code in available_languages()


@lru_cache(maxsize=50_000)
def get_zipf_frequency(word: str, language_code: str) -> float:
    """Return the Zipf frequency of `word`: 7 for "the", 5 for "garden", 3 for "meticulous"."""
    return (
        float(zipf_frequency(word, language_code))
        if has_frequencies(language_code)
        else _UNKNOWN_ZIPF
    )
