"""Applies edits to stored flows with optimistic concurrency control.

A form carries `base_digest`, the digest of what it was rendered from: the whole source, or one
prompt. Edits to different prompts therefore never conflict. A missing digest counts as stale.
"""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from difflib import unified_diff
from pathlib import Path

from agent.school.assignments import parse_authored_flow
from agent.school.authoring import flow_forms
from agent.school.authoring.flow_forms import PromptForm, YamlMapping
from agent.school.authoring.prompt_validation import validate_prompt
from agent.school.authoring.yaml_editing import update_source
from agent.storage.interview_tables import generate_id
from agent.storage.repositories.flow_repository import VersionConflictError
from agent.storage.school_tables import FlowVersionRow
from agent.storage.store import Store
from dialogue_flows.authoring.flow_loader import find_confined_picture
from dialogue_flows.authoring.flow_validation import NO_PROMPTS_CODE
from dialogue_flows.language_pack import LanguagePack
from dialogue_flows.yaml_document import FlowError


class EditConflictError(Exception):
    """`base_digest` is stale. `diff` shows what the edit would change in `flow`, the latest version."""

    def __init__(self, flow: FlowVersionRow, saved_text: str, submitted_text: str) -> None:
        super().__init__(f"The edit conflicts with version {flow.version} of flow {flow.flow_id}.")
        self.flow = flow
        lines = unified_diff(saved_text.splitlines(), submitted_text.splitlines(), lineterm="")
        # The first two lines are file headers.
        self.diff = "\n".join("…" if line.startswith("@@") else line for line in [*lines][2:])


def compute_digest(value: str | YamlMapping) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def load_prompt_form(flow: FlowVersionRow, prompt_id: str) -> PromptForm:
    """Return the form that edits `prompt_id`, or an empty one if `flow` has no such prompt."""
    saved_prompt = flow_forms.find_prompt(flow_forms.parse_source(flow.source), prompt_id)
    if not saved_prompt:
        return PromptForm()
    fields = flow_forms.get_form_fields(saved_prompt)
    fields["base_digest"] = compute_digest(saved_prompt)
    return PromptForm(fields, flow_forms.list_picture_files(saved_prompt))


def rebase_form(form: PromptForm, flow: FlowVersionRow) -> PromptForm:
    """Return a form that overwrites the prompt in `flow`, or adds it if it was removed."""
    saved_prompt = flow_forms.find_prompt(flow_forms.parse_source(flow.source), form.fields["id"])
    identity = {"id": saved_prompt.get("id", ""), "base_digest": compute_digest(saved_prompt)}
    files = dict.fromkeys((*flow_forms.list_picture_files(saved_prompt), *form.picture_files))
    return replace(form, fields={**form.fields, **identity}, picture_files=tuple(files))


def publish_pictures(store: Store, files: tuple[str, ...]) -> dict[str, str]:
    """Return the digest of each of `files` that exists.

    Shipped pictures are copied to the store, because `/pictures` serves only those in use.
    """
    repository = store.flows
    repository.fetch_pictures()
    return {
        file: Path(repository.save_picture(path.read_bytes(), path.suffix)).stem
        for file in files
        if (path := find_confined_picture(repository.directory, file))
    }


def create_flow(store: Store, pack: LanguagePack, author_id: str, source: str) -> str:
    """Return the new flow's id."""
    flow_id = generate_id()
    _save_version(store, pack, flow_id, author_id, source, base_version=0)
    return flow_id


def replace_source(
    store: Store, pack: LanguagePack, flow_id: str, source: str, base_digest: str
) -> None:
    def apply_edit(flow: FlowVersionRow) -> str:
        if source != flow.source and _is_stale(base_digest, flow.source):
            raise EditConflictError(flow, flow.source, source)
        return source

    _update_flow(store, pack, flow_id, apply_edit)


def save_prompt(store: Store, pack: LanguagePack, flow_id: str, form: PromptForm) -> None:
    """Replace the prompt that `form` identifies, or append one if it has no id."""
    prompt_id = form.fields.get("id", "")

    def apply_edit(flow: FlowVersionRow) -> str:
        data = flow_forms.parse_source(flow.source)
        saved_prompt = flow_forms.find_prompt(data, prompt_id)
        prompt = flow_forms.build_prompt(pack.lines["character"], form, saved_prompt)
        if prompt == saved_prompt:
            return flow.source
        if prompt_id and _is_stale(form.fields.get("base_digest", ""), saved_prompt):
            saved_text = flow_forms.dump_yaml(saved_prompt) if saved_prompt else ""
            raise EditConflictError(flow, saved_text, flow_forms.dump_yaml(prompt))
        validate_prompt(prompt)
        prompts = [prompt if other is saved_prompt else other for other in data.get("prompts", [])]
        prompts += [] if saved_prompt else [prompt]
        return update_source(flow.source, flow_forms.replace_prompts(data, prompts))

    _update_flow(store, pack, flow_id, apply_edit)


def remove_prompt(
    store: Store, pack: LanguagePack, flow_id: str, prompt_id: str, base_digest: str
) -> None:
    def apply_edit(flow: FlowVersionRow) -> str:
        data = flow_forms.parse_source(flow.source)
        if not (saved_prompt := flow_forms.find_prompt(data, prompt_id)):
            return flow.source
        if _is_stale(base_digest, saved_prompt):
            raise EditConflictError(flow, flow_forms.dump_yaml(saved_prompt), "")
        prompts = [prompt for prompt in data["prompts"] if prompt is not saved_prompt]
        return update_source(flow.source, flow_forms.replace_prompts(data, prompts))

    _update_flow(store, pack, flow_id, apply_edit)


def _is_stale(base_digest: str, saved_value: str | YamlMapping) -> bool:
    return base_digest != compute_digest(saved_value)


def _update_flow(
    store: Store, pack: LanguagePack, flow_id: str, apply_edit: Callable[[FlowVersionRow], str]
) -> None:
    """Reapply the edit to the latest version whenever a concurrent write commits first."""
    while True:
        flow = store.flows.get_latest_version(flow_id)
        source = apply_edit(flow)
        with suppress(VersionConflictError):
            if source != flow.source:
                _save_version(store, pack, flow_id, flow.author_id, source, flow.version)
            return


def _save_version(
    store: Store,
    pack: LanguagePack,
    flow_id: str,
    author_id: str | None,
    source: str,
    base_version: int,
) -> None:
    """Raise `FlowError` if `source` is invalid. A flow with no prompt is saved, but not assignable."""
    try:
        parse_authored_flow(store, source, pack)
    except FlowError as error:
        if diagnostics := [
            diagnostic for diagnostic in error.diagnostics if diagnostic.code != NO_PROMPTS_CODE
        ]:
            raise FlowError(diagnostics) from error
    title = flow_forms.parse_source(source)["title"]
    store.flows.save(flow_id, author_id, title, source, base_version)
