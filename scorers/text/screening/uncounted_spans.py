"""Groups the words that do not count into the spans that a teacher sees."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from scorers.schemas.results import ScoredWord, UncountedReason
from scorers.text.original_tokens import ScreenedTokens
from scorers.text.screening.foreign_words import count_words


def iter_uncounted_spans(
    words: Sequence[ScoredWord], screened: ScreenedTokens
) -> Iterator[tuple[UncountedReason, str, int]]:
    """Yield the reason, the text and the word count of each span of `words` that `screened` removed.

    A span continues across fillers and false starts, which have no reason of their own.
    """
    decisive_indices = {token.word_index for token in screened.words} | screened.reasons.keys()
    for reason, group in groupby(sorted(decisive_indices), screened.reasons.get):
        if reason:
            indices = list(group)
            text = " ".join(word.text for word in words[indices[0] : indices[-1] + 1])
            yield reason, text, sum(count_words(words[index].text) for index in indices)
