"""Requests every route as every role. A route missing from `ROUTES_BY_GROUP` fails the test."""

from collections import defaultdict

import pytest

from agent.clock import get_utc_now
from agent.feedback.drills import (
    create_word_drill,
)
from agent.schemas.coaching_records import BetterAnswer, Coaching
from agent.settings import Settings
from dialogue_flows.contracts import Level
from tests.support.factories.reading_factories import add_record
from tests.support.factories.school_factories import SchoolFactory

STAFF = {"administrator", "teacher", "co_teacher", "other_teacher", "rater", "other_rater"}


LEARNERS = {"learner", "classmate"}


ALL_ROLES = {"anonymous", *LEARNERS, *STAFF}


TEACHERS = STAFF - {"rater", "other_rater"}


CLASS_TEACHERS = TEACHERS - {"other_teacher"}


AUTHOR = {"administrator", "teacher"}


ROUTES_BY_GROUP = {
    "ALL_ROLES": "GET /healthz, GET /api/docs, GET /api/openapi.json, GET /connection, GET /sign-in, "
    "GET /metrics, "
    "POST /sign-in, GET /invitation/{secret}, POST /invitation/{secret}, GET /profile, "
    "POST /profile/enter, POST /profile/leave, GET /join/{code}, GET /pictures/{digest}, "
    "GET /sound-check.wav, WS /connection/socket",
    "NOBODY": "GET /connection/viva.crt, POST /profile, GET /profile/export.zip, POST /profile/erase, "
    "POST /reports/{interview_id}/claim, POST /reports/{interview_id}/erase",
    "LEARNERS": "GET /, GET /progress, GET /read, POST /read, POST /drills, GET /pairs, "
    "GET /pairs/{contrast_id}, GET /pairs/{contrast_id}/say, "
    "GET /pairs/{contrast_id}/words/{position}.wav, "
    "POST /profile/facts/delete, POST /profile/facts/{fact_id}/delete",
    "READERS": "GET /read/{text_id}, WS /reading",
    "OWNER": "GET /drills, GET /read/{text_id}/edit, POST /read/{text_id}/edit, "
    "POST /read/{text_id}/delete",
    "INTERVIEWEES": "WS /interview",
    "OWNER_AND_TEACHERS": "GET /reports/{interview_id}, GET /reports/{interview_id}/turns/{number}.flac, "
    "GET /reports/{interview_id}/turns/{number}.wav, POST /reports/{interview_id}/questions, "
    "GET /reports/{interview_id}/turns/{number}/better.wav, GET /records/{record_id}, "
    "GET /records/{record_id}/sentences/{sentence_index}.wav, "
    "GET /records/{record_id}/sentences/{sentence_index}/words/{position}.wav, "
    "GET /reports/{interview_id}/turns/{number}/words/{position}.wav",
    "STAFF": "GET /school, POST /sign-out",
    "TEACHERS": "GET /school/account, POST /school/invitations, POST /school/tokens, "
    "POST /school/tokens/revoke, POST /school/classes, GET /school/flows, POST /school/flows, "
    "GET /school/safety-flags, GET /school/calibration, "
    "GET /school/voice.wav, POST /api/score, GET /api/flows, GET /api/classes",
    "ADMINISTRATOR": "POST /school/staff/remove, POST /school/calibration/adopt, "
    "POST /school/calibration/undo",
    "AUTHOR": "GET /school/flows/{flow_id}, GET /school/flows/{flow_id}/export.yaml, "
    "POST /school/flows/{flow_id}/source, POST /school/flows/{flow_id}/prompts, "
    "GET /school/try/{flow_id}, POST /school/try/{flow_id}",
    "ASSIGNED_RATER": "GET /school/marking/{interview_id}, POST /school/marking/{interview_id}, "
    "GET /school/marking/{interview_id}/{number}.flac",
    "CLASS_TEACHERS": ", ".join(
        f"{method} {prefix}{suffix}"
        for prefix, suffixes in {
            "/school/classes/{class_id}": "GET: POST:/roster GET:/codes POST:/texts "
            "GET:/assign POST:/assign POST:/teachers GET:/summaries GET:/exercise "
            "GET:/readings GET:/readings.csv GET:/readings.xlsx POST:/readings/assign "
            "POST:/readings/unassign GET:/texts/{text_id} POST:/texts/{text_id} "
            "POST:/texts/{text_id}/delete",
            "/school/records/{record_id}": "GET: POST:/marks",
            "/school/learners/{learner_id}": "GET: GET:/export.zip POST:/erase POST:/code",
            "/school/assignments/{assignment_id}": "GET: GET:/live POST:/allow POST:/end POST:/open "
            "POST:/release GET:/results.csv GET:/results.xlsx GET:/archive.zip GET:/ratings.zip "
            "GET:/raters POST:/raters GET:/summaries GET:/exercise",
            "/school/attempts/{interview_id}": "GET: POST:/change POST:/score POST:/selection "
            "GET:/appeal.zip POST:/corrections POST:/safety-flags/{number}/seen",
            "/api/classes/{class_id}/assignments": "GET: POST:",
            "/api/assignments/{assignment_id}/results": "GET:",
        }.items()
        for method, suffix in (entry.split(":") for entry in suffixes.split())
    ),
}


