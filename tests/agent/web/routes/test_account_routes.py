"""Invitations, staff sign-in and the account page."""

import pytest
from fastapi.testclient import TestClient

from tests.support.factories.school_factories import (
    PASSWORD,
    SchoolFactory,
)
from tests.support.html_forms import get_page


@pytest.fixture
def app(client):
    return client.app


@pytest.fixture
def anonymous_client(app):
    return TestClient(app, "http://localhost")


@pytest.fixture
def teacher_client(app, client):
    client.post(create_invitation(app), data={"username": "teacher", "password": PASSWORD})
    return client


def create_invitation(app):
    return f"/invitation/{app.state.store.accounts.issue_credential('invitation', None, 'teacher')}"


def test_invitation_is_single_use_and_reissue_revokes_it(client):
    accounts = client.app.state.store.accounts
    old_secret = accounts.issue_first_invitation()
    invitation_url = f"/invitation/{accounts.issue_first_invitation()}"
    assert client.get(f"/invitation/{old_secret}").status_code == 404
    assert (
        "at least 10"
        in client.post(invitation_url, data={"username": "head", "password": "short"}).text
    )
    assert (
        "All classes"
        in client.post(invitation_url, data={"username": " Head", "password": PASSWORD}).text
    )
    assert accounts.list_staff()[0].password_hash.startswith("$argon2")
    assert (client.get(invitation_url).status_code, accounts.issue_first_invitation()) == (
        404,
        None,
    )
    client.post("/sign-out")
    assert client.get("/school").url.path == "/sign-in"


def test_rate_limit_does_not_lock_out_other_users_at_same_ip_address(client):
    school = SchoolFactory(client.app)
    _, (learner,) = school.create_class(school.create_staff("one"), "A")
    school.create_staff("two")

    def sign_in(username, password):
        return (
            school.create_client()
            .post("/sign-in", data={"username": username, "password": password})
            .status_code
        )

    assert [sign_in("one", "wrong") for _ in range(9)] == [400] * 8 + [429]
    assert (sign_in("ONE", PASSWORD), sign_in("two", PASSWORD)) == (429, 303)
    wrong_code = ("C" if learner.code[0] == "A" else "A") * 12
    assert [client.get(f"/join/{wrong_code}").status_code for _ in range(9)][-1] == 429
    assert "Hello, A" in client.get(f"/join/{learner.code}").text


def test_password_command_resets_password_and_revokes_credentials(client, run_cli, tmp_path):
    school = SchoolFactory(client.app)
    staff_client = school.create_client(school.create_staff("one"))
    assert run_cli("password", "One", "--new", "another password", "--data-dir", tmp_path)[0] == 0
    assert school.store.accounts.verify_password("one", "another password")
    assert not school.store.accounts.verify_password("one", PASSWORD)
    assert staff_client.get("/api/classes").status_code == 401
    assert (
        "The accounts are: one"
        in run_cli("password", "x", "--new", PASSWORD, "--data-dir", tmp_path)[0]
    )


@pytest.mark.usefixtures("teacher_client")
@pytest.mark.parametrize(
    ("username", "password", "expected_alert"),
    [
        ("Teacher", PASSWORD, "That user name is taken. Choose another."),
        ('"new"', "too short", "A password needs at least 10 characters."),
        (" ", PASSWORD, "Give a user name."),
    ],
)
def test_invitation_errors_keep_the_form(app, anonymous_client, username, password, expected_alert):
    form = get_page(anonymous_client, create_invitation(app)).find_form("username")
    page = form.submit(username=username, password=password)
    assert (page.status, page.alerts) == (400, [expected_alert])
    assert page.find_form("username").fields == {"username": [username], "password": [""]}
    assert page.find_form("username").url == form.url


def test_used_invitation_offers_sign_in(app, anonymous_client):
    form = get_page(anonymous_client, create_invitation(app)).find_form("username")
    form.submit(username="colleague", password=PASSWORD)
    page = form.submit(username="colleague", password=PASSWORD)
    assert page.status == 404
    assert page.find_form("username").submit(password=PASSWORD).response.url.path == "/school"


def test_sign_in_errors_keep_username(anonymous_client):
    page = get_page(anonymous_client, "/sign-in").find_form("username").submit(username="unknown")
    for expected_status in [400] * 7 + [429]:
        page = page.find_form("username").submit(password="wrong")
        assert page.status == expected_status
        assert page.find_form("username").fields["username"] == ["unknown"]


def test_account_errors_are_shown_on_the_account_page(teacher_client):
    page = get_page(teacher_client, "/school/account").find_form("label").submit(label=" ")
    assert (page.status, page.alerts) == (400, ["Give the token a name."])
    page = page.find_form("role").submit(role="administrator")
    assert (page.status, page.alerts) == (400, ["Only an administrator can invite another."])
    assert "Revoke" not in page.response.text


@pytest.mark.parametrize("elapsed_hours", [0, 13])
def test_sign_out_changes_epoch_cookie(clock, teacher_client, elapsed_hours):
    clock.advance(hours=elapsed_hours)
    assert "viva_staff_epoch" not in teacher_client.cookies
    assert teacher_client.post("/sign-out").url.path == "/sign-in"
    assert "viva_staff_epoch" in teacher_client.cookies


@pytest.mark.parametrize(("username", "is_changed"), [("teacher", False), ("colleague", True)])
def test_sign_in_changes_epoch_cookie_only_for_another_account(
    app, clock, teacher_client, username, is_changed
):
    SchoolFactory(app).create_staff("colleague")
    clock.advance(hours=13)
    response = teacher_client.post("/sign-in", data={"username": username, "password": PASSWORD})
    assert response.url.path == "/school"
    assert ("viva_staff_epoch" in teacher_client.cookies) is is_changed


def test_resubmission_page_monitors_staff_epoch_cookie(anonymous_client):
    response = anonymous_client.post("/school/classes", data={"name": "7B"})
    assert response.status_code == 401
    assert 'data-epoch-cookie="viva_staff_epoch"' in response.text
