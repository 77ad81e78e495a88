"""Load test: a whole class takes the shipped placement flow as an assignment, in real time."""

import argparse
import asyncio
import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path

import httpx

from agent.protocol.client import InterviewOutcome, TurnCompleted, run_interview
from agent.protocol.messages import Queued
from agent.schemas.school_records import Learner, RosterEntry
from agent.school.rosters.enrollment import enroll_learners
from agent.storage.store import Store
from asr_adapters.arrays import Floats
from benchmarks.live import CONCURRENT_ANSWER_DURATIONS_S, prepend_silence
from benchmarks.rig import (
    AnswerGenerator,
    ServerProcess,
    create_staff_token,
    run_server,
    summarize_latencies,
)


async def run_class(
    server: ServerProcess,
    generator: AnswerGenerator,
    learners: Sequence[Learner],
    assignment_id: str,
) -> list[int]:
    """Start one of `learners` per second. Return the number of answers that each one gave."""
    start_s = time.monotonic()
    reply_gaps_s = []
    queue_times_s: dict[int, float] = {}
    outcomes = []
    rss_samples_mb = []

    async def run_learner(learner_index: int, learner: Learner) -> int:
        turn_counter = count()
        was_queued = False

        def create_answer(_: str) -> Floats:
            turn_index = next(turn_counter)
            duration_s = CONCURRENT_ANSWER_DURATIONS_S[
                (learner_index + turn_index) % len(CONCURRENT_ANSWER_DURATIONS_S)
            ]
            return prepend_silence(
                generator.create_answer(learner_index, duration_s, 5 * turn_index)
            )

        await asyncio.sleep(learner_index)
        async for event in run_interview(
            server.url, create_answer, code=learner.code, assignment=assignment_id
        ):
            was_queued |= isinstance(event, Queued)
            if isinstance(event, str) and was_queued:
                queue_times_s.setdefault(learner_index, time.monotonic() - start_s - learner_index)
            if isinstance(event, TurnCompleted) and event.reply_gap_s is not None:
                reply_gaps_s.append(event.reply_gap_s)
            if isinstance(event, InterviewOutcome):
                outcomes.append(event)
            rss_samples_mb.append(server.read_rss_mb())
        return next(turn_counter)

    initial_rss_mb = server.read_rss_mb()
    answer_counts = await asyncio.gather(
        *(run_learner(index, learner) for index, learner in enumerate(learners))
    )
    print(f"All finished after {(time.monotonic() - start_s) / 60:.1f} minutes")
    max_queue_time_s = max(queue_times_s.values(), default=0)
    print(f"{len(queue_times_s)} queued, for at most {max_queue_time_s / 60:.1f} minutes")
    print("Reply gap:", summarize_latencies(reply_gaps_s))
    print(
        "Last answer to all the feedback:",
        summarize_latencies([outcome.latencies_s["all"] for outcome in outcomes]),
    )
    print(f"Resident MB: {initial_rss_mb:.0f} before, at most {max(rss_samples_mb):.0f}")
    return answer_counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speechocean", type=Path)
    parser.add_argument("--learners", type=int, default=30)
    arguments = parser.parse_args()
    with run_server() as (server, data_directory):
        store = Store(data_directory)
        teacher_id, token = create_staff_token(store)
        class_id = store.classes.add("Class", teacher_id)
        enroll_learners(
            store,
            class_id,
            [RosterEntry(f"Learner {index}", "") for index in range(arguments.learners)],
        )
        headers = {"Authorization": f"Bearer {token}"}
        client = httpx.Client(base_url=f"{server.url}/api", headers=headers, trust_env=False)
        terms = {"title": "Oral", "flow": "placement"}
        assignment_id = client.post(f"classes/{class_id}/assignments", json=terms).json()["id"]
        learners = store.learners.list_for_class(class_id)
        answer_counts = asyncio.run(
            run_class(server, AnswerGenerator(arguments.speechocean), learners, assignment_id)
        )
        results = client.get(f"assignments/{assignment_id}/results").json()
        interviews = [
            store.get_interview(*store.list_interview_ids(learner_id=learner.id))
            for learner in learners
        ]
        complete_count = sum(
            interview is not None
            and len(interview.turns) == answer_count
            and bool(interview.feedback)
            and not interview.failed_turns
            and interview.is_complete
            for interview, answer_count in zip(interviews, answer_counts, strict=True)
        )
        print(
            f"{len(results)} listed; {complete_count} with every answer and feedback; "
            f"{sum(answer_counts)} answers"
        )
        stored_bytes = sum(path.stat().st_size for path in data_directory.rglob("*.*"))
        print(f"Stored: {stored_bytes / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
