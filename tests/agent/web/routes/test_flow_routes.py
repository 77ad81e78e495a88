"""The flow and prompt forms preserve rejected input and detect concurrent edits."""

import io
import re
from types import SimpleNamespace

import pytest
import yaml
from fastapi.testclient import TestClient
from PIL import Image

from agent.settings import Settings
from agent.storage.store import Store
from agent.web.app import create_app
from tests.support.factories.school_factories import (
    PASSWORD,
)
from tests.support.html_forms import get_page

SOURCE = """format: 1
title: Weekend
prompts:
- {id: first, text: 'What did you do?', topic: free time, level: 2}
- {id: second, text: 'Who was there?', topic: free time, level: 2}
"""


NEW_PROMPT = {"text": "Where did you go?", "topic": "travel"}


def create_svg(color):
    return f'<svg xmlns="http://www.w3.org/2000/svg" fill="{color}"/>'.encode()


def create_uploads(*colors):
    return [("pictures", (f"{color}.svg", create_svg(color))) for color in colors]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    app = create_app(Store(tmp_path_factory.mktemp("data")), Settings())
    app.state.services = SimpleNamespace(flows={}, store=app.state.store)
    return app


@pytest.fixture
def anonymous_client(app):
    return TestClient(app, "http://localhost")


@pytest.fixture(scope="module")
def teacher_client(app):
    with TestClient(app, "http://localhost") as client:
        client.post(create_invitation(app), data={"username": "teacher", "password": PASSWORD})
        yield client


def create_invitation(app):
    return f"/invitation/{app.state.store.accounts.issue_credential('invitation', None, 'teacher')}"


class FlowEditor:
    def __init__(self, client, source=SOURCE):
        self.client = client
        self.url = client.post("/school/flows", files={"file": ("flow.yaml", source)}).url.path

    def open_source_form(self):
        return get_page(self.client, self.url).find_form("source")

    def open_prompt_form(self, prompt_id=""):
        return get_page(self.client, f"{self.url}?prompt={prompt_id}").find_form("text")

    def open_removal_form(self):
        return get_page(self.client, self.url).find_form("remove")

    def get_prompts(self):
        source = self.client.get(f"{self.url}/export.yaml").text
        return yaml.load(source, yaml.BaseLoader)["prompts"]

    def get_texts(self):
        return [prompt["text"] for prompt in self.get_prompts()]


@pytest.fixture
def editor(teacher_client):
    return FlowEditor(teacher_client)


def download_pictures(page):
    return [page.client.get(url).content for url in page.image_urls if "/pictures/" in url]


def test_stale_source_is_rejected_with_a_diff_and_can_then_overwrite(editor):
    stale_form = editor.open_source_form()
    stale_source = SOURCE.replace("Who", "What")
    editor.open_prompt_form().submit(**NEW_PROMPT)
    page = stale_form.submit(source=stale_source)
    assert page.status == 409
    assert editor.get_texts() == ["What did you do?", "Who was there?", "Where did you go?"]
    assert "-  text: Where did you go?" in page.alerts[0]
    assert page.find_form("source").fields["source"] == [stale_source]
    assert page.find_form("source").submit().status == 200
    assert editor.get_texts() == ["What did you do?", "What was there?"]


def test_validation_error_does_not_refresh_base_digest(editor):
    invalid_page = editor.open_source_form().submit(source="\ntitle: [")
    assert invalid_page.find_form("source").fields["source"] == ["\ntitle: ["]
    editor.open_prompt_form().submit(**NEW_PROMPT)
    assert invalid_page.find_form("source").submit(source=SOURCE).status == 409

    stale_form = editor.open_prompt_form("first")
    editor.open_prompt_form("first").submit(text="Newer?")
    invalid_page = stale_form.submit(files=[("pictures", ("photo.heic", b"x"))])
    assert invalid_page.status == 400
    assert invalid_page.find_form("text").submit().status == 409


def test_resubmitting_the_same_source_is_idempotent(editor):
    form = editor.open_source_form()
    source = SOURCE.replace("Who", "What")
    pages = [form.submit(source=source) for _ in range(2)]
    assert [(page.status, "Version 2." in page.response.text) for page in pages] == [
        (200, True)
    ] * 2


