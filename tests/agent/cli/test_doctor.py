"""`viva doctor`."""

import json
import re
import socket
from dataclasses import replace
from types import SimpleNamespace

import pytest

from agent.cli.commands import doctor
from asr_adapters.audio.codec import encode_audio
from tests.support.factories.flow_factories import create_exam_source
from tests.support.fakes import FakeChatModel, FakeSynthesizer, encode_fake_speech
from tests.support.synthetic_audio import QUESTION, SENTENCE

CHECK_NAMES = ["machine", "storage", "port", "flows", "voice", "scoring", "feedback", "capacity"]


class SentenceSynthesizer(FakeSynthesizer):
    def synthesize(self, text, slow=False):
        wav = encode_audio(encode_fake_speech(SENTENCE), "WAV")
        return replace(super().synthesize(text, slow), wav=wav)


def set_machine_size(monkeypatch, memory_gb, free_disk_gb):
    memory = SimpleNamespace(total=memory_gb * 1e9)
    disk_usage = SimpleNamespace(free=free_disk_gb * 1e9)
    monkeypatch.setattr(doctor, "psutil", SimpleNamespace(virtual_memory=lambda: memory))
    monkeypatch.setattr(doctor, "shutil", SimpleNamespace(disk_usage=lambda path: disk_usage))


@pytest.fixture
def run_doctor(run_cli, default_scorer, tmp_path, monkeypatch):
    monkeypatch.setattr(doctor, "build_scorer", lambda settings: default_scorer)
    monkeypatch.setattr(doctor, "_ANSWERS_PER_CORE", 1)
    monkeypatch.setenv("VIVA_PORT", "0")
    monkeypatch.setenv("VIVA_LLM", "none")
    return lambda: run_cli("doctor", "--data-dir", tmp_path)


@pytest.fixture
def fake_synthesizer(monkeypatch):
    monkeypatch.setattr(doctor, "build_synthesizer", lambda settings: SentenceSynthesizer())


@pytest.mark.usefixtures("fake_synthesizer")
def test_all_checks_pass_and_memory_limits_the_capacity(run_doctor, monkeypatch):
    set_machine_size(monkeypatch, memory_gb=3.8, free_disk_gb=10)
    monkeypatch.setattr(doctor, "build_chat_model", lambda settings, pool: FakeChatModel())
    exit_code, output = run_doctor()
    assert exit_code == 0
    assert re.findall(r"^ok +(\w+):", output, re.MULTILINE) == CHECK_NAMES
    assert "Serve with --capacity 3," in output


@pytest.mark.usefixtures("fake_synthesizer")
def test_each_failed_check_is_reported(run_doctor, monkeypatch):
    set_machine_size(monkeypatch, memory_gb=2, free_disk_gb=0.5)
    silent_model = SimpleNamespace(complete_chat=lambda request, is_cancelled: "")
    monkeypatch.setattr(doctor, "build_chat_model", lambda settings, pool: silent_model)
    exit_code, output = run_doctor()
    assert exit_code == 1
    assert re.findall(r"PROBLEM +(\w+)", output) == ["machine", "storage", "feedback"]
    for expected_text in ("2.0 GB of memory", "only 0.5 GB is free", "returned no text"):
        assert expected_text in output


@pytest.mark.real_models
def test_checks_continue_after_a_failure_with_real_models(run_doctor, monkeypatch, tmp_path):
    # The benchmark scores a flow's longest sample answers, which take a minute in the shipped flows.
    flow_path = tmp_path / "short.yaml"
    prompt = {"id": "weekend", "text": QUESTION, "level": 2, "topic": "t", "sample": SENTENCE}
    flow_path.write_text(create_exam_source(prompts=[prompt], plan=[{"prompt": "weekend"}]))
    monkeypatch.setenv("VIVA_FLOWS", json.dumps([str(flow_path)]))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        monkeypatch.setenv("VIVA_PORT", str(listener.getsockname()[1]))
        exit_code, output = run_doctor()
    assert exit_code == 1
    assert re.findall(r"PROBLEM +(\w+)", output) == ["port"]
    assert re.search(r"about [1-9]\d* learners at once", output)
