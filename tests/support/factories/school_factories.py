"""Creates staff, classes, assignments and attempts for an application under test."""

import asyncio
import re
from dataclasses import dataclass
from unittest.mock import patch

from fastapi.testclient import TestClient

from agent.protocol.messages import Start
from agent.schemas.interview_records import StoredTurn
from agent.schemas.school_records import RosterEntry, Terms
from agent.school import gradebook
from agent.school.rosters.enrollment import enroll_learners
from agent.storage.interview_tables import generate_id
from dialogue_flows.contracts import Level
from dialogue_flows.interview.interview_policy import next_action
from dialogue_flows.interview.turn_history import Setup
from scorers.scorer import Scorer
from tests.support.factories.flow_factories import create_exam_source, load_shipped_flow
from tests.support.factories.result_factories import TEXT, create_answer_result
from tests.support.synthetic_audio import generate_silence

PASSWORD = "a long password"
CUT_SCORES = [{"name": "Lower", "from_level": 0}, {"name": "Upper", "from_level": 3}]


@dataclass
class SchoolFactory:
    app: object

    def __post_init__(self):
        self.services = self.app.state.services
        self.store = self.app.state.store

    def create_staff(self, username, role="teacher"):
        accounts = self.store.accounts
        invitation = accounts.find_credential(
            "invitation", accounts.issue_credential("invitation", None, role)
        )
        return accounts.accept_invitation(invitation, username, PASSWORD)

    def create_client(self, staff=None, learner=None):
        client = TestClient(self.app, "http://localhost", follow_redirects=False)
        if staff:
            client.cookies["viva_staff"] = self.store.accounts.issue_credential("sign_in", staff.id)
            client.headers["Authorization"] = (
                f"Bearer {self.store.accounts.issue_credential('token', staff.id)}"
            )
        if learner:
            client.cookies["viva_code"] = learner.code
        return client

    def create_class(self, teacher, *names):
        class_id = self.store.classes.add("7B", teacher.id)
        enroll_learners(
            self.store,
            class_id,
            [RosterEntry(name, f"00{index}") for index, name in enumerate(names)],
        )
        return class_id, self.store.learners.list_for_class(class_id)

    def create_assignment(self, teacher, class_id, **terms):
        terms = Terms(**{"title": "Oral", "flow": "placement", **terms})
        if terms.window != "closed":
            return self.services.assignments.create_assignment(teacher, class_id, terms)
        # A closing time in the past is refused as input, so store it as if it had elapsed.
        open_terms = terms.model_copy(update={"closes_at": None})
        assignment = self.services.assignments.create_assignment(teacher, class_id, open_terms)
        self.store.assignments.add(
            closed_assignment := assignment.model_copy(update={"terms": terms})
        )
        return closed_assignment

    def create_attempt(
        self,
        learner,
        assignment,
        level=2.6,
        se=0.3,
        text=TEXT,
        is_complete=True,
        samples=None,
        weak_phone=None,
    ):
        """Store a one-turn interview, finalize it through `ResultService`, and return its ID.

        Only the scorer is stubbed: it reports `level` and `se`, or no level if `level` is `None`.
        """
        store = self.store
        flow = load_shipped_flow("placement")
        setup = Setup(seed=0)
        assignment_id = assignment and assignment.id
        version = self.services.assignments.get_scoring_version(assignment_id)
        interview_id = store.create_interview(learner.id, flow, setup, assignment_id, version)
        ask = next_action(flow, setup, [])
        result = create_answer_result(text=text, weak_phone=weak_phone)
        store.save_recording(interview_id, 1, generate_silence(1) if samples is None else samples)
        store.update_turn(interview_id, StoredTurn(number=1, ask=ask, result=result))
        overall = result.model_copy(
            update={
                "level": level and Level(value=level, se=se),
                "reasons": {"level": "too_few_words"},
            }
        )
        store.sessions.acquire_lease(interview_id, "").end_session(
            is_complete, [] if is_complete else ["The connection was lost."]
        )
        with patch.object(Scorer, "score_interview", return_value=overall):
            asyncio.run(self.services.results.rescore_interview(interview_id))
        return interview_id


class Classroom(SchoolFactory):
    """One teacher with one class, whose learners have `names`. `learner` is the first of them."""

    def __init__(self, client, *names):
        super().__init__(client.app)
        self.teacher = self.create_staff("teacher")
        self.class_id, self.learners = self.create_class(self.teacher, *names)
        self.learner = self.learners[0]
        self.teacher_client = self.create_client(self.teacher)
        self.teacher_client.portal = client.portal

    def add_assignment(self, **terms):
        return self.create_assignment(self.teacher, self.class_id, **terms)

    def save_authored_flow(self, **keys):
        source = create_exam_source(**keys)
        self.store.flows.save(flow_id := generate_id(), self.teacher.id, "Exam", source)
        return flow_id

    def get_entry(self, assignment):
        entries = gradebook.list_entries(self.store, self.store.assignments.get(assignment.id))
        return next(entry for entry in entries if entry.learner.id == self.learner.id)

    def get_grade(self, assignment):
        return self.get_entry(assignment).grade

    def post_action(self, assignment, action, **data):
        return self.teacher_client.post(f"/school/assignments/{assignment.id}/{action}", data=data)

    def get_last_change_id(self, interview_id):
        return max(
            (change.id for change in self.store.review.list_changes(interview_id)), default=0
        )

    def post_change(self, interview_id, target, new=""):
        data = {"target": target, "new": new, "reason": "Heard in class"}
        data["base_change_id"] = self.get_last_change_id(interview_id)
        response = self.teacher_client.post(f"/school/attempts/{interview_id}/change", data=data)
        assert response.status_code == 303

    def post_selection(self, interview_id, selection, reason="Heard in class"):
        data = {"selection": selection, "reason": reason}
        data["base_change_id"] = self.get_last_change_id(interview_id)
        return self.teacher_client.post(f"/school/attempts/{interview_id}/selection", data=data)

    def start_interview(self, assignment, learner=None):
        learner = learner or self.learner
        start = Start(version=1, assignment=assignment.id, client_id="tab")
        return self.services.admission.create_interview(
            self.services.admission.admit_learner(learner, start).flow, learner.id, start
        )


def name_profile(browser, name):
    """Give the profile of `browser` a `name`, and return the personal code on the next page."""
    return re.search(r'id="code">(.*?)<', browser.post("/profile", data={"name": name}).text)[1]
