"""Previews and imports rosters, through the forms that a browser submits."""

from html.parser import HTMLParser

import pytest
from fastapi.testclient import TestClient

from agent.schemas.school_records import RosterEntry
from agent.school.rosters.enrollment import enroll_learners
from agent.school.rosters.roster_matching import ClassChangedError, hash_learners
from agent.settings import Settings
from agent.web.app import create_app
from asr_adapters.errors import UserError


class FormParser(HTMLParser):
    """Collects the field values that a browser would submit with no input from the user."""

    def __init__(self, html):
        super().__init__()
        self.fields = {}
        self._select_name = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if tag == "select":
            self._select_name = attributes["name"]
            self.fields.setdefault(self._select_name, []).append(None)
        elif tag == "option":
            values = self.fields[self._select_name]
            if values[-1] is None or "selected" in attributes:
                values[-1] = attributes["value"]
        elif tag == "input" and (
            attributes["type"] not in {"checkbox", "radio"} or "checked" in attributes
        ):
            self.fields.setdefault(attributes["name"], []).append(attributes["value"])


class RosterClient:
    def __init__(self, store):
        self.store = store
        self.app = create_app(self.store, Settings())
        self.owner, self.client = self.create_staff("owner")
        self.id = self.store.classes.add("7B", self.owner.id)
        self.url = f"/school/classes/{self.id}"

    def create_staff(self, username, role="teacher"):
        accounts = self.store.accounts
        invitation = accounts.find_credential(
            "invitation", accounts.issue_credential("invitation", None, role)
        )
        staff = accounts.accept_invitation(invitation, username, "a long password")
        client = TestClient(self.app, "http://localhost", follow_redirects=False)
        client.cookies["viva_staff"] = accounts.issue_credential("sign_in", staff.id)
        return staff, client

    def upload(self, text, encoding="utf-8"):
        files = {"roster": ("7b.csv", text.encode(encoding))}
        return self.client.post(f"{self.url}/roster", files=files)

    def submit(self, preview, **changes):
        return self.client.post(
            f"{self.url}/roster", data=FormParser(preview.text).fields | changes
        )

    def confirm(self, preview, **changes):
        return self.submit(preview, is_confirmed="true", **changes)

    def import_text(self, text):
        assert self.confirm(self.upload(text)).status_code == 303
        return self.get_learners()

    def get_learners(self):
        learners = self.store.learners.list_for_class(self.id)
        return {learner.id: (learner.name, learner.student_id) for learner in learners}

    def get_names(self):
        return sorted(name for name, _ in self.get_learners().values())


@pytest.fixture
def roster_client(store):
    return RosterClient(store)


def test_upload_is_previewed_and_imported_only_once_confirmed(roster_client):
    preview = roster_client.upload("Name,ID\n<b>Ann</b>,1\nBo,2\nTotal: 2\n")
    assert "&lt;b&gt;Ann" in preview.text
    assert "Left out: A total" in preview.text
    assert roster_client.get_names() == []
    assert roster_client.confirm(preview).headers["location"].endswith("?added=2")
    assert roster_client.get_names() == ["<b>Ann</b>", "Bo"]


def test_changed_columns_are_previewed_before_they_are_imported(roster_client):
    preview = roster_client.upload("Enw;Cyfenw;Rhif\nAnn;Test;7\n")
    assert "No column of names" in preview.text
    preview = roster_client.submit(preview, header_line=1)
    preview = roster_client.confirm(preview, given_column=0, family_column=1, id_column=2)
    assert "Ann Test" in preview.text
    assert roster_client.get_names() == []
    roster_client.confirm(preview)
    assert [*roster_client.get_learners().values()] == [("Ann Test", "7")]


def test_rows_can_be_excluded_or_included(roster_client):
    preview = roster_client.upload("Name,ID\nAnn,1\n,2\nCount,3\n")
    assert roster_client.confirm(preview).status_code == 400
    roster_client.confirm(preview, toggled_rows=[1, 2])
    assert roster_client.get_names() == ["Ann", "Count"]


def test_encoding_is_selected_from_decoded_samples(roster_client):
    encoding_prompt = roster_client.upload("Imię\nŁukasz\n", "cp1250")
    assert "Imię, Łukasz – Central European" in encoding_prompt.text
    roster_client.confirm(roster_client.submit(encoding_prompt, encoding="cp1250"))
    assert roster_client.get_names() == ["Łukasz"]


def test_ambiguous_name_is_imported_only_after_preview_of_its_spelling(roster_client):
    encoding_prompt = roster_client.upload("Name\nIrène\n", "cp1252")
    assert "Confirm the import" not in encoding_prompt.text
    preview = roster_client.submit(encoding_prompt, encoding="cp1250")
    assert "<th>Irčne</th>" in preview.text
    preview = roster_client.confirm(preview, encoding="cp1252")
    assert "<th>Irène</th>" in preview.text
    assert roster_client.get_names() == []
    roster_client.confirm(preview)
    assert roster_client.get_names() == ["Irène"]


def test_encoding_can_be_changed_if_code_page_text_is_valid_utf8(roster_client):
    preview = roster_client.upload("Name\n卢平\n", "gb18030")
    assert FormParser(preview.text).fields["encoding"] == [""]
    assert "卢平 – Simplified Chinese" in preview.text
    roster_client.confirm(roster_client.submit(preview, encoding="gb18030"))
    assert roster_client.get_names() == ["卢平"]


