"""`viva serve`, `viva interview` and `viva demo`, over a loopback socket."""

import json
import re
import socket
from types import SimpleNamespace

import httpx
import pytest

from agent.cli.commands import demo, serve
from agent.storage.store import Store
from tests.support.factories.flow_factories import load_shipped_flow, write_short_placement_flow
from tests.support.factories.result_factories import RESULT_KEYS
from tests.support.fakes import encode_fake_speech
from tests.support.servers.viva_process import run_viva_process
from tests.support.synthetic_audio import ANSWER, write_wav


def test_serve_reports_a_port_in_use(run_cli):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        assert f"Port {port} is already in use" in run_cli("serve", "--port", port)[0]


def test_serve_prints_its_url_and_the_first_invitation(run_cli, fake_server, monkeypatch):
    messages = []

    def record_message(message):
        messages.append(message)
        if "Interviews are kept" in message:
            fake_server.stop()

    monkeypatch.setattr(serve.stderr_console, "print", record_message)
    options = "--port", 0, "--data-dir", fake_server.data_directory, "--capacity", 3
    assert run_cli("serve", *options, "--flow", fake_server.flow_path)[0] == 0
    output = "\n".join(messages)
    url = re.search(r"Open (http://127.0.0.1:\d+) in", output)[1]
    secret = re.search(rf"{url}/invitation/(\S+)", output)[1]
    assert Store(fake_server.data_directory).accounts.find_credential("invitation", secret)
    assert fake_server.app.state.settings.capacity == 3


def test_interview_reports_a_missing_server(run_cli, recording):
    with socket.socket() as bound_socket:
        bound_socket.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{bound_socket.getsockname()[1]}"
        assert "viva serve" in run_cli("interview", recording, "--url", url)[0]


def test_interview_uses_its_recordings_in_order(run_cli, fake_server, tmp_path):
    texts = "beach with brother.", "played football together."
    paths = [
        write_wav(tmp_path / f"{index}.wav", encode_fake_speech(text))
        for index, text in enumerate(texts)
    ]
    (flow_path := tmp_path / "planned.yaml").write_text(
        "format: 1\ntitle: Planned\nbanks: [viva]\nplan: [{prompt: home-city-country}]\n"
    )
    with fake_server.run_in_thread(flows=[str(flow_path)]) as url:
        exit_code, (*turns, outcome) = run_cli("interview", *paths, "--url", url, "--json")
        report_html = httpx.get(outcome["report_url"]).text
    assert exit_code == 0
    assert [(turn["source"], turn["transcript"]) for turn in turns] == [
        *zip(map(str, paths), texts, strict=True)
    ]
    assert all(set(turn) >= RESULT_KEYS and turn["reply_gap_s"] > 0 for turn in turns)
    assert "football" in report_html


def test_interview_with_real_models(run_cli, server, recording):
    exit_code, (*turns, outcome) = run_cli("interview", recording, "--url", server, "--json")
    assert (exit_code, len({turn["prompt_id"] for turn in turns})) == (0, 2)
    for turn in turns:
        assert set(turn) >= RESULT_KEYS | {"prompt", "prompt_level"}
        assert turn["reply_gap_s"] > 0
    assert outcome["scores"]["fluency"] > 60
    assert "hear more" in outcome["feedback"]
    assert "beach" in httpx.get(outcome["report_url"]).text


def test_demo_prints_and_opens_the_report(run_cli, fake_server, monkeypatch):
    opened_urls = []

    def open_browser(url):
        opened_urls.append(url)
        fake_server.stop()

    monkeypatch.setattr(demo.webbrowser, "open", open_browser)
    speech_generator = SimpleNamespace(synthesize_transcript=lambda _: encode_fake_speech(ANSWER))
    monkeypatch.setattr(demo, "SpeechGenerator", lambda: speech_generator)
    monkeypatch.setenv("VIVA_FLOWS", f'["{fake_server.flow_path.as_posix()}"]')
    exit_code, output = run_cli("demo", "--data-dir", fake_server.data_directory)
    assert exit_code == 0
    assert "Whole interview" in output
    assert "Your speaking level is" in output
    assert re.findall(r"Report: (\S+)", output) == opened_urls != []


def test_scripted_answer_is_the_sample_or_a_fallback():
    flow = load_shipped_flow("cards")
    prompt = next(prompt for prompt in flow.prompts if prompt.sample)
    character = next(character for prompt in flow.prompts for character in prompt.characters)
    assert demo.get_scripted_answer(flow, prompt.text) == prompt.sample
    assert demo.get_scripted_answer(flow, character.question) == character.answers[0]
    assert demo.get_scripted_answer(flow, "And then?") in {prompt.sample for prompt in flow.prompts}


@pytest.mark.usefixtures("startup_models", "deferred_models")
def test_demo_with_real_models_needs_no_network(tmp_path):
    arguments = "demo", "--no-browser", "--data-dir", tmp_path / "data"
    flows_json = json.dumps([str(write_short_placement_flow(tmp_path, prompt_count=4))])
    process = run_viva_process(
        *arguments, until=r"Report: (http\S+)", HF_HUB_OFFLINE="1", VIVA_FLOWS=flows_json
    )
    with process as (report_url, output):
        assert "Your speaking level is" in output
        assert httpx.get(report_url).text.count("<audio") >= 4
