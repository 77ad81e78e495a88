"""A running record's pages for its learner and its teachers, with its audio and mark changes."""

from typing import Annotated

from fastapi import APIRouter, Depends, Form, Request, Response

from agent.schemas.reading_records import MAX_SAID_LENGTH, RunningRecord, TeacherMark
from agent.school.authorization import Principal, authorize_record, require_found
from agent.school.learners.running_records import (
    EXTRA_WORD_MARKS,
    TEXT_WORD_MARKS,
    change_mark,
    get_record_title,
    select_trend_records,
)
from agent.storage.school_tables import StaffRow
from agent.storage.store import Store
from agent.web.dependencies import PackDependency, SpeechCacheDependency, StoreDependency
from agent.web.learner_auth import find_learner
from agent.web.responses import (
    create_redirect,
    create_wav_response,
    create_word_response,
    render_page,
)
from agent.web.staff_auth import AuthorizedRecord, Teacher, find_signed_in_staff
from asr_adapters.errors import UserError
from dialogue_flows.language_pack import LanguagePack

router = APIRouter()


def _get_readable_record(request: Request, store: StoreDependency, record_id: str) -> RunningRecord:
    principal = Principal(find_signed_in_staff(request), find_learner(request))
    return authorize_record(store, principal, record_id)


ReadableRecord = Annotated[RunningRecord, Depends(_get_readable_record)]


def _render_record(
    template: str,
    status: int,
    store: Store,
    pack: LanguagePack,
    record: RunningRecord,
    **context: object,
) -> Response:
    records = store.readings.list_for_learner(record.learner_id)
    return render_page(
        template,
        status,
        record=record,
        title=get_record_title(record, pack),
        language_code=record.language or pack.language.code,
        learner=require_found(store.learners.get(record.learner_id)),
        recorded_indexes=store.readings.list_recorded_indexes(record.id),
        trend_records=select_trend_records(records, record),
        pack=pack,
        **context,
    )


def _render_staff_record(
    store: Store,
    pack: LanguagePack,
    staff: StaffRow,
    record: RunningRecord,
    mark_error: str = "",
    error_sentence_index: int | None = None,
) -> Response:
    return _render_record(
        "school/record.html",
        400 if mark_error else 200,
        store,
        pack,
        record,
        staff=staff,
        text_word_marks=TEXT_WORD_MARKS,
        extra_word_marks=EXTRA_WORD_MARKS,
        mark_error=mark_error,
        error_sentence_index=error_sentence_index,
    )


@router.get("/records/{record_id}")
def show_record(store: StoreDependency, pack: PackDependency, record: ReadableRecord) -> Response:
    return _render_record("learner/record.html", 200, store, pack, record)


@router.get("/records/{record_id}/sentences/{sentence_index}.wav")
def get_sentence_recording(
    store: StoreDependency, record: ReadableRecord, sentence_index: int
) -> Response:
    require_found(record.first_attempts.get(sentence_index))
    return create_wav_response(require_found(store.load_recording(record.id, sentence_index)))


@router.get("/records/{record_id}/sentences/{sentence_index}/words/{position}.wav")
async def synthesize_word(
    speech_cache: SpeechCacheDependency, record: ReadableRecord, sentence_index: int, position: int
) -> Response:
    words = require_found(record.first_attempts.get(sentence_index)).words
    word = require_found(dict(enumerate(words)).get(position))
    return await create_word_response(speech_cache, word.text)


@router.get("/school/records/{record_id}")
def review_record(
    store: StoreDependency, pack: PackDependency, staff: Teacher, record: AuthorizedRecord
) -> Response:
    return _render_staff_record(store, pack, staff, record)


@router.post("/school/records/{record_id}/marks")
def update_mark(
    store: StoreDependency,
    pack: PackDependency,
    staff: Teacher,
    record: AuthorizedRecord,
    sentence_index: Annotated[int, Form(ge=0)],
    word: Annotated[str, Form(pattern=r"^(text|extra)-[0-9]{1,4}$")],
    mark: Annotated[TeacherMark, Form()],
    base_change_count: Annotated[int, Form()],
    said: Annotated[str, Form(max_length=MAX_SAID_LENGTH)] = "",
) -> Response:
    word_kind, _, index = word.partition("-")
    try:
        change_mark(
            store,
            record,
            sentence_index=sentence_index,
            is_extra=word_kind == "extra",
            index=int(index),
            mark=mark,
            said=said,
            author=staff.username,
            base_change_count=base_change_count,
        )
    except UserError as error:
        # A concurrent change may have been stored since `record` was loaded.
        record = require_found(store.readings.get(record.id))
        return _render_staff_record(store, pack, staff, record, str(error), sentence_index)
    return create_redirect(f"/school/records/{record.id}#sentence-{sentence_index}")
