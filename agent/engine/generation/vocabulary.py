"""The allow-list of generated text: graded words, and a few names."""

import math
import re

from agent.engine.generation.generation_config import ClassroomConfig, WordLevels
from agent.engine.nlu.question_analysis import extract_content_lemmas, get_lemmas, split_words

_CONTRACTION = re.compile(r"n't$|'(?:s|re|ve|d|ll)$")


class Vocabulary:
    def __init__(self, word_levels: WordLevels, config: ClassroomConfig) -> None:
        self._names = frozenset(config.names.lower().split())
        self.safe_lemmas = extract_content_lemmas(
            f"{config.safe_words} {config.extra_words} {config.names}"
        )
        self._levels: dict[str, float] = dict.fromkeys(
            [*config.extra_words.split(), *self._names], math.inf
        )
        for level, words in word_levels.levels.items():
            self._levels |= dict.fromkeys(words.split(), level)

    def is_allowed(self, text: str, level: float, source_text: str) -> bool:
        """Whether each word of `text` is listed, and is either within `level` or in `source_text`.

        An unlisted word is never allowed, even if the learner said it.
        """
        capitalized_words = re.findall(r"(?<=[ -])[A-Z][A-Za-z]*", text)
        if any(not get_lemmas(word.lower()) & self._names for word in capitalized_words):
            return False
        source_lemmas = {lemma for word in split_words(source_text) for lemma in get_lemmas(word)}
        max_level = max(1, math.ceil(level))
        return all(
            any(
                lemma in self._levels
                and (self._levels[lemma] <= max_level or lemma in source_lemmas)
                for lemma in get_lemmas(_CONTRACTION.sub("", word))
            )
            for word in split_words(text)
        )
