"""Interviews while Flan-T5 and the language model are still downloading."""

import shutil

import pytest
from playwright.sync_api import expect

from agent.protocol.messages import Start
from asr_adapters.models.model_store import ModelError, get_models_directory
from dialogue_flows.interview.interview_policy import can_run_without
from scorers.backends.english import EnglishBackend
from tests.support.browser import click_button, open_page, play_speech
from tests.support.factories.flow_factories import create_planned_flow, load_shipped_flow
from tests.support.fakes import encode_fake_speech
from tests.support.servers.mock_hub import run_mock_hub
from tests.support.servers.viva_process import run_viva_process
from tests.support.synthetic_audio import ANSWER, synthesize_speech
from tests.support.websocket_client import connect_learner


def get_seq2seq_prompt_ids(flow):
    return {prompt.id for prompt in flow.prompts if prompt.characters or prompt.sides}


def test_flow_runs_without_seq2seq_only_if_its_structure_is_preserved():
    def can_run(flow, topic=None):
        return can_run_without(flow, topic, get_seq2seq_prompt_ids(flow))

    practice = load_shipped_flow("practice")
    assert can_run(load_shipped_flow("placement"))
    assert all(can_run(practice, topic) for topic in practice.topics)
    assert can_run(create_planned_flow("food-cafe"))
    assert not can_run(load_shipped_flow("cards"))
    assert not can_run(create_planned_flow("food-cafe", "picture-park"))
    assert not can_run_without(load_shipped_flow("placement"), None, {"about-you"})
    assert not can_run_without(practice, "food", {prompt.id for prompt in practice.pool[1:]})


@pytest.mark.parametrize(
    "encode_speech",
    [encode_fake_speech, pytest.param(synthesize_speech, marks=pytest.mark.real_models)],
)
def test_interview_skips_prompts_whose_model_is_missing(
    client, services, monkeypatch, encode_speech
):
    flow = load_shipped_flow("placement")
    services.engine.seq2seq_status.is_ready = False
    failing_property = property(lambda backend: pytest.fail("the seq2seq model was loaded"))
    monkeypatch.setattr(EnglishBackend, "seq2seq", failing_property)
    with connect_learner(client) as learner:
        learner.answer_turn(encode_speech(ANSWER))
        interview = learner.stop()
    assert interview.turns[0].result.status == "scored"
    assert interview.setup.unavailable == get_seq2seq_prompt_ids(flow) != set()


def test_assignment_waits_for_every_model(services):
    flow = load_shipped_flow("placement")
    start = Start(version=1, assignment="any")
    assert services.admission.has_models_for(flow, start)
    services.engine.seq2seq_status.is_ready = False
    assert not services.admission.has_models_for(flow, start)


@pytest.mark.parametrize("has_failed", [False, True])
def test_card_interview_waits_for_the_download_result(client, services, store, has_failed):
    services.engine.seq2seq_status.is_ready = False
    with client.websocket_connect("ws://localhost/interview") as socket:
        socket.send_json({"type": "start", "version": 1, "flow": "cards"})
        assert socket.receive_json() == {"type": "loading_models"}
        assert store.list_interview_ids() == []
        if has_failed:
            services.engine.seq2seq_status.error = ModelError("disk full")
            assert socket.receive_json().items() >= {"type": "failure", "fault": "server"}.items()
        else:
            services.engine.seq2seq_status.is_ready = True
            assert socket.receive_json()["type"] == "started"


def start_interview(page, title):
    page.get_by_label(title).check()
    click_button(page, "Check my microphone")
    play_speech(page, "Hello, can you hear me?")
    click_button(page, "Yes, start")


@pytest.mark.browser
@pytest.mark.usefixtures("startup_models")
def test_interview_reaches_a_report_while_downloads_fail(tmp_path):
    patterns = (
        "whisper-small-*-whole",
        "roberta-*-int8-*",
        "SmolLM2-135M-*-whole",
        "classifiers",
        "all-MiniLM-*-whole",
        "nli-*-whole",
        "piper-*-original",
    )
    for pattern in patterns:
        # The trailing slash excludes the lock files beside the directories.
        for source in get_models_directory().glob(f"{pattern}/"):
            shutil.copytree(source, tmp_path / "models" / source.name)
    arguments = "serve", "--port", 0, "--data-dir", tmp_path / "data"
    with run_mock_hub({}) as hub:
        hub.is_available = False
        environment = hub.environment | {"VIVA_MODELS_DIR": str(tmp_path / "models")}
        with run_viva_process(*arguments, until=r"Open (http\S+)", **environment) as (url, _):
            with open_page(url, script_microphone=True) as page:
                start_interview(page, "Card interview")
                expect(page.locator("#caption")).to_contain_text("still downloading")
            with open_page(url, script_microphone=True) as page:
                start_interview(page, "Placement interview")
                expect(page.locator("#avatar")).to_have_attribute("data-state", "listening")
                play_speech(page, "I live in a small town and I go to college every day.")
                expect(page.locator("#avatar")).not_to_have_attribute("data-state", "listening")
                click_button(page, "End the interview")
                page.get_by_role("link", name="See my report").click()
                expect(page.locator(".transcript").first).to_contain_text("small town")
