"""The staff pages of a class's reading texts, their assignment, and the class's records."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from agent.school.authorization import authorize_text_edit
from agent.school.class_readings import build_record_table, list_reader_statuses
from agent.school.learners import reading_practice
from agent.school.rosters.roster_matching import get_display_ids
from agent.web.dependencies import PackDependency, PageNumber, StoreDependency
from agent.web.responses import (
    Paginator,
    create_csv_response,
    create_redirect,
    create_xlsx_response,
    render_page,
    render_text_not_found,
)
from agent.web.staff_auth import AuthorizedClass, Teacher

router = APIRouter(prefix="/school/classes/{class_id}")


@router.get("/readings")
def show_readings(
    store: StoreDependency,
    pack: PackDependency,
    staff: Teacher,
    class_row: AuthorizedClass,
    page_number: PageNumber = 1,
) -> Response:
    learners = store.learners.list_for_class(class_row.id)
    learners_by_id = {learner.id: learner for learner in learners}
    records = [
        record
        for record in store.readings.list_for_class(class_row.id)
        if record.learner_id in learners_by_id
    ]
    assigned_texts = reading_practice.list_assigned_texts(store, pack, class_row.id)
    texts = reading_practice.list_class_texts(store, pack, class_row.id)
    return render_page(
        "school/readings.html",
        staff=staff,
        class_row=class_row,
        pack=pack,
        unassigned_texts=[text for text in texts if text not in assigned_texts],
        assigned_texts=[
            (text, list_reader_statuses(text, pack.language, learners, records))
            for text in assigned_texts
        ],
        records=Paginator(records[::-1], page_number),
        learners=learners_by_id,
        display_ids=get_display_ids(learners),
    )


@router.get("/readings.csv")
def export_csv(
    store: StoreDependency, pack: PackDependency, class_row: AuthorizedClass
) -> Response:
    table = build_record_table(store, pack, class_row.id)
    return create_csv_response(table, f"{class_row.name} readings")


@router.get("/readings.xlsx")
def export_xlsx(
    store: StoreDependency, pack: PackDependency, class_row: AuthorizedClass
) -> Response:
    table = build_record_table(store, pack, class_row.id)
    return create_xlsx_response(table, f"{class_row.name} readings")


@router.post("/readings/assign")
def assign_text(
    store: StoreDependency,
    pack: PackDependency,
    class_row: AuthorizedClass,
    text_id: Annotated[str, Form()],
) -> Response:
    texts = reading_practice.list_class_texts(store, pack, class_row.id)
    if text_id not in {text.id for text in texts}:
        return render_text_not_found(class_row.id)
    store.practice.assign_text(class_row.id, text_id)
    return create_redirect(f"/school/classes/{class_row.id}/readings")


@router.post("/readings/unassign")
def unassign_text(
    store: StoreDependency, class_row: AuthorizedClass, text_id: Annotated[str, Form()]
) -> Response:
    store.practice.unassign_text(class_row.id, text_id)
    return create_redirect(f"/school/classes/{class_row.id}/readings")


@router.post("/texts")
def add_class_text(
    store: StoreDependency,
    class_row: AuthorizedClass,
    text: Annotated[str, Form()],
    title: Annotated[str, Form(max_length=200)] = "",
) -> Response:
    store.practice.add_text(*reading_practice.validate_text(title, text), class_id=class_row.id)
    return create_redirect(f"/school/classes/{class_row.id}#texts")


@router.get("/texts/{text_id}")
def show_class_text(
    store: StoreDependency,
    pack: PackDependency,
    staff: Teacher,
    class_row: AuthorizedClass,
    text_id: str,
) -> Response:
    text = authorize_text_edit(store, class_row, text_id)
    return render_page("school/text.html", staff=staff, class_row=class_row, text=text, pack=pack)


@router.post("/texts/{text_id}")
def update_class_text(
    store: StoreDependency,
    class_row: AuthorizedClass,
    text_id: str,
    text: Annotated[str, Form()] = "",
    title: Annotated[str, Form(max_length=200)] = "",
) -> Response:
    authorize_text_edit(store, class_row, text_id)
    store.practice.update_text(text_id, *reading_practice.validate_text(title, text))
    return create_redirect(f"/school/classes/{class_row.id}#texts")


@router.post("/texts/{text_id}/delete")
def delete_class_text(store: StoreDependency, class_row: AuthorizedClass, text_id: str) -> Response:
    store.practice.delete_text(authorize_text_edit(store, class_row, text_id).id)
    return create_redirect(f"/school/classes/{class_row.id}#texts")
