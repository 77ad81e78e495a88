"""The flow and prompt editor. Each edit creates a new version."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Form, Query, Request, Response, UploadFile
from starlette import datastructures

from agent.engine.inference_pool import Priority
from agent.school.authoring import flow_editor, flow_forms
from agent.school.authoring.flow_editor import EditConflictError, compute_digest
from agent.school.authoring.flow_forms import PromptForm, PromptOrder, YamlMapping
from agent.school.authoring.picture_validation import is_displayable_picture
from agent.school.authoring.prompt_validation import KIND_LABELS, PromptFormError
from agent.school.spreadsheet_reader import decode_file
from agent.storage.school_tables import FlowVersionRow, StaffRow
from agent.storage.store import Store
from agent.web.dependencies import (
    OptionalFlowsDependency,
    PackDependency,
    SpeechCacheDependency,
    StoreDependency,
)
from agent.web.responses import create_audio_response, create_download, create_redirect, render_page
from agent.web.staff_auth import AuthorizedFlow, Teacher
from asr_adapters.errors import UserError
from dialogue_flows.authoring.flow_loader import MAX_PICTURE_BYTES, PICTURE_TYPES
from dialogue_flows.authoring.flow_schema import FlowMode
from dialogue_flows.interview.turn_history import Utterance
from dialogue_flows.language_pack import LanguagePack
from dialogue_flows.yaml_document import FlowError

_MAX_DISPLAYED_ERRORS = 20

router = APIRouter(prefix="/school")


FormText = Annotated[str, Form()]


async def _read_form(request: Request) -> datastructures.FormData:
    return await request.form()


def _normalize_newlines(text: str) -> str:
    """Browsers submit a textarea's newlines as CRLF."""
    return text.replace("\r\n", "\n")


def _format_diagnostics(error: FlowError, has_line_numbers: bool = True) -> list[str]:
    return [
        f"Line {diagnostic.line}: {diagnostic.message}. {diagnostic.hint}"
        if has_line_numbers
        else f"Not saved: {diagnostic.message}. {diagnostic.hint}"
        for diagnostic in error.diagnostics[:_MAX_DISPLAYED_ERRORS]
    ]


def _render_flows(store: Store, staff: StaffRow, status: int = 200, **state: object) -> Response:
    defaults = {
        "title": "",
        "order": "",
        "source": "",
        "create_errors": [],
        "import_errors": [],
        "served_flows": {},
    }
    flows = store.flows.list_latest_versions(staff)
    return render_page("school/flows.html", status, staff=staff, flows=flows, **defaults | state)


def _render_editor(
    store: Store,
    staff: StaffRow,
    flow: FlowVersionRow,
    status: int = 200,
    form: PromptForm | None = None,
    **state: object,
) -> Response:
    form = form or PromptForm()
    prompts = flow_forms.parse_source(flow.source).get("prompts", [])
    defaults: YamlMapping = {
        "source": flow.source,
        "source_digest": compute_digest(flow.source),
        "conflict": None,
        "removal_errors": [],
        "prompt_errors": [],
        "source_errors": [],
    }
    return render_page(
        "school/flow.html",
        status,
        staff=staff,
        flow=flow,
        prompts=[(prompt, compute_digest(prompt)) for prompt in prompts],
        form=form,
        kinds=KIND_LABELS.items(),
        picture_digests=flow_editor.publish_pictures(store, form.picture_files),
        **defaults | state,
    )


@router.get("/flows")
def show_flows(
    store: StoreDependency, staff: Teacher, served_flows: OptionalFlowsDependency
) -> Response:
    return _render_flows(store, staff, served_flows=served_flows or {})


@router.post("/flows")
def create_flow(
    store: StoreDependency,
    pack: PackDependency,
    staff: Teacher,
    title: FormText = "",
    mode: Annotated[FlowMode, Form()] = "test",
    order: Annotated[PromptOrder, Form()] = "in_order",
    source: FormText = "",
    file: UploadFile | None = None,
) -> Response:
    """`source` is the corrected text of a `file` that was rejected."""
    if file and file.filename:
        try:
            source = decode_file(Path(file.filename), file.file.read())
        except UserError as error:
            return _render_flows(store, staff, 400, import_errors=[str(error)])
        return _import_flow(store, pack, staff, source)
    if source:
        return _import_flow(store, pack, staff, source)
    source = flow_forms.build_empty_source(title, mode, order)
    try:
        return create_redirect(
            f"/school/flows/{flow_editor.create_flow(store, pack, staff.id, source)}"
        )
    except FlowError as error:
        errors = _format_diagnostics(error, has_line_numbers=False)
        errors = errors if title.strip() else ["Give it a title."]
        return _render_flows(store, staff, 400, title=title, order=order, create_errors=errors)


def _import_flow(store: Store, pack: LanguagePack, staff: StaffRow, source: str) -> Response:
    source = _normalize_newlines(source)
    try:
        return create_redirect(
            f"/school/flows/{flow_editor.create_flow(store, pack, staff.id, source)}"
        )
    except FlowError as error:
        return _render_flows(
            store, staff, 400, source=source, import_errors=_format_diagnostics(error)
        )