def test_file_above_the_default_form_field_limit_is_imported(roster_client):
    rows = "".join(f"Learner {index},{index},{'x' * 50_000}\n" for index in range(25))
    assert len(roster_client.import_text(f"Name,ID,Notes\n{rows}")) == 25


@pytest.mark.parametrize(
    ("first_text", "second_text", "expected_new"),
    [
        (
            "Roll No,Name,Student ID\n1,Ann,71\n2,Cy,73\n",
            "Roll No,Name,Student ID\n1,Ann,71\n2,Bo,72\n3,Cy,73\n",
            [("Bo", "72")],
        ),
        ("Name,ID\nAnn,007\nBo,012\n", "Name,ID\nAnn,7\nBo,12\n", []),
        ("Name\nAnn\nWei Li\n", "Name\nWei Li\nAnn\nWei Li\n", [("Wei Li", "")]),
        ("Name,ID\nWei Li,1\n", "Name,ID\nWei Li,2\nWei Li,1\n", [("Wei Li", "2")]),
    ],
)
def test_reimport_adds_only_new_learners(roster_client, first_text, second_text, expected_new):
    initial_learners = roster_client.import_text(first_text)
    final_learners = roster_client.import_text(second_text)
    assert initial_learners.items() <= final_learners.items()
    assert [
        final_learners[learner_id] for learner_id in final_learners.keys() - initial_learners
    ] == expected_new


def test_second_roster_with_same_ids_renames_no_learner(roster_client):
    initial_learners = roster_client.import_text("Name,ID\nAnn,1\nBo,2\n")
    preview = roster_client.upload("Name,ID\nCy,1\nDi,2\n")
    assert roster_client.confirm(preview).status_code == 400
    assert roster_client.get_learners() == initial_learners
    roster_client.confirm(preview, bulk_decision="new")
    final_learners = roster_client.get_learners()
    assert initial_learners.items() < final_learners.items()
    assert roster_client.get_names() == ["Ann", "Bo", "Cy", "Di"]
    assert roster_client.import_text("Name,ID\nCy,1\nDi,2\n") == final_learners


def test_renumbered_learners_keep_their_identity(roster_client):
    ann_id, cy_id = roster_client.import_text("Roll No,Name\n1,Ann\n2,Cy\n")
    preview = roster_client.upload("Roll No,Name\n1,Ann\n2,Bo\n3,Cy\n")
    assert roster_client.confirm(preview, decisions=[f"1:{cy_id}", f"2:{cy_id}"]).status_code == 400
    roster_client.confirm(preview, bulk_decision="name")
    learners = roster_client.get_learners()
    assert (learners[ann_id], learners[cy_id], len(learners)) == (("Ann", "1"), ("Cy", "3"), 3)


def test_confirmed_name_correction_keeps_the_code(roster_client):
    (learner_id,) = roster_client.import_text("Name,ID\nKim,1\n")
    code = roster_client.store.learners.get(learner_id).code
    roster_client.confirm(roster_client.upload("Name,ID\nKim Lee,1\n"), decisions=f"0:{learner_id}")
    assert roster_client.get_learners() == {learner_id: ("Kim Lee", "1")}
    assert roster_client.store.learners.get(learner_id).code == code


def test_typed_namesake_is_added_once_and_printed_codes_distinguish_them(roster_client):
    url = f"{roster_client.url}/roster"
    names = "Wei Li\nAnn\t007"
    assert roster_client.client.post(url, data={"names": names}).status_code == 303
    preview = roster_client.client.post(url, data={"names": "Wei Li"})
    statuses = [
        roster_client.confirm(preview, names="Wei Li", decisions="0:new").status_code
        for _ in range(2)
    ]
    assert statuses == [303, 400]
    assert roster_client.get_names() == ["Ann", "Wei Li", "Wei Li"]
    codes_html = roster_client.client.get(f"{roster_client.url}/codes").text
    for learner_id, (_, student_id) in roster_client.get_learners().items():
        assert f"ID {student_id or '#' + learner_id[-4:]}" in codes_html


@pytest.mark.parametrize(
    "entries",
    [
        [RosterEntry("Other", "1")],
        [RosterEntry("Kim", "2")],
        [RosterEntry("Kim", "1"), RosterEntry("Sam", "5"), RosterEntry("Sam", "6")],
    ],
)
def test_enrollment_rejects_ambiguous_entry_without_decision(roster_client, entries):
    initial_learners = roster_client.import_text("Name,ID\nSam,\nSam,\nKim,1\n")
    with pytest.raises(UserError, match="same person"):
        enroll_learners(roster_client.store, roster_client.id, [RosterEntry("New"), *entries])
    assert roster_client.get_learners() == initial_learners


def test_enrollment_rejects_stale_class_hash(roster_client):
    roster_client.import_text("Name\nAnn\n")
    with pytest.raises(ClassChangedError):
        enroll_learners(
            roster_client.store, roster_client.id, [RosterEntry("Bo")], {}, hash_learners([])
        )


def test_colleague_cannot_remove_owner_but_administrator_can_remove_colleague(roster_client):
    colleague, colleague_client = roster_client.create_staff("colleague")
    _, administrator_client = roster_client.create_staff("head", "administrator")
    url = f"{roster_client.url}/teachers"
    roster_client.client.post(url, data={"teacher": colleague.id})
    assert colleague_client.post(url).status_code == 303
    assert roster_client.client.get(roster_client.url).status_code == 200
    administrator_client.post(url, data={"teacher": roster_client.owner.id})
    assert colleague_client.get(roster_client.url).status_code == 404