def test_stale_prompt_is_rejected_and_keeps_its_input(editor):
    stale_form = editor.open_prompt_form("first")
    editor.open_prompt_form("first").submit(sample="I went swimming.")
    page = stale_form.submit(text="Older tab?", files=create_uploads("red"))
    assert page.status == 409
    assert editor.get_prompts()[0]["sample"] == "I went swimming."
    assert "-sample: I went swimming." in page.alerts[0]
    assert download_pictures(page) == [create_svg("red")]
    page.find_form("text").submit()
    assert editor.get_texts() == ["Older tab?", "Who was there?"]


@pytest.mark.parametrize("filename", ["text.png", "text.svg"])
def test_upload_that_is_not_an_image_is_rejected(editor, filename):
    page = editor.open_prompt_form("first").submit(files=[("pictures", (filename, b"Some text"))])
    assert f"{filename} cannot be used" in page.alerts[0]
    assert "pictures" not in editor.get_prompts()[0]


def test_png_upload_is_stored(editor):
    Image.new("RGB", (2, 2)).save(png := io.BytesIO(), "PNG")
    editor.open_prompt_form("first").submit(files=[("pictures", ("a.png", png.getvalue()))])
    page = get_page(editor.client, f"{editor.url}?prompt=first")
    assert download_pictures(page) == [png.getvalue()]


def test_edits_to_different_prompts_do_not_conflict(editor):
    forms = [editor.open_prompt_form(prompt_id) for prompt_id in ("first", "second", "")]
    for index, form in enumerate(forms):
        assert form.submit(text=f"Edit {index}", topic="travel").status == 200
    assert editor.get_texts() == ["Edit 0", "Edit 1", "Edit 2"]


def test_removed_prompt_is_restored_only_after_conflict_page(editor):
    stale_form = editor.open_prompt_form("first")
    editor.open_removal_form().submit()
    page = stale_form.submit()
    assert (page.status, editor.get_texts()) == (409, ["Who was there?"])
    page.find_form("text").submit()
    assert editor.get_texts() == ["Who was there?", "What did you do?"]


def test_stale_removal_keeps_the_edited_prompt(editor):
    stale_form = editor.open_removal_form()
    editor.open_prompt_form("first").submit(text="Newer?")
    assert stale_form.submit().status == 409
    assert editor.get_texts() == ["Newer?", "Who was there?"]


def test_concurrent_write_between_read_and_commit_is_preserved(app, editor, monkeypatch):
    flow_repository = app.state.store.flows
    save_version = flow_repository.save

    def save_after_concurrent_write(flow_id, author_id, title, source, *base_version):
        monkeypatch.undo()
        save_version(flow_id, author_id, title, SOURCE.replace("Who", "What"), *base_version)
        save_version(flow_id, author_id, title, source, *base_version)

    monkeypatch.setattr(flow_repository, "save", save_after_concurrent_write)
    editor.open_prompt_form().submit(**NEW_PROMPT)
    assert editor.get_texts() == ["What did you do?", "What was there?", "Where did you go?"]


def test_uploads_survive_rejection_and_are_displayed_and_removable(editor):
    uploads = [*create_uploads("red", "green", "blue"), ("pictures", ("photo.heic", b"x"))]
    page = editor.open_prompt_form("first").submit(files=uploads, kind="compare")
    assert "photo.heic cannot be used" in page.alerts[0]
    page = page.find_form("text").submit()
    assert page.alerts == ["Pictures: there are 3, and the limit is 2."]
    form = page.find_form("text")
    page = form.submit(removed_file=form.checkboxes["removed_file"][1], level="B1")
    assert page.find_form("text").submit(level="3").status == 200

    page = get_page(editor.client, f"{editor.url}?prompt=first")
    assert download_pictures(page) == [create_svg("red"), create_svg("blue")]
    form = page.find_form("text")
    form.submit(removed_file=form.checkboxes["removed_file"], kind="question")
    assert "pictures" not in editor.get_prompts()[0]


