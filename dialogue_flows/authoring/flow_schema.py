"""The schema of a flow: the prompts, utterance templates and limits of one kind of interview."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from dialogue_flows.contracts import (
    ENGLISH_CODE,
    KEYWORD,
    ItemParameters,
    Name,
    Prompt,
    PromptKind,
    Sentence,
    StrictModel,
)
from dialogue_flows.language_pack import migrate_template_keys

FlowMode = Literal["test", "practice"]
_SENTENCE_S = 12


class Limits(StrictModel):
    min_prompts: int = Field(5, ge=1)
    max_prompts: int = Field(10, ge=1, le=100)
    max_minutes: float = Field(8, gt=0, le=240)
    # Stop when another typical answer would reduce the standard error by less than this.
    least_gain: float = Field(0.005, ge=0)
    patience: float = Field(1, ge=1, le=5)
    wait_s: float = Field(10, ge=1, le=120)
    max_answer_s: float = Field(180, ge=5, le=600)

    @property
    def has_explicit_time_limit(self) -> bool:
        """The default `max_minutes` never skips a step of a plan, or one of `min_prompts`."""
        return "max_minutes" in self.model_fields_set

    @property
    def time_limit_s(self) -> float:
        """The time limit. The default scales with `patience`, as do the timeouts that it includes."""
        return 60 * self.max_minutes * (1 if self.has_explicit_time_limit else self.patience)


class PlanStep(StrictModel):
    """One task of a fixed plan: `prompt` if given, or else the best prompt of `kind`."""

    kind: Annotated[PromptKind | None, KEYWORD] = None
    prompt: Name | None = None
    say: str = Field("", max_length=600)

    def matches_prompt(self, prompt: Prompt) -> bool:
        return self.kind in {None, prompt.kind} and self.prompt in {None, prompt.id}


class RepetitionBlock(StrictModel):
    """The sentences of a flow without a plan: at most `sentences`, which follow `after` prompts."""

    after: int = Field(1, ge=0, le=100)
    sentences: int = Field(5, ge=1, le=30)


class BankFile(StrictModel):
    """A prompt bank. `prompts` are validated individually, so that one error hides no other."""

    format: int = Field(ge=1, le=1)
    prompts: tuple[Any, ...] = ()
    glossary: dict[Name, Sentence] = Field(default_factory=dict)


class FlowFile(BankFile):
    title: Sentence
    description: str = Field("", max_length=600)
    mode: Annotated[FlowMode, KEYWORD] = "test"
    banks: tuple[Sentence, ...] = Field((), max_length=50)
    stems: tuple[Name, ...] = ()
    plan: tuple[PlanStep, ...] = Field((), max_length=100)
    leave_out: tuple[Annotated[PromptKind, KEYWORD], ...] = ()
    by_topic: bool = False
    keeps_card: bool = False
    free_talk: bool = False
    lines: dict[Name, Sentence] = Field(default_factory=dict)
    limits: Limits = Limits()
    # Omitted if absent, so that the digest of an earlier snapshot does not change.
    listen_repeat: RepetitionBlock | None = Field(None, exclude_if=lambda block: block is None)

    @field_validator("lines")
    @classmethod
    def _migrate_template_keys(cls, lines: dict[str, str]) -> dict[str, str]:
        return migrate_template_keys(lines)

    def is_sentence_requested(self, prompt: Prompt) -> bool:
        """Whether `listen_repeat`, a stem or a step of the plan asks for the sentence `prompt`."""
        is_planned = any(
            (step.kind or step.prompt) and step.matches_prompt(prompt) for step in self.plan
        )
        return is_planned or prompt.id in self.stems or self.listen_repeat is not None


@dataclass(frozen=True)
class Flow:
    """A loaded flow. `prompts` has only those that it may ask, and `pictures` maps digests to files."""

    name: str
    rules: FlowFile
    prompts: tuple[Prompt, ...]
    lines: Mapping[str, str]
    glossary: Mapping[str, str]
    pictures: Mapping[str, Path]
    path: Path | None = None
    # The default is for stored snapshots that predate this field.
    language: str = ENGLISH_CODE
    # Version 1 stored the default `max_minutes` as if it were explicit. Version 2 omits it.
    snapshot_version: int = 1

    @property
    def limits(self) -> Limits:
        return self.rules.limits

    @property
    def is_practice(self) -> bool:
        return self.rules.mode == "practice"

    @property
    def stems(self) -> list[Prompt]:
        prompts_by_id = {prompt.id: prompt for prompt in self.prompts}
        return [prompts_by_id[prompt_id] for prompt_id in self.rules.stems]

    @cached_property
    def pool(self) -> list[Prompt]:
        """The candidates of item selection. It excludes the stems and `sentences`."""
        return [prompt for prompt in self.open_prompts if prompt.id not in self.rules.stems]

    @property
    def open_prompts(self) -> list[Prompt]:
        return [prompt for prompt in self.prompts if not prompt.is_repetition]

    @cached_property
    def sentences(self) -> list[Prompt]:
        """The prompts of kind `listen_repeat`, without the stems."""
        stem_ids = self.rules.stems
        return [
            prompt for prompt in self.prompts if prompt.is_repetition and prompt.id not in stem_ids
        ]

    @property
    def repetition_block(self) -> RepetitionBlock:
        return self.rules.listen_repeat or RepetitionBlock()

    @property
    def max_duration_s(self) -> float:
        """The time limit, plus the typical duration of the block of sentences, which it excludes."""
        sentence_count = min(len(self.sentences), self.repetition_block.sentences)
        return self.limits.time_limit_s + _SENTENCE_S * sentence_count * (not self.rules.plan)

    @property
    def topics(self) -> list[str]:
        return sorted({prompt.topic for prompt in self.pool})

    def with_limits(self, limits: Limits) -> Flow:
        return replace(self, rules=self.rules.model_copy(update={"limits": limits}))

    def with_extra_time(self, percent: int) -> Flow:
        field_names = ["patience", "max_answer_s"]
        if self.limits.has_explicit_time_limit:
            field_names.append("max_minutes")
        scaled_limits = {
            name: getattr(self.limits, name) * (1 + percent / 100) for name in field_names
        }
        return self.with_limits(self.limits.model_copy(update=scaled_limits)) if percent else self

    def with_calibration(self, parameters: Mapping[tuple[str, str], ItemParameters]) -> Flow:
        """Attach `parameters`, which are keyed by (id, text) because a reworded prompt is a new item."""
        prompts = (
            prompt.model_copy(update={"calibrated": parameters.get((prompt.id, prompt.text))})
            for prompt in self.prompts
        )
        return replace(self, prompts=tuple(prompts))
