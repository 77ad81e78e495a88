"""Builds the card that is displayed with a question."""

from collections.abc import Sequence
from itertools import pairwise

from agent.protocol import messages
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.repair_policy import can_help
from dialogue_flows.interview.turn_history import AskAction, Turn, group_into_tasks


def build_card(
    flow: Flow, ask: AskAction, turns: Sequence[Turn], has_captions: bool
) -> messages.Card:
    prompt = ask.prompt
    tasks = group_into_tasks(turns)
    is_new_task = not tasks or tasks[-1].prompt.id != prompt.id
    pictures = prompt.pictures
    if flow.rules.keeps_card and not pictures:
        previous_pictures = (task.prompt.pictures for task in reversed(tasks))
        pictures = next(filter(None, previous_pictures), ())
    points = []
    if prompt.role:
        matched_indexes = set() if is_new_task else tasks[-1].matched
        points = [
            messages.CardPoint(text=move.goal, done=index in matched_indexes)
            for index, move in enumerate(prompt.role.moves)
            if move.goal
        ]
    elif prompt.kind == "long_turn" and ask.part == "prompt":
        points = [messages.CardPoint(text=text) for text in prompt.key_points]
    question = ask.lines[-1].text if ask.manner == "easier" else ask.question
    if ask.is_repetition and ask.manner != "confirm":
        question = flow.lines.get("sentence_card", "")
    elif ask.is_repetition:
        question = ask.lines[-1].text
    # Consecutive sentences are numbered as one task.
    prompts = [task.prompt for task in tasks] + [prompt] * is_new_task
    continuation_count = sum(
        previous.is_repetition and current.is_repetition for previous, current in pairwise(prompts)
    )
    shows_passage = prompt.kind in {"read_summary", "read_aloud"} and ask.part == "prompt"
    return messages.Card(
        task=len(prompts) - continuation_count,
        kind=prompt.kind,
        question=question if has_captions else "",
        pictures=[
            messages.CardPicture(url=f"/pictures/{picture.digest}", title=picture.title)
            for picture in pictures
        ],
        passage=prompt.passage if shows_passage else "",
        points=points,
        prepare_s=ask.prepare_s * flow.limits.patience,
        help=ask.help,
        offers_help=can_help(flow, ask),
        offers_repeat=flow.is_practice or not ask.is_repetition,
    )
