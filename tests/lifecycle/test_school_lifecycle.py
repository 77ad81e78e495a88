"""A model-based test of a school with two teachers, from the first import to erasure and restore.

The default run is short and deterministic. For a long run, with statistics:

    LIFECYCLE_EXAMPLES=20 LIFECYCLE_STEPS=40 LIFECYCLE_SEED=1 pytest -s tests/lifecycle
"""

import os
from collections import Counter
from contextlib import closing
from itertools import count

from hypothesis import HealthCheck, Phase, assume, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.lifecycle.invariants import assert_all_invariants, assert_connections_are_restricted
from tests.lifecycle.school_driver import TEACHERS, SchoolDriver

EXAMPLE_COUNT = int(os.environ.get("LIFECYCLE_EXAMPLES", "2"))
STEP_COUNT = int(os.environ.get("LIFECYCLE_STEPS", "9"))
SEED = os.environ.get("LIFECYCLE_SEED")
# Sign-ins last 12 hours, and each expiry advances the clock by 31 minutes.
MAX_EXPIRY_COUNT = 20
# Small, so that operations often meet on one object, and each step can check every object.
MAX_LEARNER_COUNT = 5
MAX_ASSIGNMENT_COUNT = 3
MAX_READING_COUNT = 3

indexes = st.integers(0, 59)
teachers = st.sampled_from(TEACHERS)
counting_rules = st.sampled_from(["best", "latest", "first"])
filler_suffixes = st.sampled_from(["nt", None, "ntol"])


def select_element(elements, index):
    elements = [*elements]
    return elements[index % len(elements)]


