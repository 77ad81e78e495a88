"""Audio routes support range requests, without which Safari plays no audio."""

from tests.support.factories.school_factories import SchoolFactory


def test_audio_routes_support_range_requests(client):
    school = SchoolFactory(client.app)
    teacher = school.create_staff("teacher")
    _, (learner,) = school.create_class(teacher, "A")
    turn_path = f"/reports/{school.create_attempt(learner, None)}/turns/1"
    browser = school.create_client(teacher)
    browser.portal = client.portal
    for path, expected_content in {
        f"{turn_path}.flac": b"fL",
        f"{turn_path}.wav": b"RI",
        f"{turn_path}/words/0.wav": b"RI",
        "/sound-check.wav": b"RI",
        "/school/voice.wav?text=Hello": b"RI",
    }.items():
        response = browser.get(path, headers={"Range": "bytes=0-1"})
        assert (response.status_code, response.content) == (206, expected_content), path
