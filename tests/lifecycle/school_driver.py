"""Performs each operation on both the server and the model."""

import io
import json
import re
from contextlib import closing
from copy import deepcopy
from functools import partial
from itertools import count, product
from string import ascii_lowercase
from zipfile import ZipFile

from tests.lifecycle.interview_client import InterviewClient
from tests.lifecycle.school_model import Answer, Assignment, Attempt, Learner, Reading, SchoolModel
from tests.lifecycle.school_server import FLOW_NAME, PROMPT_COUNT, SchoolServer
from tests.support.fakes import encode_fake_speech
from tests.support.html_forms import HtmlPage

TEACHERS = ("ada", "ben")
# Every name, and some words of every answer, are unique markers, so a leak identifies its source.
MARKER_PATTERN = re.compile(r"zq[a-z]{2}xo")
_MARKERS = [f"zq{first}{second}xo" for first, second in product(ascii_lowercase, repeat=2)]
# Enough for a level, which rises with word length. The fake vocabulary is too small for markers.
_FILLER_STEMS = ["".join(letters) for letters in product("bdfgklmnprs", "aeiou")]


def find_match(pattern, response):
    match = re.search(pattern, response.text)
    assert match, f"{response.url} ({response.status_code}) has no match for {pattern!r}"
    return match[1]


