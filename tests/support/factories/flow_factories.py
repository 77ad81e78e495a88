"""Builds flows from the shipped prompt bank."""

import json
import re
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

from dialogue_flows.authoring.flow_loader import load_flow, read_flow
from dialogue_flows.authoring.flow_schema import PlanStep
from dialogue_flows.interview.turn_history import LearnerResponse, Setup
from dialogue_flows.language_pack import load_pack
from dialogue_flows.psychometrics.simulation import simulate_interview
from dialogue_flows.yaml_document import YamlDocument

EXAM_PROMPTS = [
    {"id": f"p{index}", "text": f"Question {index}?", "level": 2, "topic": "t", "prepare_s": 60}
    for index in range(12)
]
SENTENCES = (
    "The bus is red.",
    "My uncle bought a yellow boat.",
    "They went to the beach because it was warm.",
    "If we had left a bit earlier, we would have seen the sunrise.",
)
EXAM_PLAN = [{"prompt": prompt["id"]} for prompt in EXAM_PROMPTS]


@cache
def load_shipped_flow(name):
    return load_flow(name, load_pack("en"))


def get_shipped_prompt(prompt_id):
    return next(
        prompt
        for flow_name in ("placement", "practice")
        for prompt in load_shipped_flow(flow_name).prompts
        if prompt.id == prompt_id
    )


def create_planned_flow(*prompt_ids, mode="test"):
    """Return a flow that asks the prompts with `prompt_ids` in order."""
    flow = load_shipped_flow("placement")
    plan = tuple(PlanStep(prompt=prompt_id) for prompt_id in prompt_ids)
    rules = flow.rules.model_copy(update={"plan": plan, "stems": (), "mode": mode})
    return replace(flow, rules=rules, prompts=tuple(map(get_shipped_prompt, prompt_ids)))


def create_sentence_flow(*sentences, language="en", **keys):
    """Return a flow whose own prompts are `sentences`, at rising levels, with the top-level `keys`."""
    prompts = [
        {"id": f"s{index}", "kind": "listen_repeat", "topic": "t", "level": index, "text": text}
        for index, text in enumerate(sentences, 1)
    ]
    source = json.dumps({"format": 1, "title": "Sentences", "prompts": prompts, **keys})
    return read_flow(YamlDocument(Path("sentences.yaml"), source.encode()), load_pack(language))


def write_short_placement_flow(directory, prompt_count=2):
    """Write the placement flow with no sentence to repeat, stopping after `prompt_count` prompts."""
    source = load_pack("en").flows["placement"].read_text("utf-8")
    source = re.sub(r"(?m)^listen_repeat:.*\n", "", source)
    path = directory / "short.yaml"
    path.write_text(re.sub(r"(m.._prompts): \d+", rf"\1: {prompt_count}", source), "utf-8")
    return path


def create_exam_source(**keys):
    """Return the source of a flow with `EXAM_PROMPTS` and the top-level `keys`."""
    return json.dumps({"format": 1, "title": "Exam", "prompts": EXAM_PROMPTS, **keys})


def build_exam_flow(**keys):
    document = YamlDocument(Path("exam.yaml"), create_exam_source(**keys).encode())
    return read_flow(document, load_pack("en"))


def simulate_exam(flow, turn_duration_s=75):
    """Return the turns of a learner who answers each prompt adequately in `turn_duration_s`."""
    elapsed_times_s = count(turn_duration_s, turn_duration_s)

    def create_response(ask):
        elapsed_s = next(elapsed_times_s)
        return LearnerResponse(kind="answer", words=45, task_score=80, elapsed_s=elapsed_s)

    return simulate_interview(flow, Setup(seed=0), create_response)
