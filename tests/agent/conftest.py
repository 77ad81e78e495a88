"""Fixtures for all tests of `agent`."""

import pytest
from argon2 import PasswordHasher
from fastapi.testclient import TestClient

from tests.support.factories.school_factories import Classroom
from tests.support.servers.fake_server import FakeServer


@pytest.fixture(scope="package", autouse=True)
def fast_password_hasher():
    """Use Argon2's minimum cost. At the default cost, hashing dominates the run time."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        hasher = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)
        monkeypatch.setattr("agent.storage.repositories.account_repository._hasher", hasher)
        yield


@pytest.fixture
def classroom(request, client):
    """A class of two learners with the same name. An indirect parameter gives other names."""
    return Classroom(client, *getattr(request, "param", ("Li", "Li")))


@pytest.fixture
def learner_client(client, classroom):
    client.cookies["viva_code"] = classroom.learner.code
    return client


@pytest.fixture
def open_browser(client):
    """Return a factory of clients that have separate cookies and share the server's event loop."""

    def create_browser(path="/"):
        browser = TestClient(client.app, "http://localhost")
        browser.portal = client.portal
        browser.get(path)
        return browser

    return create_browser


@pytest.fixture
def fake_server(monkeypatch, default_scorer, tmp_path):
    return FakeServer(monkeypatch, default_scorer, tmp_path)
