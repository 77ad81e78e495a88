"""Typed access to `app.state`, and the dependencies that inject its parts into routes."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, Protocol, cast

from fastapi import Depends, FastAPI, HTTPException, Query
from starlette.requests import HTTPConnection

from agent.engine.inference_engine import InferenceEngine
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.engine.tts.speech_cache import SpeechCache
from agent.school.admission import AdmissionService
from agent.school.assignments import AssignmentService
from agent.school.calibration.calibration_service import CalibrationService
from agent.school.results import ResultService
from agent.session.capacity_queue import CapacityQueue
from agent.session.session_registry import SessionRegistry
from agent.settings import Settings
from agent.storage.store import Store
from agent.web.services import Services
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.language_pack import LanguagePack


class AppState(Protocol):
    store: Store
    settings: Settings
    # The base URL that learners use.
    url: str
    # `None` until the models are loaded.
    services: Services | None


def get_app_state(app: FastAPI) -> AppState:
    return cast(AppState, app.state)


def get_store(connection: HTTPConnection) -> Store:
    return get_app_state(connection.app).store


def get_settings(connection: HTTPConnection) -> Settings:
    return get_app_state(connection.app).settings


def get_pack(connection: HTTPConnection) -> LanguagePack:
    return get_settings(connection).pack


def get_base_url(connection: HTTPConnection) -> str:
    return get_app_state(connection.app).url


def get_client_address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def inject_service(select: Callable[[Services], object], is_required: bool = True) -> Any:
    """Return a dependency on the part of `Services` that `select` returns.

    While the models load, it responds with 503 if `is_required`, and otherwise injects `None`.
    """

    async def get_service(connection: HTTPConnection) -> object:
        if (services := get_app_state(connection.app).services) is not None:
            return select(services)
        if is_required:
            raise HTTPException(503, "Viva is still loading its models.")
        return None

    return Depends(get_service)


# For a page that uses no service, but whose websocket does.
REQUIRE_LOADED_MODELS = inject_service(lambda _: None)

StoreDependency = Annotated[Store, Depends(get_store)]
SettingsDependency = Annotated[Settings, Depends(get_settings)]
PackDependency = Annotated[LanguagePack, Depends(get_pack)]
BaseUrl = Annotated[str, Depends(get_base_url)]
PageNumber = Annotated[int, Query(alias="page")]

EngineDependency = Annotated[InferenceEngine, inject_service(lambda services: services.engine)]
SpeechCacheDependency = Annotated[
    SpeechCache, inject_service(lambda services: services.engine.speech_cache)
]
FlowsDependency = Annotated[dict[str, Flow], inject_service(lambda services: services.flows)]
OptionalFlowsDependency = Annotated[
    dict[str, Flow] | None, inject_service(lambda services: services.flows, is_required=False)
]
SchedulerDependency = Annotated[
    ScoringScheduler, inject_service(lambda services: services.scheduler)
]
AssignmentsDependency = Annotated[
    AssignmentService, inject_service(lambda services: services.assignments)
]
AdmissionDependency = Annotated[
    AdmissionService, inject_service(lambda services: services.admission)
]
ResultsDependency = Annotated[ResultService, inject_service(lambda services: services.results)]
CalibrationDependency = Annotated[
    CalibrationService, inject_service(lambda services: services.calibration)
]
CapacityQueueDependency = Annotated[
    CapacityQueue, inject_service(lambda services: services.capacity_queue)
]
SessionRegistryDependency = Annotated[
    SessionRegistry, inject_service(lambda services: services.session_registry)
]
UploadSlotsDependency = Annotated[
    asyncio.Semaphore, inject_service(lambda services: services.upload_slots)
]