ROLES_BY_GROUP = {
    "ALL_ROLES": ALL_ROLES, "NOBODY": set(), "LEARNERS": LEARNERS, "READERS": LEARNERS, "OWNER": {"learner"},
    "INTERVIEWEES": LEARNERS, "OWNER_AND_TEACHERS": {"learner", *CLASS_TEACHERS}, "STAFF": STAFF,
    "TEACHERS": TEACHERS, "ADMINISTRATOR": {"administrator"}, "AUTHOR": AUTHOR,
    "ASSIGNED_RATER": {"rater"}, "CLASS_TEACHERS": CLASS_TEACHERS,
}  # fmt: skip


def iterate_routes(routes):
    for route in routes:
        if included_router := getattr(route, "original_router", None):
            yield from iterate_routes(included_router.routes)
        elif route.path != "/static":
            methods = (getattr(route, "methods", None) or {"WS"}) - {"HEAD"}
            yield from (f"{method} {route.path}" for method in methods)


def is_admitted(client, method, url, start):
    if method == "WS":
        with client.websocket_connect(f"ws://localhost{url}") as socket:
            if "connection" in url:
                return socket.receive_text() == "ok"
            socket.send_json(start if "interview" in url else {"type": "hear", "sentence": 0})
            return socket.receive_json()["type"] != "failure"
    if "sign-out" in url:
        # Replay the cookie, since the response also deletes it from the client.
        headers = {"Cookie": f"viva_staff={client.cookies.get('viva_staff')}"}
        status_before = client.get("/school", headers=headers).status_code
        assert client.request(method, url).status_code < 500
        return (status_before, client.get("/school", headers=headers).status_code) == (200, 303)
    response = client.request(method, url)
    assert response.status_code < 500
    is_redirected_to_sign_in = response.headers.get("location") in {"/sign-in", "/profile"}
    return response.status_code not in {401, 404} and not is_redirected_to_sign_in


def test_each_route_admits_exactly_its_roles(client):
    client.app.state.settings = Settings(open_practice=False)
    school = SchoolFactory(client.app)
    store = school.store
    staff = {name: school.create_staff(name, name.rpartition("_")[2]) for name in STAFF}
    class_id, (learner, classmate) = school.create_class(staff["teacher"], "A", "B")
    teacher_ids = {staff["teacher"].id, staff["co_teacher"].id}
    store.classes.update_teachers(class_id, teacher_ids)
    school.create_class(staff["other_teacher"], "C")
    assignment = school.create_assignment(staff["teacher"], class_id, attempts=99)
    interview_id = school.create_attempt(learner, assignment)
    better_answer = BetterAnswer(turn=1, original="He go.", better="He goes.")
    store.set_coaching(interview_id, Coaching(better_answers=[better_answer]))
    store.review.assign_rater([interview_id], staff["rater"].id)
    store.flows.save("flow", staff["teacher"].id, "Mine", "format: 1\ntitle: Mine\n")
    (drill_id,) = store.practice.add_drills(
        learner.id, [create_word_drill("weather")], get_utc_now().date()
    )
    path_parameters = {
        "class_id": class_id, "learner_id": learner.id, "assignment_id": assignment.id, "number": 1,
        "interview_id": interview_id, "position": 0, "flow_id": "flow", "code": "wrong", "fact_id": "0",
        "text_id": store.practice.add_text("T", "A text.", class_id=class_id),
        "record_id": add_record(store, learner).id, "sentence_index": 0, "contrast_id": "th-s",
        "secret": store.accounts.issue_credential("invitation", None, "teacher"),
        "digest": next(iter(school.services.flows["cards"].pictures)),
    }  # fmt: skip
    roles_by_route = {
        route: ROLES_BY_GROUP[group]
        for group, routes in ROUTES_BY_GROUP.items()
        for route in routes.split(", ")
    }
    assert set(iterate_routes(client.app.routes)) == set(roles_by_route)

    # Issuing credentials is slow, so staff clients are reused, and sign out in the last request.
    staff_clients = {role: school.create_client(staff[role]) for role in STAFF}
    learner_ids = {"learner": learner.id, "classmate": classmate.id}

    def get_role_client(role):
        role_learner = store.learners.get(learner_ids[role]) if role in LEARNERS else None
        role_client = staff_clients.get(role) or school.create_client(learner=role_learner)
        role_client.portal = client.portal
        return role_client

    for route in sorted(roles_by_route, key=lambda route: route == "POST /sign-out"):
        method, path = route.split()
        query = f"drill={drill_id}&text={path_parameters['text_id']}&page=1"
        admitted_roles = set()
        for role in ALL_ROLES:
            parameters = path_parameters
            if "text_id" in path and path != "/read/{text_id}":
                # The previous request may have deleted its text.
                owner = {"class_id": class_id} if "class_id" in path else {"learner_id": learner.id}
                parameters = parameters | {
                    "text_id": store.practice.add_text("T", "Text.", **owner)
                }
            url = f"{path.format(**parameters)}?{query}"
            if is_admitted(get_role_client(role), method, url, {"type": "start", "version": 1}):
                admitted_roles.add(role)
                if method == "POST":
                    # The request may have removed a teacher or closed the assignment.
                    store.classes.update_teachers(class_id, teacher_ids)
                    store.assignments.add(assignment)
        assert admitted_roles == roles_by_route[route], route