def read_archive(content):
    with ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class SchoolDriver:
    """A viewer is a teacher's username, a learner's ID, or a key of `revoked_cookies`.

    Every response and websocket message is checked for markers that its viewer may not read.
    """

    def __init__(self, directory):
        self.server = SchoolServer(directory)
        self.model = SchoolModel()
        self.class_ids = {}
        self.clients = {}
        # A restore reverts none of the following.
        self.backups = []
        self.codes = {}
        self.revoked_cookies = {}
        self.erased_markers = {}
        self._directory = directory
        self._staff_headers = {}
        self._markers = iter(_MARKERS)
        self._sequence_numbers = count(1)

    def close(self):
        try:
            for client in self.clients.values():
                client.disconnect()
        finally:
            self.server.close()

    def send_request(self, viewer, path, method="GET", status=200, **options):
        headers = self._staff_headers.get(viewer) or {"Cookie": self._get_cookie(viewer)}
        response = self.server.send_request(method, path, headers, **options)
        assert response.status_code == status, (
            f"{method} {path} as {viewer}: expected {status}, got {response.status_code}"
        )
        if response.headers.get("content-type") == "application/zip":
            files = read_archive(response.content)
            text = b"".join(files[name] for name in files if not name.endswith(".flac")).decode()
        else:
            text = "" if path.endswith((".flac", ".wav")) else response.text
        self._assert_no_leak(viewer, path, text)
        return response

    def submit_form(self, viewer, path, status=303, **fields):
        return self.send_request(viewer, path, "POST", status, data=fields)

    def is_connected(self, attempt):
        return attempt.id in self.clients and bool(self.clients[attempt.id].connection)

    def create_classes(self):
        """An administrator sees every class, so the first account only invites the teachers."""
        self._accept_invitation("admin", self.server.issue_first_invitation())
        for teacher in TEACHERS:
            page = self.submit_form("admin", "/school/invitations", 200, role="teacher")
            self._accept_invitation(teacher, find_match(r"(/invitation/[\w-]+)", page))
            page = self.submit_form(teacher, "/school/tokens", 200, label="results")
            token = find_match(r'id="secret">([^<]+)', page)
            self._staff_headers[teacher]["Authorization"] = f"Bearer {token}"
            response = self.submit_form(teacher, "/school/classes", name="7B")
            self.class_ids[teacher] = response.headers["location"].split("/")[-1]

    def import_roster(self, teacher, new_count):
        """Import a CSV file of the current learners, who must not be duplicated, and new ones."""
        class_path = f"/school/classes/{self.class_ids[teacher]}"
        new_learners = [
            Learner("", teacher, f"S{next(self._sequence_numbers)}", next(self._markers).title())
            for _ in range(new_count)
        ]
        content = "Student ID,Name\n" + "".join(
            f"{learner.student_id},{learner.name}\n"
            for learner in self.model.list_learners(teacher) + new_learners
        )
        # Keyed by name until the server assigns IDs, so that the preview passes the leak check.
        self.model.learners |= {learner.name: learner for learner in new_learners}
        preview = self.send_request(
            teacher, f"{class_path}/roster", "POST", files={"roster": ("class.csv", content)}
        )
        fields = HtmlPage(None, preview).find_form("preview_digest").fields
        self.submit_form(teacher, f"{class_path}/roster", is_confirmed="true", **fields)
        class_page = self.send_request(teacher, class_path)
        for learner in new_learners:
            learner.id = find_match(rf'/school/learners/([\w-]+)">{learner.name}', class_page)
            self.model.learners[learner.id] = self.model.learners.pop(learner.name)
            self._read_code(learner)
        return new_learners

    def create_assignment(self, teacher, is_withheld, counting_rule, attempt_limit):
        response = self.submit_form(
            teacher,
            f"/school/classes/{self.class_ids[teacher]}/assign",
            title="Oral",
            flow=FLOW_NAME,
            captions="on",
            cuts="Upper: 3",
            counts=counting_rule,
            attempts=attempt_limit,
            holds_results="on" if is_withheld else "",
        )
        assignment_id = response.headers["location"].split("/")[-1]
        assignment = Assignment(assignment_id, teacher, counting_rule, attempt_limit, is_withheld)
        self.model.assignments[assignment_id] = assignment
        return assignment

    def start_attempt(self, learner, assignment):
        """Return the new attempt, or `None` if the model expects a refusal."""
        spent_count = len(
            self.model.list_attempts(learner_id=learner.id, assignment_id=assignment.id)
        )
        if spent_count >= assignment.attempt_limit:
            self.assert_connection_refused(learner.id, assignment=assignment.id)
            return None
        client = self._create_client(learner.id, assignment.id)
        reply = client.connect(self._get_cookie(learner.id), assignment=assignment.id)
        assert reply["type"] == "started", reply
        assert reply["interview_id"] not in self.model.attempts
        sequence_number = next(self._sequence_numbers)
        attempt = Attempt(reply["interview_id"], learner.id, assignment.id, sequence_number)
        self.model.attempts[attempt.id] = attempt
        self.clients[attempt.id] = client
        client.wait_for_question()
        return attempt

    def assert_connection_refused(self, viewer, **start_fields):
        client = self._create_client(viewer, None)
        try:
            reply = client.connect(self._get_cookie(viewer), **start_fields)
        finally:
            client.disconnect()
        assert (reply["type"], reply.get("fault")) == ("failure", "client"), (viewer, reply)

    def answer_question(self, attempt, filler_suffix=None, should_fail=False):
        """Speak and end the turn. With a `filler_suffix`, the answer is long enough for a level."""
        words = self._generate_words(3)
        if should_fail:
            self.server.failing_words.update(words)
        if filler_suffix is not None:
            words += [stem + filler_suffix for stem in _FILLER_STEMS]
        answer = self._send_words(attempt, words)
        answer.is_open = False
        answer.is_scored = not should_fail
        if self.clients[attempt.id].end_turn():
            # A question may be repeated after a scoring failure.
            assert len(attempt.answers) < PROMPT_COUNT or attempt.has_unscored_answer
        else:
            assert len(attempt.answers) >= PROMPT_COUNT
            attempt.is_complete = True
            self._receive_report(attempt)

    def disconnect_during_answer(self, attempt, is_tail_delivered):
        """The last words are not acknowledged, and arrive only if `is_tail_delivered`."""
        client = self.clients[attempt.id]
        self._send_words(attempt, self._generate_words(3))
        client.wait_for_ack()
        tail_words = self._generate_words(1)
        answer = self._send_words(attempt, tail_words, is_tail_delivered)
        answer.unacknowledged_words += tail_words
        client.disconnect()

    def resume_attempt(self, attempt, is_same_client):
        """The same client resends its buffer, even after finalization. Another has no buffer."""
        if not is_same_client:
            self.clients[attempt.id] = self._create_client(
                attempt.learner_id, attempt.assignment_id
            )
        client = self.clients[attempt.id]
        reply = client.connect(self._get_cookie(attempt.learner_id), resume=attempt.id)
        assert reply.get("interview_id") == attempt.id, reply
        if is_same_client:
            attempt.answers[-1].unacknowledged_words.pop()
        if attempt.is_finalized:
            # The server counts its timeout for late audio in pings.
            client.connection.send_message("ping")
            self._receive_report(attempt, is_rescored=is_same_client)
            return
        if is_same_client:
            client.wait_for_ack()
        else:
            client.wait_for_question()

    def stop_attempt(self, attempt):
        self.clients[attempt.id].connection.send_message("stop")
        self._receive_report(attempt)

    def expire_resume_window(self):
        self.server.expire_resume_window()
        for attempt in self.model.list_attempts(is_finalized=False):
            if not self.is_connected(attempt):
                self._record_scoring(attempt)

    def rescore_attempt(self, attempt, is_cause_fixed):
        if is_cause_fixed:
            self.server.failing_words.difference_update(attempt.words)
        status = 303 if self.server.failing_words.isdisjoint(attempt.words) else 400
        path = f"/school/attempts/{attempt.id}/score"
        self.submit_form(self.model.get_teacher(attempt), path, status)
        self._record_scoring(attempt)

    def override_score(self, attempt, target, value):
        self._submit_review(attempt, "change", target=target, new=value)
        self.model.override_score(attempt, target, value)

    def set_selection(self, attempt, selection):
        self._submit_review(attempt, "selection", selection=selection)
        self.model.set_selection(attempt, selection)

    def read_text(self, learner):
        words = self._generate_words(4)
        response = self.submit_form(learner.id, "/read", text=" ".join(words))
        query = f"text={response.headers['location'].split('/')[-1]}"
        cookie = self._get_cookie(learner.id)
        with closing(self.server.connect_websocket(cookie, "/reading", query)) as connection:
            connection.send_message("read", sentence=0, sample_rate=16_000)
            samples = encode_fake_speech(" ".join(words))
            connection.send_frame((samples * 32767).astype("<i2").tobytes())
            connection.send_message("done", turn=0)
            reading = Reading(connection.receive_message()["record_id"], learner.id, words)
        self.model.readings[reading.id] = reading
        return reading

    def mark_omission(self, reading, word_index):
        self.submit_form(
            self.model.get_teacher(reading),
            f"/school/records/{reading.id}/marks",
            sentence_index=0,
            word=f"text-{word_index}",
            mark="omission",
            base_change_count=len(reading.omitted_indexes),
        )
        reading.omitted_indexes.append(word_index)

    def release_results(self, assignment):
        self.submit_form(assignment.teacher, f"/school/assignments/{assignment.id}/release")
        assignment.is_withheld = False

    def replace_code(self, learner):
        self._record_revoked_cookies(learner)
        self.submit_form(learner.teacher, f"/school/learners/{learner.id}/code")
        self._read_code(learner)
        self._assert_connections_closed(learner)

    def erase_learner(self, learner):
        self._record_revoked_cookies(learner)
        self.submit_form(learner.teacher, f"/school/learners/{learner.id}/erase", sure="true")
        self._assert_connections_closed(learner)
        markers = {learner.name.lower()}
        for model in (self.model, *(model for _, model in self.backups)):
            for attempt in model.list_attempts(learner_id=learner.id):
                markers.update(filter(MARKER_PATTERN.fullmatch, attempt.words))
            for reading in model.list_readings(learner.id):
                markers.update(reading.words)
        self.erased_markers[learner.id] = markers
        self.model.erase_learner(learner.id)

    def write_backup(self):
        path = self._directory / f"backup-{len(self.backups)}.zip"
        self.server.write_backup(path)
        self.backups.append((path, deepcopy(self.model)))

    def restore_backup(self, index):
        path, backup_model = self.backups[index]
        self.server.restore_backup(path)
        self.model = self.model.merge_into_backup(backup_model, self.erased_markers)
        for attempt_id, client in [*self.clients.items()]:
            is_live = attempt_id in self.model.attempts and attempt_id not in backup_model.attempts
            if is_live:
                continue
            if client.connection:
                assert client.receive_until_closed()["failure"]["fault"] == "server"
            del self.clients[attempt_id]

    def _accept_invitation(self, username, path):
        form = {"username": username, "password": "a long password"}
        response = self.server.send_request("POST", path, {}, data=form)
        self._staff_headers[username] = {"Cookie": f"viva_staff={response.cookies['viva_staff']}"}

    def _get_cookie(self, viewer):
        return self.revoked_cookies.get(viewer) or f"viva_code={self.codes[viewer]}"

    def _read_code(self, learner):
        page = self.send_request(learner.teacher, f"/school/learners/{learner.id}")
        self.codes[learner.id] = find_match(r"Code: <code>([\w-]+)", page)

    def _record_revoked_cookies(self, learner):
        """Sign a browser in, and record that its session and the code are about to be revoked."""
        response = self.server.send_request("GET", f"/join/{self.codes[learner.id]}", {})
        suffix = f"{next(self._sequence_numbers)} of {learner.name}"
        self.revoked_cookies[f"old code {suffix}"] = self._get_cookie(learner.id)
        session_token = response.cookies["viva_session"]
        self.revoked_cookies[f"old session {suffix}"] = f"viva_session={session_token}"

    def _assert_connections_closed(self, learner):
        for attempt in self.model.list_attempts(learner_id=learner.id):
            if self.is_connected(attempt):
                assert "failure" in self.clients.pop(attempt.id).receive_until_closed()

    def _assert_no_leak(self, viewer, source, text):
        markers = set(MARKER_PATTERN.findall(text.lower()))
        leaked_markers = markers - self.model.get_visible_words(viewer)
        assert not leaked_markers, f"{source} disclosed {leaked_markers} to {viewer}"

    def _create_client(self, viewer, assignment_id):
        client_id = f"client{next(self._sequence_numbers)}"
        on_message = partial(self._check_message, viewer, assignment_id)
        return InterviewClient(self.server, client_id, on_message)

    def _check_message(self, viewer, assignment_id, message):
        self._assert_no_leak(viewer, message["type"], json.dumps(message))
        assignment = self.model.assignments.get(assignment_id)
        if assignment and assignment.is_withheld:
            assert not (message.get("result") or message.get("points")), message

    def _generate_words(self, word_count):
        return [next(self._markers) for _ in range(word_count)]

    def _send_words(self, attempt, words, is_delivered=True):
        if not attempt.open_answer:
            attempt.answers.append(Answer())
        attempt.open_answer.words += words
        self.clients[attempt.id].send_words(words, is_delivered)
        return attempt.open_answer

    def _receive_report(self, attempt, is_rescored=True):
        messages = self.clients.pop(attempt.id).receive_until_closed()
        assert {"finished", "feedback"} <= messages.keys(), messages.get("failure")
        if is_rescored:
            self._record_scoring(attempt)
        if not self.model.is_withheld(attempt):
            level = messages["finished"]["result"]["level"]
            assert (level and level["value"]) == attempt.level

    def _record_scoring(self, attempt):
        attempt.is_finalized = True
        for answer in attempt.answers:
            answer.is_open = False
            answer.is_scored |= self.server.failing_words.isdisjoint(answer.words)
        path = f"/school/attempts/{attempt.id}/appeal.zip"
        files = read_archive(self.send_request(self.model.get_teacher(attempt), path).content)
        level = json.loads(files["attempt.json"])["machine_result"]["level"]
        attempt.machine_level = level and level["value"]

    def _submit_review(self, attempt, action, **fields):
        teacher = self.model.get_teacher(attempt)
        path = f"/school/attempts/{attempt.id}"
        page = self.send_request(teacher, path)
        fields["base_change_id"] = find_match(r'name="base_change_id" value="(\d+)"', page)
        self.submit_form(teacher, f"{path}/{action}", reason="Appeal", **fields)
