"""Matches the entries of a class list to the learners who are already in the class.

A match gives an entry a learner's code, recordings and grades. An ID alone is never sufficient,
since lists reuse and renumber IDs. An ambiguous entry requires the teacher's decision.
"""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from agent.schemas.school_records import RosterEntry
from asr_adapters.errors import UserError

NEW_LEARNER = "new"


class ClassMember(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def student_id(self) -> str: ...


class ClassChangedError(UserError):
    """The class's learners differ from those that the preview was computed from."""

    def __init__(self) -> None:
        super().__init__("The class has changed since the preview. Check the preview again.")


@dataclass(frozen=True)
class RosterMatch:
    """The IDs of the learners that an entry may be.

    `default` is a learner ID, `NEW_LEARNER`, or `None` if the teacher must decide.
    """

    default: str | None
    same_name_ids: Sequence[str] = ()
    same_student_id_ids: Sequence[str] = ()

    @property
    def candidate_ids(self) -> list[str]:
        return [*dict.fromkeys([*self.same_name_ids, *self.same_student_id_ids])]


def match_entries(
    entries: Sequence[RosterEntry], learners: Sequence[ClassMember]
) -> list[RosterMatch]:
    """Return one `RosterMatch` per entry, independent of the order of `learners`."""
    unmatched = {
        learner.id: RosterEntry(learner.name, learner.student_id)
        for learner in sorted(learners, key=lambda learner: (learner.student_id, learner.id))
    }
    ids_by_key = defaultdict[tuple[str, str], list[str]](list)
    for learner_id, stored in unmatched.items():
        ids_by_key[stored.name_key, stored.id_key].append(learner_id)
    matches = {}
    for index, entry in enumerate(entries):
        if entry.student_id and (exact_ids := ids_by_key[entry.name_key, entry.id_key]):
            matches[index] = RosterMatch(learner_id := exact_ids.pop(0))
            del unmatched[learner_id]

    ids_by_name = defaultdict[str, list[str]](list)
    ids_by_student_id = defaultdict[str, list[str]](list)
    for learner_id, stored in unmatched.items():
        ids_by_name[stored.name_key].append(learner_id)
        if stored.student_id:
            ids_by_student_id[stored.id_key].append(learner_id)
    remaining = {index: entry for index, entry in enumerate(entries) if index not in matches}
    name_counts = Counter(entry.name_key for entry in remaining.values())
    names_with_id = {entry.name_key for entry in remaining.values() if entry.student_id}
    known_count = len(matches) + sum(
        min(count, len(ids_by_name[name_key])) for name_key, count in name_counts.items()
    )
    # A familiar name is evidence only in a list that repeats most of the class.
    is_reimport = known_count > max(1, len(learners) / 2)
    occurrence_counts = Counter[str]()
    for index, entry in remaining.items():
        same_name_ids = ids_by_name[entry.name_key]
        same_student_id_ids = ids_by_student_id[entry.id_key]
        occurrence_index = occurrence_counts[entry.name_key]
        occurrence_counts[entry.name_key] += 1
        default = None
        if not same_name_ids and not same_student_id_ids:
            default = NEW_LEARNER
        elif is_reimport and entry.name_key not in names_with_id:
            # No ID is assigned, so it does not matter which namesake is which.
            default = [*same_name_ids[occurrence_index:], NEW_LEARNER][0]
        elif (
            is_reimport
            and not same_student_id_ids
            and len(same_name_ids) == name_counts[entry.name_key] == 1
            and not unmatched[same_name_ids[0]].student_id
        ):
            default = same_name_ids[0]
        matches[index] = RosterMatch(default, same_name_ids, same_student_id_ids)
    return [matches[index] for index in range(len(entries))]


def resolve_entries[T: ClassMember](
    entries: Sequence[RosterEntry], learners: Sequence[T], decisions: Mapping[int, str]
) -> list[tuple[RosterEntry, T | None]]:
    """Return the values to store for each entry, with its learner, or `None` for a new one.

    `decisions` maps an index of `entries` to a candidate's learner ID or to `NEW_LEARNER`.
    Raises `UserError` if an ambiguous entry has no decision, or two entries have one learner.
    """
    available = {learner.id: learner for learner in learners}
    resolved_entries: list[tuple[RosterEntry, T | None]] = []
    for index, match in enumerate(match_entries(entries, learners)):
        entry = entries[index]
        decision = decisions.get(index, match.default)
        if decision is None or decision not in {match.default, NEW_LEARNER, *match.candidate_ids}:
            raise UserError(
                f"{entry.name} has the name or the ID of a learner in the class. Choose whether "
                "they are the same person."
            )
        if decision == NEW_LEARNER:
            resolved_entries.append((entry, None))
            continue
        if (learner := available.pop(decision, None)) is None:
            raise UserError(f"{entry.name} and another row cannot both be the same learner.")
        student_id = entry.student_id or learner.student_id
        if entry.id_key == RosterEntry(learner.name, learner.student_id).id_key:
            student_id = max(learner.student_id, student_id, key=len)
        resolved_entries.append((RosterEntry(entry.name, student_id), learner))
    return resolved_entries


def hash_learners(learners: Sequence[ClassMember]) -> str:
    values = sorted((learner.id, learner.name, learner.student_id) for learner in learners)
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()


def get_display_ids(learners: Sequence[ClassMember]) -> dict[str, str]:
    """Map each learner ID to the student ID, plus a stable tag if namesakes are otherwise equal."""
    counts = Counter((learner.name.casefold(), learner.student_id) for learner in learners)
    return {
        learner.id: learner.student_id
        if counts[learner.name.casefold(), learner.student_id] == 1
        else f"{learner.student_id} #{learner.id[-4:]}".strip()
        for learner in learners
    }