def test_class_learner_cannot_start_other_class_assignment_or_unassigned_test(client):
    school = SchoolFactory(client.app)
    teacher = school.create_staff("teacher")
    class_id, _ = school.create_class(teacher, "A")
    _, (outsider,) = school.create_class(teacher, "B")
    client.cookies["viva_code"] = outsider.code
    assignment = school.create_assignment(teacher, class_id)
    for start in ({"assignment": assignment.id}, {"flow": "placement"}):
        assert not is_admitted(client, "WS", "/interview", {"type": "start", "version": 1, **start})
    assert "Placement" not in client.get("/").text


@pytest.mark.parametrize(
    ("options", "is_open"),
    [
        ({}, True),
        ({"host": "0.0.0.0"}, False),
        ({"classroom": True}, False),
        ({"public_url": "https://viva.school.example"}, False),
        ({"classroom": True, "open_practice": True}, True),
    ],
)
def test_open_practice_defaults_to_loopback_only(options, is_open):
    assert Settings(**options).is_open is is_open


def test_no_learner_route_depends_on_withheld_result(client):
    school = SchoolFactory(client.app)
    store = school.store
    teacher = school.create_staff("teacher")
    class_id, (learner,) = school.create_class(teacher, "A")
    assignment = school.create_assignment(teacher, class_id, holds_results=True)
    interview_id = school.create_attempt(learner, assignment, level=1.2)
    path_parameters = defaultdict(
        lambda: "1", interview_id=interview_id, assignment_id=assignment.id
    )
    path_parameters.update(class_id=class_id, learner_id=learner.id, code=learner.code)
    report_token = store.credentials.create_report_token(interview_id)
    browser = school.create_client(learner=learner)
    browser.portal = client.portal

    def fetch_pages():
        paths = (
            route[4:] for route in iterate_routes(client.app.routes) if route.startswith("GET ")
        )
        return {
            path: browser.get(f"{path.format_map(path_parameters)}?key={report_token}").content
            for path in paths
            if path != "/metrics"
        }

    initial_pages = fetch_pages()
    interview = store.get_interview(interview_id)
    other_result = interview.result.model_copy(update={"level": Level(value=4.4, se=0.2)})
    school.services.results.save_result(interview, other_result)
    store.review.apply_change(
        store.get_interview(interview_id), "teacher", "comment", "Well done.", ""
    )
    assert fetch_pages() == initial_pages

    school.create_client(teacher).post(f"/school/assignments/{assignment.id}/release")
    changed_paths = {path for path, page in fetch_pages().items() if page != initial_pages[path]}
    assert {"/progress", "/reports/{interview_id}"} <= changed_paths


def test_class_text_opens_only_for_its_class_and_teacher(classroom, open_browser):
    url = f"/read/{classroom.store.practice.add_text('T', 'A text.', class_id=classroom.class_id)}"
    other_teacher = classroom.create_staff("other")
    _, (outsider,) = classroom.create_class(other_teacher, "Learner C")
    principals = [(classroom.teacher, None), (None, classroom.learners[0])]
    principals += [(other_teacher, None), (None, outsider), (None, None)]
    statuses = [
        classroom.create_client(*principal).get(url).status_code for principal in principals
    ]
    assert statuses == [200, 200, 404, 404, 404]
