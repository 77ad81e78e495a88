"""`viva interview`."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from itertools import cycle
from pathlib import Path

from agent.cli.console import print_json, print_result, stderr_console, stdout_console
from agent.protocol.client import ClientEvent, InterviewOutcome, TurnCompleted, run_interview
from agent.protocol.messages import LoadingModels, Queued, Started
from asr_adapters.arrays import Floats
from asr_adapters.audio import codec
from asr_adapters.audio.codec import AudioError
from dialogue_flows.contracts import format_cefr_label


def run_recorded_interview(
    recordings: Sequence[Path], url: str, as_json: bool, **start_options: str | None
) -> None:
    answers = cycle([_decode_recording(path) for path in recordings])
    events = run_interview(
        url,
        lambda _question: next(answers),
        is_real_time=True,
        get_repetition=None,
        **start_options,
    )
    asyncio.run(
        print_events(events, lambda turn: str(recordings[(turn - 1) % len(recordings)]), as_json)
    )


def _decode_recording(path: Path) -> Floats:
    try:
        return codec.decode_audio(path)
    except AudioError as error:
        raise AudioError(f"{path}: {error}") from error


async def print_events(
    events: AsyncIterator[ClientEvent], get_source: Callable[[int], str], as_json: bool
) -> str:
    """Print `events`, and return the report's URL. `get_source` names a turn's audio source."""
    report_url = ""
    while True:
        with stderr_console.status("Interviewing…", spinner="line"):
            event = await anext(events, None)
        if event is None:
            return report_url
        if isinstance(event, str):
            stderr_console.print(f"Viva: {event}", style="dim")
        elif isinstance(event, Queued):
            stderr_console.print(
                f"The server is full. You are number {event.position} in the queue."
            )
        elif isinstance(event, LoadingModels):
            stderr_console.print(
                "The server is still downloading a model that this interview needs."
            )
        elif isinstance(event, Started):
            stderr_console.print(
                f"Your code is {event.code}. Keep it secret: on the Profile page it opens this "
                "interview's profile, which you can then name, export or erase."
            )
        elif isinstance(event, TurnCompleted):
            _print_turn(event, get_source(event.scored.turn), as_json)
        else:
            _print_outcome(event, as_json)
            report_url = event.report_url


def _print_turn(event: TurnCompleted, source: str, as_json: bool) -> None:
    turn = event.scored
    if not as_json:
        print_result(
            f"{turn.turn}. [{format_cefr_label(turn.prompt_level)}] {turn.prompt}", turn.result
        )
        return
    print_json(
        {
            "source": source,
            **turn.model_dump(exclude={"type", "turn", "result"}),
            "reply_gap_s": event.reply_gap_s and round(event.reply_gap_s, 3),
            **turn.result.model_dump(),
        }
    )


def _print_outcome(outcome: InterviewOutcome, as_json: bool) -> None:
    feedback = " ".join(point.text for point in outcome.feedback)
    if as_json:
        summary = outcome.result.model_dump(
            include={"status", "reason", "level", "scores", "reasons", "explanations"}
        )
        print_json({**summary, "feedback": feedback, "report_url": outcome.report_url})
    else:
        print_result("Whole interview", outcome.result, show_transcript=False)
        stdout_console.print(f"{feedback}\n")
        stdout_console.print(f"Report: {outcome.report_url}", soft_wrap=True)
