"""Extracts the term of a request: the word to define or translate, or the topic to change to."""

import re
from collections import Counter
from collections.abc import Sequence

from agent.engine.nlu.intent.intent_tokens import list_tokens, match_spelling, split_words
from dialogue_flows.contracts import Language
from scorers.lexical.word_frequency import get_zipf_frequency

_EXAMPLE_PATTERN = re.compile(r"(.*)\[(.+)\](.*)")
_MAX_CONTENT_WORD_ZIPF = 6.0
_MIN_TERM_WORD_LIMIT = 3


def is_content_word(token: str, language: Language) -> bool:
    return get_zipf_frequency(token, language.code) < _MAX_CONTENT_WORD_ZIPF


class TermExtractor:
    """Learns from one intent's examples which words surround a term, and which never are one."""

    def __init__(
        self, examples: Sequence[str], markers: frozenset[str], language: Language
    ) -> None:
        self._language = language
        self._markers = markers
        self._max_term_words = _MIN_TERM_WORD_LIMIT
        self._carrier_tokens = set(markers)
        # The token before and the token after a term. "" is the edge of the request.
        self._left_contexts: Counter[str] = Counter()
        self._right_contexts: Counter[str] = Counter()
        term_tokens: set[str] = set()
        context_tokens: set[str] = set()
        for example in examples:
            match = _EXAMPLE_PATTERN.fullmatch(example)
            before, after = (
                list_tokens(split_words(part, language))
                for part in ((match[1], match[3]) if match else (example, ""))
            )
            self._carrier_tokens.update(before, after)
            if match:
                term = list_tokens(split_words(match[2], language))
                term_tokens.update(term)
                self._max_term_words = max(self._max_term_words, len(term))
                context_tokens.update(before, after)
                self._left_contexts[before[-1] if before else ""] += 1
                self._right_contexts[after[0] if after else ""] += 1
        self._carrier_tokens -= term_tokens - context_tokens

    def extract_term(self, tokens: Sequence[str], question_tokens: Sequence[str] = ()) -> str:
        """Return the term in `tokens`, or "". A term from `question_tokens` is preferred."""
        question_matches = [match_spelling(token, question_tokens) for token in tokens]
        candidates = []
        for start, end in self._list_spans(tokens):
            term_tokens = tokens[start:end]
            left_count = self._left_contexts[tokens[start - 1] if start else ""]
            right_token = tokens[end] if end < len(tokens) else ""
            right_count = self._right_contexts["" if right_token in self._markers else right_token]
            novel_count = sum(map(self._is_novel, term_tokens))
            matches = question_matches[start:end]
            is_in_question = all(matches) and any(
                is_content_word(token, self._language) for token in term_tokens
            )
            has_context = bool(left_count and right_count)
            is_term = (
                (novel_count or has_context) if is_in_question else (novel_count and left_count)
            )
            if is_term:
                rank = (
                    is_in_question and bool(novel_count),
                    has_context,
                    novel_count,
                    start - end,
                )
                corrected = [
                    match or token for match, token in zip(matches, term_tokens, strict=True)
                ]
                candidates.append((rank, " ".join(corrected if is_in_question else term_tokens)))
        return max(candidates)[1] if candidates else ""

    def _is_novel(self, token: str) -> bool:
        return token not in self._carrier_tokens and is_content_word(token, self._language)

    def _list_spans(self, tokens: Sequence[str]) -> list[tuple[int, int]]:
        return [
            (start, end)
            for start in range(len(tokens))
            for end in range(start + 1, min(start + self._max_term_words, len(tokens)) + 1)
        ]