class SchoolLifecycle(RuleBasedStateMachine):
    """Rules take indexes rather than bundles, since a restore removes and revives objects."""

    def __init__(self, tmp_path_factory, statistics):
        super().__init__()
        self.driver = SchoolDriver(tmp_path_factory.mktemp("school"))
        self.statistics = statistics
        self.probe_index = 0
        self.expiry_count = 0

    def teardown(self):
        self.driver.close()

    @property
    def model(self):
        return self.driver.model

    @property
    def connected_attempts(self):
        return [*filter(self.driver.is_connected, self.model.list_attempts())]

    @property
    def finalized_attempts(self):
        return self.model.list_attempts(is_finalized=True)

    @property
    def unscored_attempts(self):
        return self.model.list_attempts(is_finalized=True, has_unscored_answer=True)

    @property
    def resumable_attempts(self):
        """The disconnected attempts that are open, or whose client still has buffered audio."""
        return [
            attempt
            for attempt in self.model.list_attempts()
            if not self.driver.is_connected(attempt)
            and (not attempt.is_finalized or attempt.id in self.driver.clients)
        ]

    @property
    def withheld_assignments(self):
        return [
            assignment for assignment in self.model.assignments.values() if assignment.is_withheld
        ]

    @property
    def startable_pairs(self):
        """The learners and their assignments that have no attempt in progress."""
        return [
            (learner, assignment)
            for assignment in self.model.assignments.values()
            for learner in self.model.list_learners(assignment.teacher)
            if not self.model.list_attempts(
                learner_id=learner.id, assignment_id=assignment.id, is_finalized=False
            )
        ]

    @initialize(counting_rule=counting_rules, is_withheld=st.booleans(), probe_index=indexes)
    def create_school(self, counting_rule, is_withheld, probe_index):
        """Start with attempts and a backup, so that a short run reaches the rules that need them."""
        # Skips Hypothesis's first example, whose choices are all 0, so that it repeats one rule.
        assume(probe_index)
        self.probe_index = probe_index
        self.statistics["examples"] += 1
        driver = self.driver
        driver.create_classes()
        learner, _ = driver.import_roster(TEACHERS[0], 2)
        assignment = driver.create_assignment(TEACHERS[0], is_withheld, counting_rule, 4)
        [other_learner] = driver.import_roster(TEACHERS[1], 1)
        other_assignment = driver.create_assignment(TEACHERS[1], not is_withheld, counting_rule, 2)
        driver.start_attempt(other_learner, other_assignment)
        self.complete_attempt(0, "nt", should_fail=True)
        driver.write_backup()
        driver.start_attempt(learner, assignment)

    @precondition(lambda self: len(self.model.learners) < MAX_LEARNER_COUNT)
    @rule(teacher=teachers)
    def import_roster(self, teacher):
        self.driver.import_roster(teacher, 1)

    @precondition(lambda self: len(self.model.assignments) < MAX_ASSIGNMENT_COUNT)
    @rule(teacher=teachers, is_withheld=st.booleans(), counting_rule=counting_rules)
    def create_assignment(self, teacher, is_withheld, counting_rule):
        self.driver.create_assignment(teacher, is_withheld, counting_rule, 2)

    @precondition(lambda self: self.startable_pairs)
    @rule(index=indexes)
    def start_attempt(self, index):
        self.driver.start_attempt(*select_element(self.startable_pairs, index))

    @precondition(lambda self: self.startable_pairs)
    @rule(index=indexes, filler_suffix=filler_suffixes, should_fail=st.booleans())
    def complete_attempt(self, index, filler_suffix, should_fail):
        if attempt := self.driver.start_attempt(*select_element(self.startable_pairs, index)):
            self.driver.answer_question(attempt, filler_suffix)
            while not attempt.is_finalized:
                is_first_failure = should_fail and not attempt.has_unscored_answer
                self.driver.answer_question(attempt, should_fail=is_first_failure)

    @precondition(lambda self: self.connected_attempts)
    @rule(index=indexes, filler_suffix=filler_suffixes, should_fail=st.booleans())
    def answer_question(self, index, filler_suffix, should_fail):
        attempt = select_element(self.connected_attempts, index)
        # Repeated failures end an interview early, which the model does not predict.
        is_first_failure = should_fail and not attempt.has_unscored_answer
        self.driver.answer_question(attempt, filler_suffix, is_first_failure)

    @precondition(lambda self: self.connected_attempts)
    @rule(index=indexes, is_tail_delivered=st.booleans())
    def disconnect_during_answer(self, index, is_tail_delivered):
        attempt = select_element(self.connected_attempts, index)
        self.driver.disconnect_during_answer(attempt, is_tail_delivered)

    @precondition(lambda self: self.resumable_attempts)
    @rule(index=indexes, is_new_client=st.booleans())
    def resume_attempt(self, index, is_new_client):
        attempt = select_element(self.resumable_attempts, index)
        self.driver.resume_attempt(attempt, attempt.id in self.driver.clients and not is_new_client)

    @precondition(lambda self: self.connected_attempts)
    @rule(index=indexes)
    def stop_attempt(self, index):
        self.driver.stop_attempt(select_element(self.connected_attempts, index))

    @precondition(lambda self: self.expiry_count < MAX_EXPIRY_COUNT)
    @precondition(lambda self: not all(attempt.is_finalized for attempt in self.resumable_attempts))
    @rule()
    def expire_resume_window(self):
        self.expiry_count += 1
        self.driver.expire_resume_window()

    @precondition(lambda self: self.unscored_attempts)
    @rule(index=indexes, should_fail=st.booleans())
    def rescore_attempt(self, index, should_fail):
        self.driver.rescore_attempt(select_element(self.unscored_attempts, index), not should_fail)

    @precondition(lambda self: self.finalized_attempts)
    @rule(
        index=indexes,
        override=st.sampled_from([("level", 1.25), ("level", 4.5), ("fluency", 35)]),
    )
    def override_score(self, index, override):
        self.driver.override_score(select_element(self.finalized_attempts, index), *override)

    @precondition(lambda self: self.finalized_attempts)
    @rule(index=indexes, selection=st.sampled_from(["void", "chosen", "automatic"]))
    def set_selection(self, index, selection):
        self.driver.set_selection(select_element(self.finalized_attempts, index), selection)

    @precondition(lambda self: self.model.learners and len(self.model.readings) < MAX_READING_COUNT)
    @rule(index=indexes)
    def read_text(self, index):
        self.driver.read_text(select_element(self.model.learners.values(), index))

    @precondition(lambda self: self.model.readings)
    @rule(index=indexes, word_index=st.integers(0, 3))
    def mark_omission(self, index, word_index):
        self.driver.mark_omission(select_element(self.model.readings.values(), index), word_index)

    @precondition(lambda self: self.withheld_assignments)
    @rule(index=indexes)
    def release_results(self, index):
        self.driver.release_results(select_element(self.withheld_assignments, index))

    @precondition(lambda self: self.model.learners)
    @rule(index=indexes)
    def replace_code(self, index):
        self.driver.replace_code(select_element(self.model.learners.values(), index))

    @precondition(lambda self: len(self.model.learners) > 2)
    @rule(index=indexes)
    def erase_learner(self, index):
        self.driver.erase_learner(select_element(self.model.learners.values(), index))

    @precondition(lambda self: self.model != self.driver.backups[-1][1])
    @rule()
    def write_backup(self):
        self.driver.write_backup()

    @rule(index=indexes)
    def restore_backup(self, index):
        self.driver.restore_backup(index % len(self.driver.backups))

    @precondition(lambda self: self.model.attempts)
    @rule(index=indexes)
    def connect_without_authorization(self, index):
        attempt = select_element(self.model.list_attempts(), index)
        assert_connections_are_restricted(self.driver, attempt)

    @invariant()
    def assert_invariants(self):
        self.probe_index += 1
        self.statistics["steps"] += 1
        assert_all_invariants(self.driver, self.probe_index)


