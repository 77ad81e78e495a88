"""`viva chat`: a typed interview on standard input and output, with no server."""

import asyncio
import secrets
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial

from agent.cli.console import print_json, stderr_console, stdout_console
from agent.dialogue.task_cards import build_card
from agent.dialogue.text_interview import MAX_LINE_CHARACTERS, ChatMove, TextInterview, TypedTurn
from agent.engine.dialogue_models import DialogueModels
from agent.engine.factory import build_scorer, load_chat_model, load_flows
from agent.engine.inference_pool import InferencePool
from agent.engine.llm.shared_model import SharedChatModel
from agent.feedback.grammar import explain_correction, group_corrections
from agent.protocol.messages import Card
from agent.schemas.coaching_records import Coaching
from agent.school.repetition_results import format_kept_words
from agent.settings import Settings
from asr_adapters.errors import MachineError, UserError
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import Level
from dialogue_flows.interview.turn_history import Setup, group_into_tasks
from scorers.schemas.results import Correction


def run_chat(settings: Settings, topic: str | None, seed: int | None, as_json: bool) -> None:
    (flow,) = load_flows(settings).values()
    if topic and topic not in flow.topics:
        raise UserError(f"{flow.name} has no topic {topic}. It has: {', '.join(flow.topics)}.")
    setup = Setup(seed=secrets.randbits(31) if seed is None else seed, topic=topic)
    # Only the English backend has models for text that the others lack.
    scorer = build_scorer(settings, needs_audio=settings.pack.language.is_fitted)
    models = DialogueModels(settings.pack, scorer, has_words=True)
    with closing(InferencePool()) as pool, asyncio.Runner() as runner:
        # A test needs the language model only for its feedback.
        model = _load_model(settings, models) if flow.is_practice else None
        interview = TextInterview(models, pool, flow, setup)
        print_move = (
            partial(_print_json_move, flow, interview.turns)
            if as_json
            else partial(_print_text_move, flow, interview.turns)
        )
        move = interview.opening
        while not move.result:
            print_move(move, Coaching())
            if move.ask and (line := sys.stdin.readline(MAX_LINE_CHARACTERS + 2)):
                move = runner.run(interview.respond(line.rstrip("\r\n")))
            else:
                move = runner.run(interview.finish())
        if move.result.is_measured and not flow.is_practice:
            model = _load_model(settings, models)
        print_move(move, interview.generate_coaching(move.result, model))


def _load_model(settings: Settings, models: DialogueModels) -> SharedChatModel | None:
    try:
        return load_chat_model(settings, None, models)
    except MachineError as error:
        stderr_console.print(
            f"{error}\nFollow-ups will come from the bank, and feedback will use plain wording."
        )
        return None


def _print_json_move(
    flow: Flow, turns: Sequence[TypedTurn], move: ChatMove, coaching: Coaching
) -> None:
    ask = move.ask
    record: dict[str, object] = {
        "utterance": move.utterance,
        "question": ask.question if ask else None,
        "prompt_id": ask.prompt.id if ask else None,
        "intent": move.intent,
        "finished": move.result is not None,
    }
    if ask and (card_lines := _describe_card(build_card(flow, ask, turns, has_captions=True))):
        record["card"] = card_lines
    if move.result:
        record |= move.result.model_dump(include={"level", "scores", "reasons"})
        record["corrections"] = [
            _dump_correction(correction, move.result.level)
            for correction in move.result.corrections
        ]
        record["sentences"] = [item for turn in turns for item in turn.result.sentences]
        record["repetitions"] = [_dump_repetition(turn) for turn in _list_repetitions(turns)]
        record["feedback"] = move.feedback
        record |= coaching.model_dump()
    print_json(record)


def _list_repetitions(turns: Sequence[TypedTurn]) -> list[TypedTurn]:
    """Return the turns in which a sentence was attempted or given up."""
    tasks = group_into_tasks(turns)
    last_turns = (task.turns[-1] for task in tasks if task.is_completed)
    return [turn for turn in last_turns if isinstance(turn, TypedTurn) and turn.ask.is_repetition]


def _dump_repetition(turn: TypedTurn) -> dict[str, object]:
    return {
        "prompt_id": turn.ask.prompt.id,
        "sentence": turn.ask.question,
        "said": turn.result.transcript,
        "score": turn.result.scores["task"] or 0,
        "kept": [word.text for word in turn.result.words if not word.miscue],
    }


def _dump_correction(correction: Correction, level: Level | None) -> dict[str, object]:
    explanation = explain_correction(correction, level)
    return correction.model_dump() | {
        "rule": explanation.rule,
        "reason": explanation.reason,
        "example": explanation.example,
    }


def _print_text_move(
    flow: Flow, turns: Sequence[TypedTurn], move: ChatMove, coaching: Coaching
) -> None:
    lines = [f"Viva: {move.utterance}"]
    if move.ask:
        card = build_card(flow, move.ask, turns, has_captions=True)
        lines += (f"  [{item}]" for item in _describe_card(card))
    if result := move.result:
        scores = (f"{name} {score}" for name, score in result.scores.items() if score is not None)
        lines += ["", f"Level: {result.level.cefr if result.level else 'none'}", ", ".join(scores)]
        for group in group_corrections(enumerate(result.corrections), result.level):
            lines += (
                f"“{item.correction.said}” → “{item.correction.better}”: {item.explanation.reason}"
                for item in group.items
            )
            lines.append(f"  Another example: {group.explanation.example}")
        for sentence in (item for turn in turns for item in turn.result.sentences):
            said = " ".join(word.text for word in sentence.words)
            if sentence.picture_shows:
                lines.append(f"“{said}” The picture shows this: “{sentence.picture_shows}”")
            elif sentence.better:
                lines.append(f"“{said}” → “{sentence.better}”")
        for turn in _list_repetitions(turns):
            marked_sentence = format_kept_words(turn.result) or f"[{turn.ask.question}]"
            lines.append(f"Repeated {turn.result.scores['task'] or 0}%: {marked_sentence}")
        lines += (point.point for point in move.feedback)
        lines += (f"\n{paragraph}" for paragraph in coaching.summary)
        for answer in coaching.better_answers:
            lines += ["", f"You said: {answer.original}", f"Say it better: {answer.better}"]
    stdout_console.print("\n".join(lines), soft_wrap=True, markup=False, highlight=False)


def _describe_card(card: Card) -> list[str]:
    items = [f"Picture: {picture.title}" for picture in card.pictures]
    items += filter(None, (card.passage, *(point.text for point in card.points if not point.done)))
    return items
