"""`viva score`, and the handling of invalid arguments."""

import json
import subprocess
import sys

import pytest

from tests.support.factories.result_factories import RESULT_KEYS
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import ANSWER, QUESTION, SENTENCE, generate_silence, write_wav


@pytest.mark.real_models
def test_score_continues_after_invalid_files(run_cli, tmp_path, recording):
    (tmp_path / "bad.wav").write_text("not audio")
    (tmp_path / "bad.json").write_text('[{"question": "Why?"}]')
    transcript_json = json.dumps([{"question": QUESTION, "answer": ANSWER}])
    (tmp_path / "good.json").write_text(transcript_json, "utf-16")
    write_wav(tmp_path / "silent.wav", generate_silence(2))
    names = "bad.wav", "missing.wav", "bad.json", "silent.wav", "good.json"
    paths = [*(tmp_path / name for name in names), recording]
    exit_code, results = run_cli("score", *paths, "--question", QUESTION, "--json")
    assert exit_code == 1
    assert [result["source"] for result in results] == [str(path) for path in paths]
    expected_statuses = ["error"] * 3 + ["unscorable", "scored", "scored"]
    assert [result["status"] for result in results] == expected_statuses
    assert all(set(result) >= RESULT_KEYS for result in results)
    assert "item 1: answer" in results[2]["message"]
    assert set(results[4]["level"]) == {"value", "se", "cefr"}


def test_text_output_lists_miscues_and_prints_markup_literally(run_cli, recording, monkeypatch):
    monkeypatch.chdir(recording.parent)
    exit_code, output = run_cli("score", recording.name, "--text", f"{SENTENCE} Goodbye.")
    assert exit_code == 0
    for expected_text in ("[bold] ä.wav", "pronunciation", "Goodbye. (omission)"):
        assert expected_text in output


def test_text_output_has_level_corrections_and_errors(run_cli, tmp_path):
    path = write_wav(tmp_path / "answer.wav", encode_fake_speech(f"{ANSWER} Then he go home."))
    exit_code, output = run_cli("score", tmp_path / "missing.wav", path, "--question", QUESTION)
    assert exit_code == 1
    for expected_text in ("Error: cannot read", "90% range", "Corrections: he go -> he goes"):
        assert expected_text in output
    assert "he goes: " in output and "“goes”" in output


def test_manifest_gives_each_file_its_task(run_cli, tmp_path, recording):
    rows = f"file,question,text\n{recording.name},{QUESTION},\n{recording.name},,{SENTENCE}\n"
    (tmp_path / "manifest.csv").write_text(rows, "utf-8")
    exit_code, (answer, reading) = run_cli(
        "score", "--manifest", tmp_path / "manifest.csv", "--json"
    )
    assert exit_code == 0
    assert "relevance" in answer["features"]
    assert reading["features"]["reading_accuracy"] == 1


def test_transcript_is_scored_as_an_interview(run_cli, tmp_path):
    (path := tmp_path / "transcript.json").write_text(json.dumps([{"answer": ANSWER}]))
    exit_code, (result,) = run_cli("score", path, "--question", QUESTION, "--json")
    assert (exit_code, result["status"]) == (0, "scored")
    assert result["level"]["value"] > 0


@pytest.mark.parametrize(
    ("exchange", "options", "expected_message"),
    [
        ({"question": "Why?"}, [], "item 1: answer"),
        ({"answer": "word " * 20_000}, [], "at most 20,000 words"),
        ({"answer": "Yes."}, ["--text", "Yes."], "needs a recording"),
    ],
)
def test_invalid_transcript_is_rejected(run_cli, tmp_path, exchange, options, expected_message):
    (path := tmp_path / "transcript.json").write_text(json.dumps([exchange]))
    exit_code, (result,) = run_cli("score", path, *options, "--json")
    assert (exit_code, result["reason"]) == (1, "bad_input")
    assert expected_message in result["message"]


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        (["score"], "give files"),
        (["score", "a.wav", "--manifest", "a.csv"], "give it alone"),
        (["score", "a.wav", "--question", "Why?", "--text", "So."], "not both"),
        (["score", "a.wav", "--text", "word " * 601], "600 words"),
        (["score", "a.wav", "--language", "xx"], "one of: en, fi, sv"),
        (["score", "a.wav", "--asr", "openai"], "--asr-url"),
        (["serve", "--flow", "missing.yaml"], "shipped flow: cards, conversation, placement"),
        (["interview", "missing.wav"], "missing.wav: cannot read"),
        (["calibrate"], "either a ratings file or --items"),
    ],
)
def test_invalid_arguments_are_explained(run_cli, arguments, expected_message):
    assert expected_message in run_cli(*arguments)[0]


def test_help_imports_no_model_library():
    script = "import sys, agent.cli.main; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
