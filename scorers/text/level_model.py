"""Predicts the holistic level from the learner's original tokens.

Intermediate scores come from RoBERTa's mean state, from its state for each word, and from n-gram
patterns of common words. An additive model combines them with a few generic features. All inputs are
means over fixed-length windows, so more speech reduces the error without biasing the level.

Both a regression and the prior shrink estimates toward the mean. To apply shrinkage once, it is
inverted here, and `Level.from_observation` applies the prior.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from asr_adapters.arrays import Floats
from dialogue_flows.contracts import ENGLISH_CODE, Observation
from scorers.lexical.tokenization import FILLER, PAUSE, filter_words, mask_word_stem
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.models import weight_files
from scorers.models.additive import AdditiveModel, Features
from scorers.models.weight_files import Arrays
from scorers.text import lexical_diversity
from scorers.text.form_model import FormAnalysis
from scorers.text.token_windows import WINDOW_WORD_COUNT, split_into_windows

# Rarer words are topic-specific, so they are reduced to a wildcard and a suffix.
_PATTERN_WORD_ZIPF = 5.3
HESITATION_FEATURES = ("fillers_per_word", "long_pauses_per_word")
# A transcript that marks fillers and pauses usually has more than this many per word.
_MIN_MARKER_RATE = 0.03


def _get_word_shape(word: str) -> str:
    if get_zipf_frequency(word, ENGLISH_CODE) >= _PATTERN_WORD_ZIPF or "'" in word:
        return word
    return mask_word_stem(word)


def compute_pattern_rates(tokens: Sequence[str]) -> Counter[str]:
    """Return, for each 1- to 3-gram of word shapes, the fraction of windows that contain it."""
    rates: Counter[str] = Counter()
    windows = split_into_windows(tokens)
    total_word_count = sum(new_word_count for _, new_word_count in windows)
    for text, new_word_count in windows:
        shapes = [_get_word_shape(word) for word in text.lower().split()]
        ngrams = {
            " ".join(shapes[index : index + size])
            for size in (1, 2, 3)
            for index in range(len(shapes))
        }
        # Scale up a window shorter than `WINDOW_WORD_COUNT`, which can contain fewer n-grams.
        rates.update(
            dict.fromkeys(
                ngrams, new_word_count / total_word_count * WINDOW_WORD_COUNT / len(shapes)
            )
        )
    return rates


def compute_generic_features(tokens: Sequence[str], language_code: str) -> dict[str, float | None]:
    word_count = len(filter_words(tokens))
    return lexical_diversity.compute_diversity_features(tokens, language_code) | {
        "fillers_per_word": tokens.count(FILLER) / word_count,
        "long_pauses_per_word": tokens.count(PAUSE) / word_count,
    }


def clear_unmarked_hesitation(features: Features) -> dict[str, float | None]:
    """Return the `features` of a text without audio, without hesitation if it marks almost none.

    Typed text and many transcripts omit fillers or pauses, so their absence is not fluency.
    """
    is_marked = sum(features[name] or 0 for name in HESITATION_FEATURES) >= _MIN_MARKER_RATE
    return dict(features) if is_marked else {**features, **dict.fromkeys(HESITATION_FEATURES)}


class LevelScale:
    """Combines features into an unshrunk level with its variance."""

    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self.additive = AdditiveModel(weight_files.extract_arrays(arrays, "additive"))

    def compute_observation(self, features: Features, word_count: int) -> Observation:
        intercept, slope = self._arrays["shrinkage"]
        speaker_variance, word_variance = self._arrays["variance"]
        value = (self.additive.predict(features) - intercept) / slope
        return Observation(
            value=value,
            words=word_count,
            speaker_variance=speaker_variance,
            word_variance=word_variance,
        )


class LevelModel:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._pattern_slopes = dict(
            zip(arrays["patterns"].tolist(), arrays["pattern_slopes"].tolist(), strict=True)
        )
        self._scale = LevelScale(arrays)
        # Fitted without hesitation, so that the other features carry its part of the level.
        self._words_only_scale = LevelScale(weight_files.extract_arrays(arrays, "words_only"))

    def compute_features(
        self, tokens: Sequence[str], form: FormAnalysis, has_audio: bool
    ) -> dict[str, float | None]:
        rates = compute_pattern_rates(tokens)
        pattern_score = sum(
            rate * self._pattern_slopes.get(ngram, 0.0) for ngram, rate in rates.items()
        )
        form_score = form.embedding @ self._arrays["form_slopes"]
        features = compute_generic_features(tokens, ENGLISH_CODE)
        return (features if has_audio else clear_unmarked_hesitation(features)) | {
            "word_usage": form.usage_level,
            "error_likelihood": form.error_probability,
            "sentence_form": float(form_score + self._arrays["form_intercept"]),
            "word_patterns": float(pattern_score + self._arrays["pattern_intercept"]),
        }

    def select_scale(self, features: Features) -> LevelScale:
        has_hesitation = any(features[name] is not None for name in HESITATION_FEATURES)
        return self._scale if has_hesitation else self._words_only_scale


def compute_percentile(quantiles: Floats, value: float) -> float:
    """Return the percentile rank of `value`, from 1 to 99, among evenly spaced `quantiles`."""
    return float(np.interp(value, quantiles, np.linspace(1, 99, len(quantiles))))
