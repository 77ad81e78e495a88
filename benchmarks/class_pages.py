"""Times class pages and exports for 30 to 3,000 learners, each with 10 synthetic interviews."""

import argparse
import gc
import json
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from sqlalchemy import insert, select

from agent.engine.inference_engine import InferenceEngine
from agent.engine.inference_pool import InferencePool
from agent.engine.tts.speech_cache import SpeechCache
from agent.schemas.school_records import Assignment, Learner
from agent.settings import Settings
from agent.storage.interview_tables import InterviewRow, TurnRow, generate_id
from agent.storage.school_tables import AttemptSummaryRow
from agent.storage.store import Store
from agent.web.app import create_app
from agent.web.dependencies import get_app_state
from agent.web.services import create_services
from dialogue_flows.language_pack import load_pack
from scorers.backends.acoustic_only import AcousticOnlyBackend
from scorers.schemas.feature_catalog import FEATURES
from scorers.scorer import Scorer
from tests.support.factories.flow_factories import load_shipped_flow
from tests.support.factories.school_factories import SchoolFactory
from tests.support.fakes import FakeSynthesizer

INTERVIEWS_PER_LEARNER = 10
TURNS_PER_INTERVIEW = 2


def insert_attempts(
    school: SchoolFactory, learners: Sequence[Learner], assignments: Sequence[Assignment]
) -> str:
    """Store one attempt, and copy it five times per learner to both `assignments`. Return its ID."""
    template_id: str = school.create_attempt(learners[0], assignments[0])
    features = dict.fromkeys(FEATURES, 0.5)
    with school.store.engine.begin() as connection:
        interview, turn, summary = (
            dict(connection.execute(select(table.__table__)).mappings().one())
            for table in (InterviewRow, TurnRow, AttemptSummaryRow)
        )
        interview["result"]["features"] = features
        summary["features"] = features
        for learner_index, learner in enumerate(learners):
            key_rows = [
                {
                    "learner_id": learner.id,
                    "assignment_id": assignments[index % 2].id,
                    "id": generate_id(),
                }
                for index in range(INTERVIEWS_PER_LEARNER)
            ]
            connection.execute(insert(InterviewRow), [interview | keys for keys in key_rows])
            connection.execute(
                insert(TurnRow),
                [
                    turn | {"interview_id": keys["id"], "number": index + 1}
                    for keys in key_rows
                    for index in range(TURNS_PER_INTERVIEW)
                ],
            )
            level = {"level": 1 + learner_index % 35 / 10}
            connection.execute(
                insert(AttemptSummaryRow),
                [summary | level | {"interview_id": keys.pop("id"), **keys} for keys in key_rows],
            )
    return template_id


def create_school(data_directory: Path, pool: InferencePool) -> SchoolFactory:
    store = Store(data_directory)
    app = create_app(store, Settings())
    flows = {"placement": load_shipped_flow("placement")}
    pack = load_pack("en")
    scorer = Scorer(AcousticOnlyBackend(pack.language))
    speech_cache = SpeechCache(FakeSynthesizer(), pool, data_directory)
    engine = InferenceEngine(pack, scorer, speech_cache, lambda: None)
    get_app_state(app).services = create_services(store, engine, pool, flows)
    return SchoolFactory(app)


def measure_pages(learner_count: int) -> None:
    with tempfile.TemporaryDirectory() as data_directory, closing(InferencePool()) as pool:
        school = create_school(Path(data_directory), pool)
        teacher = school.create_staff("teacher")
        class_id, learners = school.create_class(
            teacher, *(f"Learner {index}" for index in range(learner_count))
        )
        cuts = [{"name": "Upper", "from_level": 3}]
        assignments = [school.create_assignment(teacher, class_id, cuts=cuts) for _ in range(2)]
        attempt_id = insert_attempts(school, learners, assignments)
        assignment_url = f"/school/assignments/{assignments[0].id}"
        urls = {
            "class": f"/school/classes/{class_id}",
            "codes": f"/school/classes/{class_id}/codes",
            "results": assignment_url,
            "live": f"{assignment_url}/live",
            "attempt": f"/school/attempts/{attempt_id}",
            "learner": f"/school/learners/{learners[0].id}",
            "csv": f"{assignment_url}/results.csv",
            "xlsx": f"{assignment_url}/results.xlsx",
            "api": f"/api/assignments/{assignments[0].id}/results",
            "archive": f"{assignment_url}/archive.zip",
        }
        median_latencies_ms = {}
        gc.freeze()  # The server also calls this after startup.
        with school.create_client(teacher) as client:
            for name, url in urls.items():
                latencies_s = []
                for _ in range(1 if name == "archive" else 7):
                    start_s = time.perf_counter()
                    assert client.get(url).status_code == 200
                    latencies_s.append(time.perf_counter() - start_s)
                median_latencies_ms[name] = round(1000 * statistics.median(latencies_s))
        print(f"{learner_count} learners, median ms: {json.dumps(median_latencies_ms)}", flush=True)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for learner_count in (30, 300, 3000):
        measure_pages(learner_count)


if __name__ == "__main__":
    main()