@router.get("/flows/{flow_id}")
def show_editor(
    store: StoreDependency, staff: Teacher, flow: AuthorizedFlow, prompt: str = ""
) -> Response:
    return _render_editor(store, staff, flow, form=flow_editor.load_prompt_form(flow, prompt))


@router.get("/flows/{flow_id}/export.yaml")
def export_flow(flow: AuthorizedFlow) -> Response:
    return create_download(flow.source.encode(), flow.title, ".yaml", "application/yaml")


@router.post("/flows/{flow_id}/source")
def save_source(
    store: StoreDependency,
    pack: PackDependency,
    staff: Teacher,
    flow: AuthorizedFlow,
    source: FormText = "",
    base_digest: FormText = "",
) -> Response:
    source = _normalize_newlines(source)
    try:
        flow_editor.replace_source(store, pack, flow.flow_id, source, base_digest)
    except EditConflictError as error:
        # The form now carries the digest of `error.flow`, so submitting it again overwrites that.
        conflict = {"form": "source", "diff": error.diff}
        return _render_editor(store, staff, error.flow, 409, source=source, conflict=conflict)
    except FlowError as error:
        return _render_editor(
            store,
            staff,
            flow,
            400,
            source=source,
            source_digest=base_digest,
            source_errors=_format_diagnostics(error),
        )
    return create_redirect(f"/school/flows/{flow.flow_id}")


@router.post("/flows/{flow_id}/prompts")
def save_prompt(
    store: StoreDependency,
    pack: PackDependency,
    staff: Teacher,
    flow: AuthorizedFlow,
    form_data: Annotated[datastructures.FormData, Depends(_read_form)],
) -> Response:
    form, errors = _parse_prompt_form(store, form_data)
    if "remove" in form.fields:
        return _remove_prompt(store, pack, staff, flow, form)
    if errors:
        return _render_editor(store, staff, flow, 400, form, prompt_errors=errors)
    try:
        flow_editor.save_prompt(store, pack, flow.flow_id, form)
    except EditConflictError as error:
        conflict = {"form": "prompt", "diff": error.diff}
        form = flow_editor.rebase_form(form, error.flow)
        return _render_editor(store, staff, error.flow, 409, form, conflict=conflict)
    except PromptFormError as error:
        return _render_editor(store, staff, flow, 400, form, prompt_errors=error.messages)
    except FlowError as error:
        errors = _format_diagnostics(error, has_line_numbers=False)
        return _render_editor(store, staff, flow, 400, form, prompt_errors=errors)
    return create_redirect(f"/school/flows/{flow.flow_id}")


def _remove_prompt(
    store: Store, pack: LanguagePack, staff: StaffRow, flow: FlowVersionRow, form: PromptForm
) -> Response:
    prompt_id = form.fields.get("id", "")
    base_digest = form.fields.get("base_digest", "")
    try:
        flow_editor.remove_prompt(store, pack, flow.flow_id, prompt_id, base_digest)
    except EditConflictError as error:
        errors = ["That prompt was changed after you opened the page. Check it first."]
        return _render_editor(store, staff, error.flow, 409, removal_errors=errors)
    except FlowError as error:
        errors = [
            f"Change the YAML first. Without that prompt, {diagnostic.message}."
            for diagnostic in error.diagnostics
        ]
        return _render_editor(store, staff, flow, 400, removal_errors=errors)
    return create_redirect(f"/school/flows/{flow.flow_id}")


def _parse_prompt_form(
    store: Store, form_data: datastructures.FormData
) -> tuple[PromptForm, list[str]]:
    """Uploads are stored before validation, because a page cannot refill a file input."""
    uploaded_files = []
    errors = []
    for upload in form_data.getlist("pictures"):
        if not (isinstance(upload, datastructures.UploadFile) and upload.filename):
            continue
        suffix = Path(upload.filename).suffix.lower()
        content = upload.file.read()
        if is_displayable_picture(content, suffix):
            uploaded_files.append(store.flows.save_picture(content, suffix))
        else:
            errors.append(
                f"Pictures: {upload.filename} cannot be used. A picture must be one of "
                f"{', '.join(PICTURE_TYPES)}, open in a browser, and have at most "
                f"{MAX_PICTURE_BYTES // 1_000_000} MB."
            )
    fields = {
        name: _normalize_newlines(value)
        for name, value in form_data.items()
        if isinstance(value, str)
    }
    files = dict.fromkeys([*map(str, form_data.getlist("picture_file")), *uploaded_files])
    removed_files = frozenset(map(str, form_data.getlist("removed_file"))) - set(uploaded_files)
    return PromptForm(fields, tuple(files), removed_files), errors


@router.get("/voice.wav")
async def preview_speech(
    speech_cache: SpeechCacheDependency,
    _: Teacher,
    text: Annotated[str, Query(max_length=1500, pattern=r"\w")],
) -> Response:
    speech = await speech_cache.get_speech(Utterance(text=text, personal=True), Priority.FEEDBACK)
    return create_audio_response(speech.wav, "audio/wav")
