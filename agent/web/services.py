"""Wires the objects that need loaded models. Each receives only the collaborators that it uses."""

import asyncio
from dataclasses import dataclass, field

from agent.engine.inference_engine import InferenceEngine
from agent.engine.inference_pool import InferencePool
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.school.admission import AdmissionService
from agent.school.assignments import AssignmentService
from agent.school.calibration.calibration_service import CalibrationService
from agent.school.results import ResultService, backfill_drills
from agent.session.capacity_queue import CapacityQueue
from agent.session.connection_handler import ConnectionHandler
from agent.session.session_registry import SessionRegistry
from agent.storage.store import Store
from dialogue_flows.authoring.flow_schema import Flow


@dataclass(frozen=True)
class Services:
    """The composition root. Only startup code and route dependencies read it."""

    engine: InferenceEngine
    flows: dict[str, Flow]
    scheduler: ScoringScheduler
    assignments: AssignmentService
    admission: AdmissionService
    results: ResultService
    capacity_queue: CapacityQueue
    session_registry: SessionRegistry
    connection_handler: ConnectionHandler
    calibration: CalibrationService
    # A decoded upload can take 500 MB, so the others wait on disk.
    upload_slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(2))


def create_services(
    store: Store,
    engine: InferenceEngine,
    pool: InferencePool,
    flows: dict[str, Flow],
    capacity: int | None = None,
) -> Services:
    backfill_drills(store)
    scheduler = ScoringScheduler(pool)
    assignments = AssignmentService(store, engine, flows)
    admission = AdmissionService(store, engine, flows, assignments)
    results = ResultService(store, engine, scheduler, assignments)
    capacity_queue = CapacityQueue(capacity)
    registry = SessionRegistry(store.sessions)
    handler = ConnectionHandler(
        store, engine, scheduler, assignments, admission, results, capacity_queue, registry
    )
    return Services(
        engine,
        flows,
        scheduler,
        assignments,
        admission,
        results,
        capacity_queue,
        registry,
        handler,
        CalibrationService(store, engine),
    )
