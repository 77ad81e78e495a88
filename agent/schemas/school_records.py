"""Assignments, learners, attempt summaries and roster entries."""

import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, date, datetime
from enum import IntEnum
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from agent.clock import get_utc_now
from agent.schemas.feedback_records import Findings
from agent.schemas.interview_records import Record, get_local_date
from asr_adapters.errors import UserError
from dialogue_flows.contracts import Level, Name, StrictModel


def _convert_to_utc(timestamp: datetime) -> datetime:
    if not 2000 < timestamp.year < 2200:
        raise ValueError(f"{timestamp.year} cannot be the year")
    return timestamp.astimezone(UTC)


UtcDatetime = Annotated[datetime, AfterValidator(_convert_to_utc)]


def check_closing_time(closes_at: datetime | None) -> None:
    """Raise `UserError` if `closes_at` is in the past.

    It applies only to new input: stored terms remain valid after their closing time.
    """
    if closes_at and closes_at <= get_utc_now().replace(tzinfo=UTC):
        raise UserError("The closing time has already passed. Give a later one.")


class CutScore(StrictModel):
    name: Name
    from_level: float = Field(ge=0, le=6.5)


class Terms(StrictModel):
    """A time without a zone is in the server's."""

    title: str = Field(min_length=1, max_length=200)
    flow: str = Field(description="A flow's name or id, from `GET /api/flows`.")
    mode: Literal["test", "practice"] = "test"
    opens_at: UtcDatetime | None = None
    closes_at: UtcDatetime | None = None
    attempts: int = Field(1, ge=1, le=100)
    counts: Literal["first", "latest", "best"] = "latest"
    captions: bool = True
    cuts: list[CutScore] = Field(default_factory=list, max_length=20)
    start_code: str = Field("", max_length=40)
    holds_results: bool = False

    @model_validator(mode="after")
    def _validate_consistency(self) -> Self:
        if self.opens_at and self.closes_at and self.closes_at <= self.opens_at:
            raise ValueError("it must close after it opens")
        if self.mode == "practice" and self.holds_results:
            raise ValueError(
                "practice gives a tip after each answer, so it cannot hold results back"
            )
        if len({cut.from_level for cut in self.cuts}) < len(self.cuts):
            raise ValueError("two cut scores are the same")
        return self

    @property
    def window(self) -> Literal["not open yet", "open", "closed"]:
        now = get_utc_now().replace(tzinfo=UTC)
        if self.closes_at and now >= self.closes_at:
            return "closed"
        return "not open yet" if self.opens_at and now < self.opens_at else "open"

    def get_placement(self, level: Level | None) -> str:
        """Return the name of the highest cut score that `level` reaches."""
        if not (level and self.cuts):
            return ""
        sorted_cuts = sorted(self.cuts, key=lambda cut: cut.from_level)
        reached_names = [cut.name for cut in sorted_cuts if level.value >= cut.from_level]
        return reached_names[-1] if reached_names else f"below {sorted_cuts[0].name}"

    def is_borderline(self, level: Level | None) -> bool:
        """Whether `level` is within one standard error of a cut score. An override never is."""
        thresholds = (cut.from_level for cut in self.cuts if cut.from_level)
        return bool(
            level and any(abs(level.value - threshold) < level.se for threshold in thresholds)
        )


class Learner(Record):
    id: str
    code: str
    name: str
    class_id: str | None
    student_id: str

    @property
    def formatted_code(self) -> str:
        return "-".join(re.findall("....", self.code))


def put_given_name_first(name: str) -> str:
    """Turn "Family, Given" into "Given Family". A suffix, as in "Sam Test, Jr", stays last."""
    match = re.fullmatch(r"([^,]+), ?(?!(?:[JS]r|II|III|IV)\b| )([^,]+)(,.*)?", name)
    return f"{match[2]} {match[1]}{match[3] or ''}" if match else name


@dataclass(frozen=True)
class RosterEntry:
    name: str
    student_id: str = ""

    @property
    def name_key(self) -> str:
        return put_given_name_first(unicodedata.normalize("NFC", self.name)).casefold()

    @property
    def id_key(self) -> str:
        """`student_id` without case, and without the leading zeros that spreadsheets drop."""
        return re.sub(r"^0+(?=\d+$)", "", self.student_id.casefold())


class Assignment(Record):
    id: str
    class_id: str
    terms: Terms
    flow_digest: str
    school_digest: str | None
    # The weights at creation. Each attempt records the version that scored it.
    weights_version: str
    is_released: bool
    scheduled_closes_at: datetime | None = None

    @property
    def state(self) -> str:
        return self.terms.window

    @property
    def upcoming_closes_at(self) -> datetime | None:
        """The closing time that opening the assignment keeps."""
        closes_at = self.scheduled_closes_at or self.terms.closes_at
        return closes_at if closes_at and closes_at > get_utc_now().replace(tzinfo=UTC) else None

    def with_closing_time(self, closes_at: datetime | None) -> Assignment:
        terms = self.terms.model_copy(update={"opens_at": None, "closes_at": closes_at})
        return self.model_copy(update={"terms": terms})


class AttemptRank(IntEnum):
    """An attempt's precedence when selecting the one that counts. Stored in `standings.rank`."""

    VOID = -1
    UNFINISHED = 0
    UNFINISHED_WITH_LEVEL = 1
    COMPLETE = 2
    CHOSEN = 3


@dataclass(frozen=True)
class AttemptSummary:
    interview_id: str
    level: Level | None
    scores: dict[str, int | None]
    flags: list[str]
    is_reviewed: bool
    findings: Findings
    started_at: datetime
    rank: AttemptRank
    scoring_version: str

    @property
    def day(self) -> date:
        return get_local_date(self.started_at)


class SafetyFlag(Record):
    """A turn that disclosed danger. `seen_by` is the user name of the teacher who marked it."""

    interview_id: str
    turn_number: int
    raised_at: datetime
    seen_at: datetime | None
    seen_by: str
    learner_name: str
    student_id: str
    class_name: str
