"""Tests the shipped prompt bank, the flow loader and `viva check`."""

import os
import re
from collections import Counter
from typing import get_args

import pytest

from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.contracts import ENGLISH_CODE, PromptKind, load_english
from dialogue_flows.language_pack import load_pack
from scorers.lexical.tokenization import tokenize
from scorers.lexical.word_frequency import get_zipf_frequency
from tests.support.factories.flow_factories import load_shipped_flow

FLOW_YAML = """\
format: 1
title: Mine
stems: [home]
limits:
  max_prompts: 3
prompts:
  - id: home
    topic: no
    level: 1.5
    text: Where do you live?
  - id: sea
    topic: café
    level: 2.5
    kind: question
    text: Tell me about the sea.
"""


def test_bank_covers_every_level_topic_and_kind():
    bank = {
        prompt.id: prompt
        for flow in ("placement", "practice")
        for prompt in load_shipped_flow(flow).pool
    }.values()
    assert len({prompt.text + prompt.passage for prompt in bank}) == len(bank) >= 120
    assert len({prompt.topic for prompt in bank}) >= 10
    assert min(Counter(int(prompt.level) for prompt in bank)[band] for band in range(1, 6)) >= 10
    assert {prompt.kind for prompt in bank} == set(get_args(PromptKind)) - {"listen_repeat"}
    assert sum(prompt.kind == "picture" for prompt in bank) >= 8
    for prompt in bank:
        assert prompt.easier and prompt.follow_ups
        assert prompt.kind == "read_aloud" or (
            prompt.key_points and prompt.starter and prompt.sample
        )
    picture_digests = [
        {picture.digest for prompt in bank if prompt.use in uses for picture in prompt.pictures}
        for uses in (["test"], ["practice"])
    ]
    assert not picture_digests[0] & picture_digests[1]


def test_templates_use_high_frequency_words():
    template_text = " ".join(
        line for name in ("cards", "practice") for line in load_shipped_flow(name).lines.values()
    )
    words = tokenize(re.sub(r"{\w+}", "", template_text), load_english())
    assert {word for word in words if get_zipf_frequency(word, ENGLISH_CODE) < 4.2} <= {
        "viva", "microphone", "noisy", "practise",
    }  # fmt: skip


def test_load_flow_is_independent_of_encoding_and_newlines(tmp_path):
    flows = []
    for encoding, newline in (
        ("utf-8", "\n"),
        ("utf-8-sig", "\r\n"),
        ("utf-16", "\r\n"),
        ("cp1252", "\r\n"),
    ):
        (tmp_path / "f.yaml").write_text(FLOW_YAML, encoding, newline=newline)
        flows.append(load_flow(str(tmp_path / "f.yaml"), load_pack("en")))
    pasted_text = f"```yaml\n{FLOW_YAML}\n```".replace(" ", "\xa0")
    (tmp_path / "f.yaml").write_text(pasted_text, "utf-8")
    flows.append(load_flow(str(tmp_path / "f.yaml"), load_pack("en")))
    (tmp_path / "f.yaml").write_text(FLOW_YAML.replace("é", "e\u0301"), "utf-8")
    flows.append(load_flow(str(tmp_path / "f.yaml"), load_pack("en")))
    assert [prompt.topic for prompt in flows[0].prompts] == ["no", "café"]
    assert all(flow == flows[0] for flow in flows)


@pytest.mark.parametrize("prompt_id", ["HOME", "ｈｏｍｅ"])
def test_hint_names_the_id_that_differs_only_in_case_or_width(run_cli, tmp_path, prompt_id):
    (tmp_path / "f.yaml").write_text(FLOW_YAML.replace("id: home", f"id: {prompt_id}"), "utf-8")
    assert f"Did you mean {prompt_id}?" in run_cli("check", tmp_path / "f.yaml")[1]


def test_former_template_key_is_migrated(tmp_path):
    (tmp_path / "f.yaml").write_text(FLOW_YAML + "lines: {use_english: In English.}\n", "utf-8")
    flow = load_flow(str(tmp_path / "f.yaml"), load_pack("en"))
    assert flow.lines["wrong_language"] == "In English."
    assert "use_english" not in flow.lines


@pytest.mark.parametrize(
    ("old_text", "new_text", "expected_message", "expected_hint"),
    [
        ("level: 1.5", "level: nine", "level should be a valid number", "such as 2.5"),
        ("max_prompts", "max_promts", "max_promts is not a key", "Did you mean max_prompts?"),
        ("  max_prompts", "\tmax_prompts", "not valid YAML", "not tabs"),
        ("    text: Where", "\ttext: Where", "indented with a tab", "not tabs"),
        ("    text: Where", "  \ttext: Where", "indented with a tab", "not tabs"),
        ("text: Where", "text: Tell me: where", "not valid YAML", "quotes"),
        ("kind: question", "level: 3", "level is given twice", "Keep one"),
        ("kind: question", "kind: role_play", "needs role", "Add it"),
        ("kind: question", "passage: The sea.", "has no passage", "read_aloud"),
        ("kind: question", "pictures: [{file: a.png, title: A}]", "no picture a.png", "Put it at"),
        ("id: sea", "id: home", "already used", "its own id"),
        ("[home]", "[hom]", "no prompt has the id hom", "Did you mean home?"),
        ("stems: [home]", "banks: [mine]", "no bank mine", "beside the flow"),
        ("stems: [home]", "plan: [{kind: opinion}]", "no prompt of kind opinion", "Add such"),
        ("stems: [home]", "lines: {starter: Begin.}", "curly brackets", "{starter}"),
        ("stems: [home]", "stems: " + "[" * 50 + "]" * 50, "levels deep", "simpler"),
    ],
    ids=lambda value: value[:20],
)
def test_check_reports_line_message_and_hint(
    run_cli, tmp_path, old_text, new_text, expected_message, expected_hint
):
    (tmp_path / "f.yaml").write_text(FLOW_YAML.replace(old_text, new_text, 1), "utf-8")
    exit_code, output = run_cli("check", tmp_path / "f.yaml")
    expected_line = FLOW_YAML[: FLOW_YAML.index(old_text)].count("\n") + 1
    assert (exit_code, output.count("\n")) == (1, 1)
    assert output.startswith(f"{tmp_path / 'f.yaml'}:{expected_line}: ")
    assert expected_message in output and expected_hint in output


def test_check_reports_all_diagnostics_with_their_source_files(run_cli, tmp_path):
    (tmp_path / "bank.yaml").write_text(
        "format: 1\nprompts:\n  - id: x\n    text: Why?\n    level: 2\n"
    )
    (tmp_path / "f.yaml").write_text(
        FLOW_YAML.replace("1.5", "9") + "banks: [bank.yaml]\n", "utf-8"
    )
    exit_code, output = run_cli("check", tmp_path / "f.yaml", "cards")
    assert exit_code == 1
    assert [line.replace(f"{tmp_path}{os.sep}", "").split(": ")[0] for line in output.splitlines()] == [
        "bank.yaml:3", "f.yaml:9", "cards",
    ]  # fmt: skip


@pytest.mark.parametrize("mode", ["Practice", "PRACTICE.", "ｐｒａｃｔｉｃｅ"])
def test_keywords_are_read_as_people_type_them(tmp_path, mode):
    (tmp_path / "f.yaml").write_text(f"{FLOW_YAML}mode: {mode}\nleave_out: [Role play]\n", "utf-8")
    rules = load_flow(str(tmp_path / "f.yaml"), load_pack("en")).rules
    assert (rules.mode, rules.leave_out) == ("practice", ("role_play",))
