"""The expected state of a school, according to the documentation. It imports no product code."""

from copy import deepcopy
from dataclasses import dataclass, field


@dataclass
class Learner:
    id: str
    teacher: str
    student_id: str
    name: str


@dataclass
class Assignment:
    id: str
    teacher: str
    counting_rule: str
    attempt_limit: int
    is_withheld: bool


@dataclass
class Answer:
    """`unacknowledged_words` were sent without an `ack`, so the server may lack them."""

    words: list[str] = field(default_factory=list)
    unacknowledged_words: list[str] = field(default_factory=list)
    is_open: bool = True
    is_scored: bool = True


@dataclass
class Attempt:
    """`machine_level` is observed whenever the attempt is scored, and must not change otherwise."""

    id: str
    learner_id: str
    assignment_id: str
    sequence_number: int
    answers: list[Answer] = field(default_factory=list)
    is_finalized: bool = False
    is_complete: bool = False
    selection: str = "automatic"
    machine_level: float | None = None
    overrides: dict[str, float] = field(default_factory=dict)

    @property
    def level(self):
        return self.overrides.get("level", self.machine_level)

    @property
    def open_answer(self):
        return self.answers[-1] if self.answers and self.answers[-1].is_open else None

    @property
    def has_unscored_answer(self):
        return not all(answer.is_scored for answer in self.answers)

    @property
    def words(self):
        return [word for answer in self.answers for word in answer.words]


@dataclass
class Reading:
    """A running record of a learner's own one-sentence text, which they read correctly."""

    id: str
    learner_id: str
    words: list[str]
    # The indexes of the words that a teacher marked as omitted, in the order of the changes.
    omitted_indexes: list[int] = field(default_factory=list)

    @property
    def accuracy(self):
        return 1 - len(set(self.omitted_indexes)) / len(self.words)


@dataclass
class SchoolModel:
    """The data that a backup holds. Each dictionary is keyed by ID."""

    learners: dict[str, Learner] = field(default_factory=dict)
    assignments: dict[str, Assignment] = field(default_factory=dict)
    attempts: dict[str, Attempt] = field(default_factory=dict)
    readings: dict[str, Reading] = field(default_factory=dict)

    def list_readings(self, learner_id):
        return [reading for reading in self.readings.values() if reading.learner_id == learner_id]

    def list_learners(self, teacher):
        return [learner for learner in self.learners.values() if learner.teacher == teacher]

    def list_attempts(self, **filters):
        """Return the attempts whose attributes equal `filters`, oldest first."""
        attempts = sorted(self.attempts.values(), key=lambda attempt: attempt.sequence_number)
        return [
            attempt
            for attempt in attempts
            if all(getattr(attempt, name) == value for name, value in filters.items())
        ]

    def get_teacher(self, attempt_or_reading):
        return self.learners[attempt_or_reading.learner_id].teacher

    def is_withheld(self, attempt):
        return self.assignments[attempt.assignment_id].is_withheld

    def get_visible_words(self, viewer):
        """Return the names and spoken words that `viewer`, a teacher or a learner ID, may read."""
        words = {
            learner.name.lower()
            for learner in self.learners.values()
            if viewer in {learner.id, learner.teacher}
        }
        for attempt in self.attempts.values():
            is_released_to_viewer = viewer == attempt.learner_id and not self.is_withheld(attempt)
            if is_released_to_viewer or viewer == self.get_teacher(attempt):
                words.update(attempt.words)
        for reading in self.readings.values():
            if viewer in {reading.learner_id, self.get_teacher(reading)}:
                words.update(reading.words)
        return words

    def find_counting_attempt(self, learner_id, assignment_id):
        """Apply "Which attempt counts" of docs/teaching.md."""
        attempts = self.list_attempts(
            learner_id=learner_id, assignment_id=assignment_id, is_finalized=True
        )
        attempts = [attempt for attempt in attempts if attempt.selection != "void"]
        candidates = (
            [attempt for attempt in attempts if attempt.selection == "chosen"]
            or [attempt for attempt in attempts if attempt.is_complete]
            or [attempt for attempt in attempts if attempt.level is not None]
            or attempts
        )
        if not candidates:
            return None
        counting_rule = self.assignments[assignment_id].counting_rule
        if counting_rule == "best":
            return max(candidates, key=lambda attempt: attempt.level or 0)
        return candidates[0 if counting_rule == "first" else -1]

    def compute_grade(self, learner, assignment_id):
        """Return the fields of the API's result row that the model predicts."""
        key = {"learner_id": learner.id, "assignment_id": assignment_id}
        attempt_count = len(self.list_attempts(**key, is_finalized=True))
        if not (attempt := self.find_counting_attempt(**key)):
            status = "void" if attempt_count else "not taken"
            if self.list_attempts(**key, is_finalized=False):
                status = "in progress"
        elif attempt.level is None:
            status = "no level"
        elif attempt.is_complete and not attempt.has_unscored_answer:
            status = "complete"
        else:
            status = "provisional"
        return {
            "student_id": learner.student_id,
            "status": status,
            "level": attempt and attempt.level,
            "attempt_id": attempt and attempt.id,
            "attempt_count": attempt_count,
        }

    def override_score(self, attempt, target, value):
        key = attempt.learner_id, attempt.assignment_id
        was_counting = self.find_counting_attempt(*key) is attempt
        attempt.overrides[target] = value
        if was_counting and self.find_counting_attempt(*key) is not attempt:
            attempt.selection = "chosen"

    def set_selection(self, attempt, selection):
        if selection == "chosen":
            for chosen_attempt in self.list_attempts(
                learner_id=attempt.learner_id,
                assignment_id=attempt.assignment_id,
                selection="chosen",
            ):
                chosen_attempt.selection = "automatic"
        attempt.selection = selection

    def erase_learner(self, learner_id):
        self.learners.pop(learner_id, None)
        for attempt in self.list_attempts(learner_id=learner_id):
            del self.attempts[attempt.id]
        for reading in self.list_readings(learner_id):
            del self.readings[reading.id]

    def merge_into_backup(self, backup, erased_ids):
        """Return the state after restoring `backup`, by "Backups" of docs/deployment.md."""
        restored = deepcopy(backup)
        for attempt in self.list_attempts(is_finalized=False):
            has_open_attempt = restored.list_attempts(
                learner_id=attempt.learner_id,
                assignment_id=attempt.assignment_id,
                is_finalized=False,
            )
            if (
                attempt.id not in restored.attempts
                and attempt.assignment_id in restored.assignments
                and not has_open_attempt
            ):
                restored.learners.setdefault(attempt.learner_id, self.learners[attempt.learner_id])
                restored.attempts[attempt.id] = attempt
        for learner_id in erased_ids:
            restored.erase_learner(learner_id)
        return restored
