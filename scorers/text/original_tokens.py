"""Extracts original tokens: those that are not disfluent, copied from a prompt or repeated."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from dialogue_flows.contracts import Language
from scorers.lexical.tokenization import (
    DISFLUENCY_MARKERS,
    Token,
    filter_words,
    find_disfluencies,
    tokenize,
)
from scorers.lexical.word_frequency import get_zipf_frequency
from scorers.schemas.results import UncountedReason

_COPIED_NGRAM_SIZE = 4
_REUSED_NGRAM_SIZE = 7
# Below this Zipf frequency, most tokens are names, foreign words or speech errors.
_MIN_WORD_ZIPF = 2.5


def _iter_ngrams(words: Sequence[str], size: int) -> Iterator[tuple[str, ...]]:
    return (tuple(words[index : index + size]) for index in range(len(words) - size + 1))


@dataclass(frozen=True)
class ScreenedTokens:
    """The `tokens` that remain of an answer, and the reason for each word index that was removed."""

    tokens: list[Token]
    reasons: dict[int, UncountedReason]
    # All words but disfluencies, including the removed ones.
    source_words: list[Token]

    @property
    def texts(self) -> list[str]:
        return [token.text for token in self.tokens]

    @property
    def words(self) -> list[Token]:
        return [token for token in self.tokens if token.is_word]

    def remove_words(self, reasons: Mapping[int, UncountedReason]) -> ScreenedTokens:
        """Remove the word indices in `reasons`, and the fillers and pauses between two such words."""
        kept_tokens: list[Token] = []
        markers: list[Token] = []
        follows_removed_word = False
        for token in self.tokens:
            if not token.is_word:
                markers.append(token)
                continue
            is_removed = token.word_index in reasons
            if not (is_removed and follows_removed_word):
                kept_tokens += markers
            if not is_removed:
                kept_tokens.append(token)
            markers, follows_removed_word = [], is_removed
        return replace(self, tokens=kept_tokens + markers, reasons={**reasons, **self.reasons})


class OriginalTokenFilter:
    """Stateful filter that extracts the original tokens from an interview's answers, in order."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._earlier_ngrams: set[tuple[str, ...]] = set()
        self._last_answer_ngrams: set[tuple[str, ...]] = set()

    def discard_last_answer(self) -> None:
        """Clear the last answer's n-grams, so an excluded answer can be reused for another question."""
        self._last_answer_ngrams = set()

    def filter_answer(self, answer: str, prompt: str = "") -> list[str]:
        """Tokenize `answer`, dropping disfluencies and n-grams from `prompt` or from earlier speech."""
        tokens = [Token(text, 0) for text in tokenize(answer, self._language)]
        return self.filter_tokens(tokens, prompt).texts

    def filter_tokens(self, tokens: Sequence[Token], prompt: str = "") -> ScreenedTokens:
        """Like `filter_answer`, but also report which words were copied or repeated."""
        self._earlier_ngrams |= self._last_answer_ngrams
        self._last_answer_ngrams = set()
        language = self._language
        disfluent_indices = find_disfluencies([token.text for token in tokens], language)
        word_indices = [
            index
            for index, token in enumerate(tokens)
            if token.is_word and index not in disfluent_indices
        ]
        words = [tokens[index].text for index in word_indices]
        reasons: dict[int, UncountedReason] = {}
        for index, ngram in enumerate(_iter_ngrams(words, _REUSED_NGRAM_SIZE)):
            if ngram in self._earlier_ngrams or ngram in self._last_answer_ngrams:
                reasons |= dict.fromkeys(
                    word_indices[index : index + _REUSED_NGRAM_SIZE], "repeated"
                )
            self._last_answer_ngrams.add(ngram)
        prompt_ngrams = set(
            _iter_ngrams(filter_words(tokenize(prompt, language)), _COPIED_NGRAM_SIZE)
        )
        for index, ngram in enumerate(_iter_ngrams(words, _COPIED_NGRAM_SIZE)):
            if ngram in prompt_ngrams:
                reasons |= dict.fromkeys(word_indices[index : index + _COPIED_NGRAM_SIZE], "copied")

        original_tokens: list[Token] = []
        # In a highly inflected language, a rare word form does not indicate a speech error.
        min_zipf = _MIN_WORD_ZIPF if language.is_fitted else 0
        for index, (text, word_index) in enumerate(tokens):
            is_number = text in language.numbers or text[0].isdigit()
            text = (*language.numbers, text)[0] if is_number else text
            # Transcribers disagree on the token count of "um, um" and of "twenty five".
            is_duplicate = [token.text for token in original_tokens[-1:]] == [text] and (
                is_number or text in DISFLUENCY_MARKERS
            )
            if not (index in disfluent_indices or index in reasons or is_duplicate) and (
                text in DISFLUENCY_MARKERS or get_zipf_frequency(text, language.code) >= min_zipf
            ):
                original_tokens.append(Token(text, word_index))
        return ScreenedTokens(
            original_tokens,
            {tokens[index].word_index: reason for index, reason in reasons.items()},
            [tokens[index] for index in word_indices],
        )
