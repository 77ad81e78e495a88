"""Lists the spans of a turn that could be a request beside an answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise

from agent.engine.nlu.intent.intent_tokens import Word, list_tokens, split_words
from dialogue_flows.contracts import Language
from dialogue_flows.language_pack import IntentExamples

_MAX_SPAN_WORDS = 16
# In a longer turn, a question in the middle is rhetorical or part of a story.
_MAX_TURN_WORDS_FOR_INNER_SPANS = 50
_REPORTING_WINDOW_WORDS = 3
_ANSWER_OPENER_COUNT = 20
_MIN_OPENER_COUNT = 3
_MIN_RUN_ON_ANSWER_WORDS = 2
_MAX_TAG_WORDS = 2


@dataclass(frozen=True)
class Span:
    """A range of word indices. `is_delimited` if punctuation sets it apart."""

    start: int
    end: int
    is_delimited: bool


class SpanFinder:
    def __init__(self, examples: IntentExamples, language: Language) -> None:
        self._discourse_markers = examples.discourse_markers
        self._subordinators = set(language.clause_openers) - examples.discourse_markers
        self._reporting_words = examples.reporting_words
        requests = [
            split_words(text, language) for texts in examples.requests.values() for text in texts
        ]
        self._request_openers = {tuple(list_tokens(words[:2])) for words in requests}
        self._request_bigrams = {
            (first.text, second.text)
            for words in requests
            for first, second in pairwise(words)
            if not first.is_clause_end
        }
        opener_counts = Counter(text.lower().partition(" ")[0] for text in examples.answers)
        self._answer_openers = {
            token for token, _ in opener_counts.most_common(_ANSWER_OPENER_COUNT)
        }

    def is_request_opener(self, token: str) -> bool:
        """Whether many different requests start with `token`, as with "why" and "can"."""
        return sum(opener[:1] == (token,) for opener in self._request_openers) >= _MIN_OPENER_COUNT

    def list_spans(self, words: Sequence[Word]) -> Iterator[Span]:
        """Yield the leading spans, the trailing spans and the inner sentences of `words`."""
        word_count = len(words)
        for end in range(1, min(_MAX_SPAN_WORDS + 1, word_count)):
            is_delimited = words[end - 1].is_clause_end
            if is_delimited or (self._can_split(words, end) and self._can_be_answer(words[end:])):
                yield Span(0, end, is_delimited)
        for start in range(max(1, word_count - _MAX_SPAN_WORDS), word_count):
            is_delimited = words[start - 1].is_clause_end
            has_opener = tuple(list_tokens(words[start : start + 2])) in self._request_openers
            # ASR often omits the comma in "Fine, thank you and you".
            is_tag = word_count - start <= _MAX_TAG_WORDS < start
            can_split = (
                has_opener
                and words[start].text not in self._reporting_words
                and self._can_split(words, start)
                and (is_tag or self._can_be_answer(words[:start]))
            )
            if (is_delimited or can_split) and not self._is_embedded(words, start):
                yield Span(start, word_count, is_delimited)
        if word_count <= _MAX_TURN_WORDS_FOR_INNER_SPANS:
            ends = [index for index, word in enumerate(words[:-1], 1) if word.is_sentence_end]
            for start, end in pairwise(ends):
                if end - start <= _MAX_SPAN_WORDS and not self._is_embedded(words, start):
                    yield Span(start, end, True)

    def _can_split(self, words: Sequence[Word], index: int) -> bool:
        """Whether a sentence may start at `index` although no punctuation precedes it."""
        if (words[index - 1].text, words[index].text) in self._request_bigrams:
            return False
        return not any(word.is_sentence_end for word in words[:-1])

    def _can_be_answer(self, words: Sequence[Word]) -> bool:
        tokens = list(dropwhile(self._discourse_markers.__contains__, list_tokens(words)))
        return len(tokens) >= _MIN_RUN_ON_ANSWER_WORDS and tokens[0] in self._answer_openers

    def _is_embedded(self, words: Sequence[Word], start: int) -> bool:
        """Whether the words from `start` on are reported speech or a subordinate clause."""
        if self._subordinators.intersection(list_tokens(words[start - 1 : start + 1])):
            return True
        for word in reversed(words[max(0, start - _REPORTING_WINDOW_WORDS) : start]):
            if word.text in self._reporting_words:
                return True
            if word.is_sentence_end:
                break
        return False
