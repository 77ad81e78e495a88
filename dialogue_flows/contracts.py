"""Value types shared across packages: the level scale, prompts, observations and languages."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, computed_field


def get_data_path(name: str) -> Path:
    """Return the path of `name` in this package's data. The package is never imported zipped."""
    return Path(str(files(__package__) / name))


PRIOR_MEAN = 2.5
PRIOR_SD = 1.0
MIN_WORDS_FOR_LEVEL = 50
ENGLISH_CODE = "en"
LEADING_PUNCTUATION = "\"'“”‘’«»([{*_¿¡…—"
TRAILING_PUNCTUATION = "\"'“”‘’«»)]}*_.,;:?!…—"
LANGUAGES_DIR = get_data_path("languages")

_BANDS = ("pre-A1", "A1", "A2", "B1", "B2", "C1", "C2")
# The highest band that the shipped model's ratings distinguish from the bands below it.
MAX_SHIPPED_LEVEL = 4
_MAX_LEVEL_VALUE = 6.5
_Z_90 = 1.645
_SPOKEN_SYMBOLS = frozenset("&%+=#@×÷−<>°§©$£€")


class FrozenModel(BaseModel):
    """An immutable record."""

    model_config = ConfigDict(frozen=True)


def format_cefr_label(level: float, top: int = MAX_SHIPPED_LEVEL) -> str:
    """Return the CEFR label of `level`: pre-A1 below 1, then A1 at 1 up to C2 at 6.

    A fractional part of at least 0.5 adds "+". The band with index `top` is open-ended.
    """
    if level >= top:
        return _BANDS[top] + ("" if _BANDS[top] == "C2" else " or above")
    return _BANDS[0] if level < 1 else _BANDS[int(level)] + ("+" if level % 1 >= 0.5 else "")


def parse_cefr_label(label: str, band_width: float = 0.0) -> float | None:
    """Convert a label such as "B1" or "B1+" to a level, or return `None` if it is invalid.

    The level is the midpoint of an interval of `band_width` that starts at the label's lower bound.
    "B1" is 3.0 as a threshold, 3.25 on a scale of half bands, and 3.5 on a scale of whole bands.
    """
    bands = [band.upper() for band in _BANDS]
    band = label.upper().removesuffix("+")
    if band not in bands:
        return None
    return bands.index(band) + 0.5 * label.endswith("+") + band_width / 2


class Observation(FrozenModel):
    """One unshrunk measurement of the level from all open speech so far. It supersedes earlier ones."""

    value: float
    words: int
    speaker_variance: float
    word_variance: float

    @property
    def variance(self) -> float:
        """The per-speaker variance, plus a term inversely proportional to the word count."""
        return self.speaker_variance + self.word_variance / self.words

    @property
    def posterior_se(self) -> float:
        return math.sqrt(1 / (1 / PRIOR_SD**2 + 1 / self.variance))


# A level estimate with its standard error. `top` is the index of the open-ended band.
# This is a comment because a docstring would change the OpenAPI document.
class Level(FrozenModel):
    value: float
    se: float
    top: int = Field(default=MAX_SHIPPED_LEVEL, exclude_if=lambda top: top == MAX_SHIPPED_LEVEL)

    @classmethod
    def create_rounded(cls, value: float, se: float, top: int = MAX_SHIPPED_LEVEL) -> Self:
        return cls(value=round(min(max(value, 0.0), _MAX_LEVEL_VALUE), 2), se=round(se, 2), top=top)

    @classmethod
    def from_observation(cls, observation: Observation) -> Self:
        """Return the posterior of the normal prior, given `observation` alone."""
        se = observation.posterior_se
        precision_weighted_sum = PRIOR_MEAN / PRIOR_SD**2 + observation.value / observation.variance
        return cls.create_rounded(precision_weighted_sum * se**2, se)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def cefr(self) -> str:
        return format_cefr_label(self.value, self.top)

    @property
    def range(self) -> tuple[float, float]:
        """The 90% interval."""
        margin = _Z_90 * self.se
        return max(0.0, self.value - margin), min(_MAX_LEVEL_VALUE, self.value + margin)


class StrictModel(FrozenModel):
    """A record in a hand-written file. It rejects unknown keys, which are usually misspellings."""

    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)


def _normalize_keyword(value: object) -> object:
    if not isinstance(value, str):
        return value
    return re.sub(r"[ -]", "_", unicodedata.normalize("NFKC", value).lower().strip(". "))


# Accepts a `Literal` value as people type it, such as "Role play" for "role_play".
KEYWORD = BeforeValidator(_normalize_keyword)
Name = Annotated[str, Field(min_length=1, max_length=80)]
Sentence = Annotated[str, Field(min_length=1, max_length=600)]
Examples = Annotated[tuple[Sentence, ...], Field(min_length=1, max_length=20)]
PromptKind = Literal[
    "question", "opinion", "long_turn", "picture", "compare", "role_play", "phone_call",
    "read_summary", "listen_summary", "read_aloud", "listen_repeat",
]  # fmt: skip


