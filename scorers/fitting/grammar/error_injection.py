"""Puts learners' errors into correct text: those of annotated turns, at their rates, and generic ones."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from scorers.fitting.grammar.annotations import AnnotatedTurn, TurnBuilder
from scorers.lexical.inflection import FORMS, get_stem, get_word_classes, inflect_word
from scorers.lexical.pronunciation_dictionary import normalize_word

type Phrase = tuple[str, ...]

_MAX_PATTERN_WORDS = 4
# Added to a phrase's count, so that an error seen once is not injected every time.
_PRIOR_COUNT = 4
_INFLECTION_RATE = 0.05
_SWAP_RATE = 0.03
_RESTART_RATE = 0.006
_UNINFLECTED_WORDS = frozenset(
    "a i the in on at to of for is am are was were be will can so".split()
)
_MID_POSITION_ADVERBS = frozenset("always often never usually also still already".split())


class ErrorInjector:
    def __init__(self, annotated_turns: Sequence[AnnotatedTurn], seed: int) -> None:
        self._random = Random(seed)
        error_counts: dict[Phrase, Counter[Phrase]] = defaultdict(Counter)
        phrase_counts = Counter[Phrase]()
        for turn in annotated_turns:
            corrected = [*map(normalize_word, turn.apply_corrections())]
            phrase_counts.update(
                tuple(corrected[start : start + length])
                for length in range(1, _MAX_PATTERN_WORDS + 1)
                for start in range(len(corrected) - length + 1)
            )
            for error in turn.outer_errors:
                wrong = tuple(turn.get_fluent_span(error.start, error.end))
                right = tuple(map(normalize_word, error.correction))
                before = tuple(turn.get_fluent_span(error.start - 1, error.start))
                after = tuple(turn.get_fluent_span(error.end, error.end + 1))
                # With a neighbor, a pattern such as "depends on" keeps its own, higher rate.
                for left, following in {((), ()), (before, ()), ((), after)}:
                    if 0 < len(phrase := left + right + following) <= _MAX_PATTERN_WORDS:
                        error_counts[phrase][left + wrong + following] += 1
        self._patterns = {
            phrase: (
                counts.total() / (phrase_counts[phrase] + _PRIOR_COUNT),
                list(counts),
                list(counts.values()),
            )
            for phrase, counts in error_counts.items()
        }

    def inject_errors(self, question: str, words: Sequence[str]) -> AnnotatedTurn:
        builder = TurnBuilder(question)
        normalized = [*map(normalize_word, words)]
        # Speakers differ widely in their error rates.
        rate_scale = self._random.choice([0.0, 0.3, 0.6, 1.0, 1.5])
        index = 0
        while index < len(words):
            if self._random.random() < _RESTART_RATE:
                builder.add_words(self._create_restart(normalized[index : index + 3]), True)
            length, wrong = self._draw_error(normalized[index:][:_MAX_PATTERN_WORDS], rate_scale)
            original = words[index : index + length]
            has_inner_punctuation = any(word[-1] in ".,?!" for word in original[:-1])
            punctuation = original[-1][-1] if original[-1][-1] in ".,?!" else ""
            if wrong is None or has_inner_punctuation:
                builder.add_words(original[:1])
                index += 1
                continue
            start = len(builder.turn.words)
            # Names keep their capitals, which a sentence's first word cannot be told from.
            spellings = {normalize_word(word): word.rstrip(".,?!") for word in original}
            spellings = spellings if index and words[index - 1][-1] not in ".?!" else {}
            builder.add_words([spellings.get(word, word) for word in wrong])
            builder.add_error(start, " ".join(normalized[index : index + length]))
            builder.add_words(list(punctuation))
            index += length
        return builder.turn

    def _draw_error(self, words: Sequence[str], rate_scale: float) -> tuple[int, Phrase | None]:
        """Return how many of `words` to replace, and their wrong form or `None`."""
        random = self._random
        for length in range(len(words), 0, -1):
            if pattern := self._patterns.get(tuple(words[:length])):
                rate, variants, weights = pattern
                # An error is counted in up to three patterns.
                if random.random() < rate * rate_scale / 2:
                    return length, random.choices(variants, weights)[0]
        if random.random() < _INFLECTION_RATE * rate_scale and (wrong := self._inflect(words[0])):
            return 1, (wrong,)
        if len(words) > 1 and random.random() < _SWAP_RATE * rate_scale:
            is_noun_phrase = get_word_classes(words[0]) == {"ADJ"} and "NOUN" in get_word_classes(
                words[1]
            )
            if is_noun_phrase or words[0] in _MID_POSITION_ADVERBS:
                return 2, (words[1], words[0])
        return 1, None

    def _inflect(self, word: str) -> str | None:
        if word in _UNINFLECTED_WORDS:
            return None
        stem = get_stem(word)
        if stem != word and self._random.random() < 0.7:
            is_irregular_past = inflect_word(stem, "VBD") == word and not word.endswith("ed")
            is_regularized = is_irregular_past and self._random.random() < 0.2
            return stem.removesuffix("e") + "ed" if is_regularized else stem
        form = self._random.choice([form for form in FORMS if form[0] in "NV"])
        return inflect_word(word, form)

    def _create_restart(self, words: Sequence[str]) -> list[str]:
        restart = [*filter(None, words[: self._random.randint(1, len(words))])]
        if restart:
            restart[-1] = (self._inflect(restart[-1]) or restart[-1]) + self._random.choice(
                ["", ","]
            )
        return [*restart, *self._random.choice([[], ["um"]])]