def test_picture_fields_cannot_name_other_files(app, editor):
    flow_directory = app.state.store.flows.directory
    flow_directory.mkdir(exist_ok=True)
    (flow_directory.parent / "private.svg").write_bytes(create_svg("black"))
    page = editor.open_prompt_form("first").submit(picture_file="../private.svg")
    assert (page.status, download_pictures(page)) == (400, [])


def test_unchanged_fields_and_shipped_pictures_survive_an_edit(teacher_client):
    prompt = {
        "id": "first",
        "text": "What is he doing?",
        "topic": "beach",
        "level": "2",
        "kind": "picture",
        "key_points": ["Who is\nthere?"],
        "pictures": [{"file": "pictures/beach.svg", "title": "A beach"}],
        "characters": [{"name": "the man", "question": "And he?", "answers": ["He | she swims."]}],
    }
    editor = FlowEditor(teacher_client, yaml.dump({"format": 1, "title": "T", "prompts": [prompt]}))
    page = get_page(teacher_client, f"{editor.url}?prompt=first")
    assert [b"<svg" in picture for picture in download_pictures(page)] == [True]
    page.find_form("text").submit(sample="One.\nTwo.")
    assert editor.get_prompts() == [prompt | {"sample": "One.\nTwo."}]


@pytest.mark.parametrize(
    ("changes", "expected_alert"),
    [
        (
            {"characters": "the man"},
            "A card’s characters, number 1: write who it is, then |, then a model sentence.",
        ),
        (
            {"sides": "Yes | Why?\nNo"},
            "An opinion’s sides, number 2: write the view, then |, then its follow-up question.",
        ),
        ({"text": " "}, "What the examiner says: fill this in."),
        ({"level": "B1"}, "Level: write a number, such as 2.5."),
        ({"level": "7"}, "Level: write a number of at most 6."),
        ({"prepare_s": "-1"}, "Seconds to prepare: write a number of at least 0."),
        ({"sample": "<b>" * 501}, "A model answer: shorten it to 1500 characters."),
        ({"key_points": "Why?\n" * 11}, "Key points: there are 11, and the limit is 10."),
        ({"kind": "read_aloud"}, "The kind “Read aloud” needs passage text."),
        (
            {"kind": "listen_repeat", "sample": "Once."},
            "The kind “Listen and repeat” cannot have a model answer.",
        ),
        (
            {"kind": "listen_repeat", "text": "Hello."},
            "What the examiner says: write only the sentence to repeat, in 2 to 30 words.",
        ),
        ({"passage": "Once."}, "The kind “Question” cannot have passage text."),
    ],
)
def test_prompt_errors_use_form_labels_and_keep_the_input(editor, changes, expected_alert):
    values = NEW_PROMPT | changes
    page = editor.open_prompt_form().submit(**values)
    assert (page.status, page.alerts) == (400, [expected_alert])
    assert {name: page.find_form("text").fields[name][0] for name in values} == values


def test_rejected_removal_has_a_blank_form_and_working_links(teacher_client):
    page = FlowEditor(teacher_client, SOURCE + "stems: [first]").open_removal_form().submit()
    assert page.alerts[0].startswith("Not removed. Change the YAML first.")
    assert page.find_form("text").fields["id"] == [""]
    prompt_urls = [url for url in page.link_urls if "?prompt=" in url]
    assert [teacher_client.get(url).status_code for url in prompt_urls] == [200, 200]


def test_empty_source_is_reported_in_the_editor(editor):
    page = editor.open_source_form().submit(source="")
    assert (page.status, page.find_form("source").fields["source"]) == (400, [""])


def test_blank_title_is_reported_in_its_form(teacher_client):
    form = get_page(teacher_client, "/school/flows").find_form("title")
    page = form.submit(title=" ", order="with_bank")
    assert page.alerts == ["Give it a title."]
    assert page.find_form("title").fields["order"] == ["with_bank"]