def _validate_pattern(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from error
    return pattern


Pattern = Annotated[str, AfterValidator(_validate_pattern)]


class Language(StrictModel):
    """Per-language settings for ASR, TTS and scoring. docs/languages.md describes each key."""

    code: str = Field(pattern="^[a-z]{2,3}$")
    name: Name
    recogniser: str = ""
    voices: tuple[str, ...] = Field(min_length=1)
    style: str = Field("", max_length=200)
    tokens_per_s: int = Field(12, ge=4, le=14)
    never_written: Pattern = "(?!)"
    fillers: Pattern = "(?!)"
    clause_openers: frozenset[str] = frozenset()
    joining_words: tuple[str, ...] = ()
    new_subject: Pattern = "(?!)"
    same_as: dict[str, str] = Field(default_factory=dict)
    numbers: tuple[str, ...] = ()
    abbreviations: tuple[str, ...] = ()
    word_worth: float = Field(1, ge=0.2, le=5)

    @property
    def is_fitted(self) -> bool:
        """Whether the shipped weights were fitted on this language. No other language uses them."""
        return self.code == ENGLISH_CODE

    @property
    def espeak_voice(self) -> str:
        """The first espeak voice among `voices`, or ""."""
        name = next((name for name in self.voices if name.startswith("espeak:")), "")
        return name.removeprefix("espeak:")


@cache
def load_english() -> Language:
    """Load the settings of the shipped English pack."""
    content = (LANGUAGES_DIR / ENGLISH_CODE / "language.yaml").read_bytes()
    return Language.model_validate(yaml.load(content, yaml.CBaseLoader))


def is_infix_operator(tokens: Sequence[str], index: int) -> bool:
    """Whether the token at `index` is a dash or an "x" between two numbers."""
    return (
        tokens[index] in {"-", "–", "x"}
        and 0 < index < len(tokens) - 1
        and (tokens[index - 1][-1] + tokens[index + 1][0]).isdecimal()
    )


def mask_spoken_tokens(tokens: Sequence[str]) -> list[bool]:
    """Return whether each of `tokens` is read aloud. A dash or an emoji is not."""
    return [
        any(character.isalnum() or character in _SPOKEN_SYMBOLS for character in token)
        or is_infix_operator(tokens, index)
        for index, token in enumerate(tokens)
    ]


Readings = dict[str, tuple[str, ...]]


class WrittenForms(StrictModel):
    """The readings of a language's abbreviations and symbols. docs/miscues.md describes each key."""

    titles: Readings = Field(default_factory=dict)
    abbreviations: Readings = Field(default_factory=dict)
    number_prefixes: Readings = Field(default_factory=dict)
    units: Readings = Field(default_factory=dict)
    symbols: Readings = Field(default_factory=dict)
    number_symbols: Readings = Field(default_factory=dict)
    address_symbols: Readings = Field(default_factory=dict)
    sentence_openers: frozenset[str] = frozenset()


def look_up_readings(table: Readings, text: str) -> tuple[str, ...]:
    """`text` may be capitalized because it starts a sentence."""
    return table.get(text) or table.get(text[:1].lower() + text[1:], ())


@cache
def load_written_forms(language_code: str) -> WrittenForms:
    """Load the tables of the shipped pack for `language_code`. They are empty if there is none."""
    path = LANGUAGES_DIR / language_code / "written_forms.yaml"
    if not path.is_file():
        return WrittenForms()
    return WrittenForms.model_validate(yaml.load(path.read_bytes(), yaml.CBaseLoader))


class Side(StrictModel):
    view: Sentence
    follow_up: Sentence


class Move(StrictModel):
    """A learner's dialogue act in a role-play. A move with a `goal` is required."""

    goal: str = ""
    says: Examples
    reply: Sentence


class Role(StrictModel):
    opening: Sentence
    moves: tuple[Move, ...] = Field(min_length=1, max_length=20)
    closing: Sentence

    @property
    def goals(self) -> set[int]:
        return {index for index, move in enumerate(self.moves) if move.goal}


class Character(StrictModel):
    name: Sentence
    question: Sentence
    answers: Examples
    # Omitted if empty, so that the digest of an earlier snapshot does not change.
    facts: tuple[Sentence, ...] = Field((), max_length=20, exclude_if=lambda facts: not facts)


class Picture(StrictModel):
    """A picture file. The loader sets `digest`, which identifies the content in URLs and stored turns."""

    file: Sentence
    title: Sentence
    digest: str = ""


class ItemParameters(FrozenModel):
    """A prompt's graded-response parameters, estimated from learners' responses."""

    difficulty: float
    discrimination: float
    steps: tuple[float, float]


class Prompt(StrictModel):
    """An authored task. docs/flows.md describes each key, and which kinds require it."""

    id: Name
    text: Sentence
    level: float = Field(ge=0, le=6)
    topic: Name
    kind: Annotated[PromptKind, KEYWORD] = "question"
    use: Annotated[Literal["test", "practice", "both"], KEYWORD] = "both"
    anchor: bool = False
    easier: str = Field("", max_length=600)
    key_points: tuple[Sentence, ...] = Field((), max_length=10)
    follow_ups: tuple[Sentence, ...] = Field((), max_length=10)
    starter: str = Field("", max_length=600)
    sample: str = Field("", max_length=1500)
    prepare_s: float = Field(0, ge=0, le=240)
    passage: str = Field("", max_length=1500)
    sides: tuple[Side, ...] = Field((), max_length=4)
    role: Role | None = None
    pictures: tuple[Picture, ...] = Field((), max_length=2)
    characters: tuple[Character, ...] = Field((), max_length=12)
    # Omitted if empty, so that the digest of an earlier snapshot does not change.
    facts: tuple[Sentence, ...] = Field((), max_length=20, exclude_if=lambda facts: not facts)
    calibrated: ItemParameters | None = None

    @property
    def difficulty(self) -> float:
        return self.calibrated.difficulty if self.calibrated else self.level

    @property
    def is_repetition(self) -> bool:
        """Whether `text` is a sentence that the learner hears once and repeats."""
        return self.kind == "listen_repeat"
