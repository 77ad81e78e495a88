"""The pages of the reading tutor and of drills."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Request, Response

from agent.clock import get_today
from agent.schemas.feedback_records import Drill
from agent.schemas.school_records import Learner
from agent.school.authorization import authorize_text_edit, require_found
from agent.school.learners.learner_progress import LearnerProgress
from agent.school.learners.reading_practice import (
    is_audio_stored,
    list_assigned_texts,
    list_class_texts,
    validate_text,
)
from agent.session.reading_runner import Lesson
from agent.storage.store import Store
from agent.web.dependencies import (
    REQUIRE_LOADED_MODELS,
    EngineDependency,
    PackDependency,
    StoreDependency,
    get_settings,
)
from agent.web.learner_auth import (
    OptionalLearner,
    RequiredLearner,
    resume_session,
    set_session_cookie,
    sign_in_learner,
)
from agent.web.lessons import create_text_lesson, find_lesson, find_pair_lesson, find_text
from agent.web.responses import create_redirect, render_page
from asr_adapters.errors import UserError
from dialogue_flows.language_pack import LanguagePack

router = APIRouter()


def _render_texts(
    store: Store,
    pack: LanguagePack,
    learner: Learner | None,
    error: str = "",
    submitted_text: str = "",
) -> Response:
    class_id = learner.class_id if learner else None
    assigned_texts = list_assigned_texts(store, pack, class_id)
    class_texts = list_class_texts(store, pack, class_id)
    own_texts = store.practice.list_texts(learner_id=learner.id) if learner else []
    records = store.readings.list_for_learner(learner.id) if learner else []
    return render_page(
        "learner/texts.html",
        400 if error else 200,
        assigned_texts=assigned_texts,
        texts=[text for text in (*class_texts, *own_texts) if text not in assigned_texts],
        own_texts=own_texts,
        progress=LearnerProgress([], [], records),
        error=error,
        submitted_text=submitted_text,
        pack=pack,
    )


@router.get("/read")
def show_texts(store: StoreDependency, pack: PackDependency, learner: OptionalLearner) -> Response:
    return _render_texts(store, pack, learner)


@router.post("/read")
def add_text(
    request: Request,
    store: StoreDependency,
    pack: PackDependency,
    learner: RequiredLearner,
    title: Annotated[str, Form(max_length=200)] = "",
    text: Annotated[str, Form()] = "",
) -> Response:
    try:
        text_id = store.practice.add_text(*validate_text(title, text), learner_id=learner.id)
        response = create_redirect(f"/read/{text_id}")
    except UserError as error:
        response = _render_texts(store, pack, learner, str(error), text)
    return sign_in_learner(request, response, learner)


@router.get("/read/{text_id}/edit")
def show_own_text(
    store: StoreDependency, pack: PackDependency, learner: OptionalLearner, text_id: str
) -> Response:
    text = authorize_text_edit(store, require_found(learner), text_id)
    return render_page("learner/text.html", text=text, pack=pack)


@router.post("/read/{text_id}/edit")
def update_own_text(
    store: StoreDependency,
    learner: OptionalLearner,
    text_id: str,
    title: Annotated[str, Form(max_length=200)] = "",
    text: Annotated[str, Form()] = "",
) -> Response:
    authorize_text_edit(store, require_found(learner), text_id)
    store.practice.update_text(text_id, *validate_text(title, text))
    return create_redirect("/read")


@router.post("/read/{text_id}/delete")
def delete_own_text(store: StoreDependency, learner: OptionalLearner, text_id: str) -> Response:
    store.practice.delete_text(authorize_text_edit(store, require_found(learner), text_id).id)
    return create_redirect("/read")


def _render_lesson(
    request: Request, learner: Learner | None, title: str, lesson: Lesson
) -> Response:
    session = resume_session(request, learner)
    response = render_page(
        "learner/reading.html",
        page_learner_id=session.learner_id,
        title=title,
        lesson=lesson,
        is_audio_stored=is_audio_stored(learner) and not lesson.drills,
        has_teacher=bool(learner and learner.class_id),
        settings=get_settings(request),
    )
    return set_session_cookie(request, response, session)


@router.get("/read/{text_id}")
def show_text(
    request: Request, engine: EngineDependency, learner: OptionalLearner, text_id: str
) -> Response:
    text = require_found(find_text(request, learner, text_id))
    lesson = create_text_lesson(text, engine.pack.language)
    return _render_lesson(request, learner, text.title, lesson)


@router.post("/drills")
def add_drill(
    request: Request,
    store: StoreDependency,
    learner: RequiredLearner,
    drill: Annotated[Drill, Form()],
) -> Response:
    (drill_id,) = store.practice.add_drills(learner.id, [drill], get_today(), is_recurrence=False)
    return sign_in_learner(request, create_redirect(f"/drills?drill={drill_id}"), learner)


@router.get("/drills", dependencies=[REQUIRE_LOADED_MODELS])
def show_drills(
    request: Request, learner: OptionalLearner, drill: Annotated[list[str], Query()]
) -> Response:
    lesson = require_found(find_lesson(request, learner, "", drill))
    return _render_lesson(request, learner, "Say it again", lesson)


@router.get("/pairs/{contrast_id}/say", dependencies=[REQUIRE_LOADED_MODELS])
def show_pair_drills(
    request: Request, pack: PackDependency, learner: OptionalLearner, contrast_id: str
) -> Response:
    lesson = require_found(find_pair_lesson(pack, contrast_id))
    return _render_lesson(request, learner, "Say the difference", lesson)
