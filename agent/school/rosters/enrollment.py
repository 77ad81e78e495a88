"""Applies a class list to the learners of a class."""

from collections.abc import Mapping, Sequence

from agent.schemas.school_records import Learner, RosterEntry
from agent.school.rosters.roster_matching import ClassChangedError, hash_learners, resolve_entries
from agent.storage.store import Store


def enroll_learners(
    store: Store,
    class_id: str,
    entries: Sequence[RosterEntry],
    decisions: Mapping[int, str] | None = None,
    expected_digest: str | None = None,
) -> int:
    """Add the new learners in `entries`, update the others, and return the count of new ones.

    `decisions` is as in `resolve_entries`. Raises `ClassChangedError` if `expected_digest` is
    given and is not `hash_learners` of the class.
    """

    def resolve_roster(learners: Sequence[Learner]) -> list[tuple[RosterEntry, Learner | None]]:
        if expected_digest not in {None, hash_learners(learners)}:
            raise ClassChangedError
        return resolve_entries(entries, learners, decisions or {})

    return store.classes.upsert_learners(class_id, resolve_roster)