def test_server_matches_model_after_every_step(tmp_path_factory):
    statistics = Counter()

    def create_machine():
        return SchoolLifecycle(tmp_path_factory, statistics)

    run_state_machine_as_test(
        seed(int(SEED))(create_machine) if SEED else create_machine,
        settings=settings(
            max_examples=EXAMPLE_COUNT,
            stateful_step_count=STEP_COUNT,
            derandomize=True,
            database=None,
            deadline=None,
            # Shrinking would replay hundreds of examples, at seconds each.
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    print(dict(statistics))


def test_server_matches_model_in_scenario_with_every_operation(tmp_path):
    """Random examples omit some rules, so this scenario gives the default run a fixed minimum."""
    with closing(SchoolDriver(tmp_path)) as driver:
        probe_indexes = count()

        def run_step(operation, *arguments, **options):
            result = operation(*arguments, **options)
            assert_all_invariants(driver, next(probe_indexes))
            return result

        driver.create_classes()
        learner, classmate = driver.import_roster(TEACHERS[0], 2)
        driver.import_roster(TEACHERS[1], 1)
        assignment = driver.create_assignment(TEACHERS[0], True, "best", 2)

        first_attempt = run_step(driver.start_attempt, learner, assignment)
        run_step(driver.disconnect_during_answer, first_attempt, is_tail_delivered=True)
        driver.resume_attempt(first_attempt, is_same_client=True)
        run_step(driver.answer_question, first_attempt, "ntol")
        while not first_attempt.is_finalized:
            should_fail = not first_attempt.has_unscored_answer
            run_step(driver.answer_question, first_attempt, should_fail=should_fail)
        run_step(driver.override_score, first_attempt, "fluency", 35)
        run_step(driver.rescore_attempt, first_attempt, is_cause_fixed=True)

        late_attempt = driver.start_attempt(classmate, assignment)
        driver.disconnect_during_answer(late_attempt, is_tail_delivered=False)
        run_step(driver.expire_resume_window)
        run_step(driver.resume_attempt, late_attempt, is_same_client=True)
        reading = driver.read_text(learner)
        driver.read_text(classmate)
        driver.mark_omission(reading, 0)
        driver.write_backup()

        second_attempt = driver.start_attempt(learner, assignment)
        driver.answer_question(second_attempt, "nt")
        run_step(driver.answer_question, second_attempt)
        assert driver.start_attempt(learner, assignment) is None
        run_step(driver.override_score, first_attempt, "level", 1.25)
        run_step(driver.set_selection, second_attempt, "chosen")
        run_step(driver.set_selection, second_attempt, "void")
        run_step(driver.release_results, assignment)

        driver.mark_omission(reading, 1)
        driver.read_text(learner)
        run_step(driver.replace_code, learner)
        run_step(driver.erase_learner, classmate)
        new_learner, offline_learner = driver.import_roster(TEACHERS[0], 2)
        offline_attempt = driver.start_attempt(offline_learner, assignment)
        driver.disconnect_during_answer(offline_attempt, is_tail_delivered=True)
        live_attempt = driver.start_attempt(new_learner, assignment)
        driver.answer_question(live_attempt)
        run_step(driver.restore_backup, 0)
        assert_connections_are_restricted(driver, live_attempt)
        run_step(driver.stop_attempt, live_attempt)
        run_step(driver.resume_attempt, offline_attempt, is_same_client=True)
        run_step(driver.erase_learner, learner)
