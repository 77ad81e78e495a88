"""A teacher's typed trial of a flow."""

import html
import re

from agent.web.routes import flow_trial_routes
from tests.support.stored_data import dump_rows

ANSWER = "Every weekend my brother visits the museum and he go home afterwards by train. " * 2


def post_line(client, page, line="", **fields):
    state_token = re.search(r'name="state_token" value="(.*?)"', page.text)[1]
    return client.post(page.url.path, data={"state_token": state_token, "line": line, **fields})


def test_trial_shows_intents_and_result_and_stores_nothing(classroom, store):
    client = classroom.teacher_client
    assert 'href="/school/try/placement"' in client.get("/school/flows").text
    expected_rows = dump_rows(store)
    page = post_line(client, client.get("/school/try/placement"), "Can you repeat that?")
    page = post_line(client, page, "")
    page = post_line(client, page, f"<b>{ANSWER}")
    assert re.findall(r"Viva took this for (.*?)\.", page.text) == [
        "a request to repeat",
        "silence",
        "an answer",
    ]
    assert "&lt;b&gt;Every" in page.text

    page = post_line(client, page, ANSWER.replace("museum", "library"), should_finish="true")
    assert "library" in page.text
    assert re.search(r"<ins.*>he goes</ins>", page.text)
    assert "state_token" not in page.text
    assert dump_rows(store) == expected_rows


def test_trial_shows_picture_and_selected_topic(classroom):
    client = classroom.teacher_client
    page = client.get("/school/try/cards")
    while not (match := re.search(r'<img src="(/pictures/\w+)"', page.text)):
        page = post_line(client, page, ANSWER)
    assert client.get(match[1]).is_success
    assert '"travel" selected' in client.get("/school/try/practice?topic=travel").text
    assert client.get("/school/try/practice?topic=unknown").status_code == 400


def test_trial_restarts_after_edit_or_with_invalid_state(classroom, store):
    client = classroom.teacher_client
    flow_id = classroom.save_authored_flow()
    page = client.get(f"/school/try/{flow_id}")
    assert post_line(client, page, ANSWER).status_code == 200
    assert client.post(page.url.path, data={"state_token": "ä.ö"}).status_code == 409

    (row,) = store.flows.list_latest_versions(classroom.teacher)
    store.flows.save(
        flow_id, classroom.teacher.id, row.title, f"{row.source}\n# Edited\n", row.version
    )
    response = post_line(client, page, ANSWER)
    assert response.status_code == 409
    assert "started again" in response.text


def test_flow_without_prompts_is_explained(classroom):
    client = classroom.teacher_client
    editor_path = client.post("/school/flows", data={"title": "Empty"}).headers["location"]
    response = client.get(editor_path.replace("/flows/", "/try/"))
    assert response.status_code == 400
    assert "cannot be tried yet" in html.unescape(response.text)


def test_trial_ends_at_turn_limit(classroom, monkeypatch):
    monkeypatch.setattr(flow_trial_routes, "MAX_TURN_COUNT", 2)
    client = classroom.teacher_client
    page = post_line(client, client.get("/school/try/conversation"), ANSWER)
    assert 'id="result"' not in page.text
    assert 'id="result"' in post_line(client, page, ANSWER).text


def test_served_flow_is_open_only_to_teachers(classroom):
    principals = [(classroom.create_staff("rater", "rater"), None), (None, classroom.learner)]
    statuses = [
        classroom.create_client(*principal).get("/school/try/placement").status_code
        for principal in principals
    ]
    assert statuses == [404, 303]
