"""Feedback templates, loaded from a language pack's `feedback.yaml`."""

from functools import cache

from pydantic import Field

from dialogue_flows.contracts import ENGLISH_CODE, FrozenModel, Level
from dialogue_flows.language_pack import LanguagePack, load_pack, validate_templates
from dialogue_flows.yaml_document import Diagnostic, FlowError
from scorers.schemas.results import Dimension

# Templates for errors that only the shipped weights detect.
_FITTED_ONLY_KEYS = (
    "tips sentence",
    "tips correction",
    "tips word",
    "notes sound",
    "notes correction",
)


class NoteTemplate(FrozenModel):
    point: str
    evidence: str = ""
    exercise: str = ""


class LevelNames(FrozenModel):
    lowest: str
    band: str
    highest: str
    plus: str

    def format_level(self, level: Level) -> str:
        band, _, open_suffix = level.cefr.partition(" ")
        return (
            self.lowest
            if level.value < 1
            else (self.highest if open_suffix else self.band).format(band=band)
        )


class FeedbackTemplates(FrozenModel):
    can_do: list[str] = Field(min_length=1)
    levels: LevelNames
    dimensions: dict[Dimension, tuple[str, str]] = Field(min_length=7)
    notes: dict[str, NoteTemplate]
    tips: dict[str, str]
    # Not a key of `tips`, which a user's own English pack would then lack.
    picture_tip: str = "Look again. The picture shows this:"
    plainest_link: str
    links: tuple[str, str]
    plain_words: dict[str, tuple[str, str]] = Field(default_factory=dict)
    grammar: dict[str, tuple[str, str]] = Field(default_factory=dict)
    habits: dict[str, str] = Field(default_factory=dict)
    sounds: dict[str, tuple[str, str, str]] = Field(default_factory=dict)

    def get_can_do_statement(self, level: Level) -> str:
        return self.can_do[min(int(level.value), len(self.can_do) - 1)]

    def get_grammar_advice(self, kind: str) -> str:
        """Return the advice on errors of `kind`, from the shipped pack if this pack lacks it."""
        return (self.grammar.get(kind) or load_english_templates().grammar[kind])[0]

    @property
    def templates(self) -> dict[str, str]:
        """Every format string, keyed by section and name."""
        notes = {
            f"notes {name}": " ".join(dict(note).values()) for name, note in self.notes.items()
        }
        sections = {"tips": self.tips, "levels": dict(self.levels)}
        return notes | {
            f"{section} {name}": template
            for section in sections
            for name, template in sections[section].items()
        }


@cache
def load_feedback_templates(pack: LanguagePack) -> FeedbackTemplates:
    """Load the templates of `pack`. Raises `FlowError` if they do not match the English keys."""
    templates = pack.load_file("feedback.yaml", FeedbackTemplates)
    if pack.directory == load_pack(ENGLISH_CODE).directory:
        return templates
    reference_templates = load_english_templates().templates
    optional_keys = () if pack.language.is_fitted else _FITTED_ONLY_KEYS
    missing_keys = reference_templates.keys() - {*templates.templates, *optional_keys}
    problems = [
        problem for _, *problem in validate_templates(templates.templates, reference_templates)
    ]
    problems += [[f"{key} is missing", "Add it."] for key in missing_keys]
    if problems:
        path = pack.directory / "feedback.yaml"
        raise FlowError(Diagnostic(path, 1, *problem) for problem in problems)
    return templates


def load_english_templates() -> FeedbackTemplates:
    """Load the shipped English templates, for text that does not depend on the configured pack.

    That is text for staff, and the drills of phones, which are scored only in English.
    """
    return load_feedback_templates(load_pack(ENGLISH_CODE))
