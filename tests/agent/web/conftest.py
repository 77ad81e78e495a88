"""Fixtures for browser tests with fake models."""

import pytest

from tests.support.factories.school_factories import SchoolFactory


@pytest.fixture
def school(fake_server):
    with fake_server.run_in_thread(flows=["conversation", "practice", "cards"]) as url:
        school = SchoolFactory(fake_server.app)
        school.url = url
        school.teacher = school.create_staff("teacher")
        school.class_id, (school.learner,) = school.create_class(school.teacher, "Learner One")
        yield school
