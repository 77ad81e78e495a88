"""Crash test: sends SIGKILL to the server at random times while clients run interviews continuously.

After each kill, all acknowledged data must be stored. At the end, every answer must be stored once.
"""

import argparse
import asyncio
import random
import tempfile
from pathlib import Path

import numpy as np

from agent.protocol import client
from agent.protocol.client import InterviewError
from agent.storage.store import Store
from benchmarks.rig import AnswerGenerator, start_server, write_placement_flow
from tests.support.crash_recovery import RecordingClient


async def run_crash_test(
    generator: AnswerGenerator, directory: Path, kill_count: int, learner_count: int
) -> None:
    options = "--data-dir", directory, "--flow", write_placement_flow(directory, 2), "--llm", "none"
    server = start_server("--port", 0, *options)
    url = server.url
    store = Store(directory)
    rng = random.Random(0)
    recorders: list[RecordingClient] = []
    is_stopping = False

    async def run_learner(learner_index: int) -> None:
        while not is_stopping:
            # Without leading silence, the answer's start could be classified as the question's echo.
            answers = [
                np.pad(
                    generator.create_answer(len(recorders), duration_s, start_index=duration_s),
                    (10_000, 0),
                )
                for duration_s in (3, 7, 4)
            ]
            code = store.learners.create_learner().code
            recorder = RecordingClient(url, answers, code, paced=learner_index % 2 == 0)
            recorders.append(recorder)
            # A client does not retry until the server has responded once, so retry here.
            while not recorder.outcome:
                try:
                    await recorder.run_interview()
                except InterviewError:
                    if recorder.session.start.resume:
                        raise
                    await asyncio.sleep(0.5)

    learner_tasks = asyncio.gather(*map(run_learner, range(learner_count)))
    try:
        for _ in range(kill_count):
            await asyncio.wait([learner_tasks], timeout=rng.uniform(0.3, 5))
            assert not learner_tasks.done(), learner_tasks.exception()
            server.process.kill()
            await asyncio.to_thread(server.process.wait)
            for recorder in recorders:
                recorder.assert_acknowledged_stored(store)
            server = await asyncio.to_thread(
                start_server, "--port", url.rpartition(":")[2], *options
            )
        is_stopping = True
        await learner_tasks
    finally:
        server.process.kill()
    answer_count = sum(recorder.assert_interview_stored(store) for recorder in recorders)
    interviews = map(store.get_interview, store.list_interview_ids())
    assert sum(bool(interview and interview.turns) for interview in interviews) == len(recorders)
    print(
        f"{kill_count} kills: {len(recorders)} interviews and {answer_count} answers, "
        "none lost, doubled or changed"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speechocean", type=Path)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--learners", type=int, default=6)
    arguments = parser.parse_args()
    # The server is down most of the time, so one turn can take minutes.
    client.RESUME_TIMEOUT_S = 3600
    with tempfile.TemporaryDirectory() as directory:
        asyncio.run(
            run_crash_test(
                AnswerGenerator(arguments.speechocean),
                Path(directory),
                arguments.kills,
                arguments.learners,
            )
        )


if __name__ == "__main__":
    main()