def test_rejected_import_can_be_corrected_in_the_page(teacher_client):
    form = get_page(teacher_client, "/school/flows").forms[-1]
    invalid_source = SOURCE.replace("title", "titel")
    page = form.submit(files={"file": ("flow.yaml", invalid_source)})
    assert "Line 2: titel is not a key here. Did you mean title?" in page.alerts
    assert page.find_form("source").fields["source"] == [invalid_source]
    assert "Who was there?" in page.find_form("source").submit(source=SOURCE).response.text


COMMENTED_SOURCE = """# Year 9
format: 1
title: null  # a string
prompts:
  # Warm-up
  - id: first
    text: "What did you do?"  # past tense
    topic: no
    level: 2.50
    follow_ups: &shared
      - Why?
    key_points:
      - Where?  # essential
      - When?
  # Main part
  - id: second
    text: Who was there?
    topic: free time
    level: 2
    follow_ups: *shared
# End
"""


@pytest.mark.parametrize(
    ("changes", "old_text", "expected_text"),
    [
        ({"text": "What did you go?"}, "you do?", "you go?"),
        ({"key_points": "Where?"}, "      - When?\n", ""),
        ({"sample": "I swam."}, "  # Main", "    sample: I swam.\n  # Main"),
    ],
)
def test_prompt_form_changes_only_the_edited_lines(
    teacher_client, changes, old_text, expected_text
):
    editor = FlowEditor(teacher_client, COMMENTED_SOURCE)
    editor.open_prompt_form("first").submit(**changes)
    source = teacher_client.get(f"{editor.url}/export.yaml").text
    assert source.replace("    kind: question\n", "") == COMMENTED_SOURCE.replace(
        old_text, expected_text
    )


def test_editing_and_removing_a_prompt_keeps_aliases_and_other_comments(teacher_client):
    editor = FlowEditor(teacher_client, COMMENTED_SOURCE)
    editor.open_prompt_form("first").submit(follow_ups="How?")
    assert [prompt["follow_ups"] for prompt in editor.get_prompts()] == [["How?"], ["Why?"]]
    editor.open_prompt_form().submit(**NEW_PROMPT)
    editor.open_removal_form().submit()
    source = teacher_client.get(f"{editor.url}/export.yaml").text
    assert "  # Main part\n  - id: second" in source
    assert source.endswith("# End\n")


def test_post_without_base_digest_does_not_overwrite(editor):
    page = editor.open_prompt_form("first").submit(text="Blind?", base_digest=[])
    assert (page.status, editor.get_texts()[0]) == (409, "What did you do?")


def test_form_can_be_resubmitted_after_sign_in_expires(editor, anonymous_client):
    form = editor.open_prompt_form("first")
    text = 'Say "<b>".\nWhy?'
    form.client = anonymous_client
    page = form.submit(text=text, files=create_uploads("red"))
    assert page.status == 401
    assert "Choose red.svg again" in page.response.text
    anonymous_client.post("/sign-in", data={"username": "teacher", "password": PASSWORD})
    fields = page.find_form("text").fields
    anonymous_client.post(page.find_form("text").url, data=fields)
    assert editor.get_texts()[0] == text


def test_prompt_can_follow_commented_inline_mapping(teacher_client):
    editor = FlowEditor(teacher_client, SOURCE.replace("prompts:\n", "prompts:\n# Warm-up\n"))
    editor.open_prompt_form().submit(**NEW_PROMPT)
    assert editor.get_texts() == ["What did you do?", "Who was there?", "Where did you go?"]


@pytest.mark.parametrize(
    "yaml_line",
    [
        "banks: [../viva.sqlite3]",
        "prompts: [{id: a, topic: t, level: 1, text: T, pictures: [{file: ../a.png, title: T}]}]",
    ],
)
def test_uploaded_flow_cannot_reference_server_files(classroom, tmp_path, yaml_line):
    (tmp_path / "a.png").write_bytes(b"picture")
    response = classroom.teacher_client.post(
        "/school/flows", files={"file": ("f.yaml", f"format: 1\ntitle: T\n{yaml_line}")}
    )
    assert response.status_code == 400
    assert re.search("there is no (bank|picture)", response.text)
