"""The schema of a language pack's `sentiment.yaml`."""

from pydantic import Field

from dialogue_flows.contracts import Pattern, Sentence, StrictModel
from dialogue_flows.language_pack import LanguagePack

# Names of word classes that the code reads. A pack may add any others.
BAD_NEWS_CLASSES = frozenset({"death", "illness", "loss", "distress"})
ADVERSE_CLASSES = BAD_NEWS_CLASSES | {"violence", "abuse", "injury", "fear"}
MIXED_NEWS_CLASSES = ADVERSE_CLASSES | {"contrast", "negation"}
FIRST_PERSON_CLASSES = frozenset({"speaker", "me", "my", "self"})

_FILE_NAME = "sentiment.yaml"
_NO_MATCH = "(?!)"


class PositionPatterns(StrictModel):
    """Phrases in an answer to an opinion question."""

    reason: Pattern = _NO_MATCH
    both: Pattern = _NO_MATCH
    neither: Pattern = _NO_MATCH
    undecided: Pattern = _NO_MATCH
    contrast: Pattern = _NO_MATCH
    choice: Pattern = _NO_MATCH
    agreement: Pattern = _NO_MATCH


class SentimentExamples(StrictModel):
    neutral: tuple[Sentence, ...] = ()
    good: tuple[Sentence, ...] = ()
    sad: tuple[Sentence, ...] = ()
    danger: tuple[Sentence, ...] = ()


class SentimentResources(StrictModel):
    positions: PositionPatterns = PositionPatterns()
    word_classes: dict[str, Pattern] = Field(default_factory=dict)
    adverse_phrases: Pattern | None = None
    harmless_phrases: tuple[Pattern, ...] = ()
    workplace_phrases: Pattern = _NO_MATCH
    examples: SentimentExamples = SentimentExamples()


def load_sentiment_resources(pack: LanguagePack) -> SentimentResources:
    """Load the file from `pack`, or return empty resources if `pack` has none."""
    if not (pack.directory / _FILE_NAME).is_file():
        return SentimentResources()
    return pack.load_file(_FILE_NAME, SentimentResources)
