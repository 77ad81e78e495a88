"""Loads a flow with its banks and pictures, and collects as many diagnostics as it can in one pass."""

import hashlib
import re
from pathlib import Path

from dialogue_flows.authoring.flow_schema import BankFile, Flow, FlowFile, FlowMode
from dialogue_flows.authoring.flow_validation import check_flow, check_prompt
from dialogue_flows.contracts import Picture, Prompt, get_data_path
from dialogue_flows.language_pack import LanguagePack, validate_templates
from dialogue_flows.validation_errors import Location
from dialogue_flows.yaml_document import Diagnostic, FlowError, YamlDocument

PICTURE_TYPES = {
    ".svg": "image/svg+xml", ".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg",
    ".webp": "image/webp",
}  # fmt: skip
MAX_PICTURE_BYTES = 5_000_000


def compute_picture_digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]


def find_confined_picture(directory: Path, file: str) -> Path | None:
    """Resolve `file` to a picture in `directory` or a shipped one. Any other path gives `None`."""
    if not re.fullmatch(r"pictures/[\w-]+\.\w+", file):
        return None
    return next(filter(Path.is_file, (directory / file, get_data_path(file))), None)


def load_flow(name: str, pack: LanguagePack) -> Flow:
    """Load a shipped flow by name, or any flow by its path."""
    shipped_paths = pack.flows
    path = shipped_paths.get(name, Path(name))
    if not path.exists():
        hint = f"Give a YAML file, or a shipped flow: {', '.join(sorted(shipped_paths))}."
        raise FlowError([Diagnostic(path, 1, "there is no such file", hint)])
    return read_flow(YamlDocument(path), pack)


def read_flow(
    document: YamlDocument,
    pack: LanguagePack,
    mode: FlowMode | None = None,
    is_confined: bool = False,
) -> Flow:
    """Build the flow in `document`, or raise `FlowError`. `mode` overrides the file's mode.

    Set `is_confined` for a flow from the browser: it may reference no file except a picture in
    `pictures/`.
    """
    path = document.path
    collector = _PromptCollector(pack, is_confined)
    rules = document.validate(FlowFile)
    if rules and mode:
        rules = rules.model_copy(update={"mode": mode})
    collector.add_document(document, rules)
    shipped_ids: set[str] = set()
    for index, bank in enumerate(rules.banks if rules else ()):
        bank_path = pack.directory / "bank" if bank == "viva" else path.parent / bank
        if (is_confined and bank != "viva") or not bank_path.exists():
            advice = (
                "Copy its prompts in" if is_confined else "Give a file or folder beside the flow"
            )
            hint = f"{advice}, or write viva for the shipped bank."
            document.add_diagnostic(("banks", index), f"there is no bank {bank}", hint)
            continue
        previous_count = len(collector.prompts)
        for file in sorted(bank_path.glob("*.yaml")) if bank_path.is_dir() else [bank_path]:
            bank_document = YamlDocument(file)
            collector.add_document(bank_document, bank_document.validate(BankFile))
        if bank == "viva":
            shipped_ids |= {prompt.id for prompt in collector.prompts[previous_count:]}
    if rules is None:
        raise FlowError(collector.diagnostics)

    prompts = tuple(
        prompt
        for prompt in collector.prompts
        if prompt.use in {"both", rules.mode} and prompt.kind not in rules.leave_out
        # The shipped sentences are opt-in, so that a flow from an earlier release asks the same.
        if not (prompt.is_repetition and prompt.id in shipped_ids)
        or rules.is_sentence_requested(prompt)
    )
    lines = pack.lines | rules.lines
    flow = Flow(
        path.stem,
        rules,
        prompts,
        lines,
        collector.glossary,
        collector.pictures,
        path,
        pack.language.code,
    )
    valid_ids = {prompt.id for prompt in collector.prompts}
    for error in check_flow(flow, collector.paths_by_id, valid_ids, bool(collector.diagnostics)):
        document.add_diagnostic(*error)
    for key, message, hint in validate_templates(rules.lines, pack.lines):
        document.add_diagnostic(("lines", key), message, hint)
    if collector.diagnostics:
        raise FlowError(collector.diagnostics)
    return flow


class _PromptCollector:
    """Accumulates the prompts, glossary, pictures and diagnostics of a flow file and its banks."""

    def __init__(self, pack: LanguagePack, is_confined: bool) -> None:
        self._pack = pack
        self._is_confined = is_confined
        self.prompts: list[Prompt] = []
        self.glossary: dict[str, str] = {}
        self.pictures: dict[str, Path] = {}
        # Includes invalid prompts, so that they are not also reported as missing.
        self.paths_by_id: dict[str, Path] = {}
        self._documents: list[YamlDocument] = []

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [diagnostic for document in self._documents for diagnostic in document.diagnostics]

    def add_document(self, document: YamlDocument, bank: BankFile | None) -> None:
        self._documents.append(document)
        if bank:
            self.glossary = {
                word.lower(): definition for word, definition in bank.glossary.items()
            } | self.glossary
        entries = document.data.get("prompts") if isinstance(document.data, dict) else None
        for index, data in enumerate(entries if isinstance(entries, list) else ()):
            location = ("prompts", index)
            prompt_id = str(data.get("id", "")) if isinstance(data, dict) else ""
            if prompt_id and prompt_id in self.paths_by_id:
                message = (
                    f"the id {prompt_id} is already used in {self.paths_by_id[prompt_id].name}"
                )
                document.add_diagnostic((*location, "id"), message, "Give each prompt its own id.")
            self.paths_by_id.setdefault(prompt_id, document.path)
            if prompt := document.validate(Prompt, data, location):
                for key, message, hint in check_prompt(prompt):
                    document.add_diagnostic((*location, key), message, hint)
                pictures = tuple(
                    self._resolve_picture(picture, document, (*location, "pictures", picture_index))
                    for picture_index, picture in enumerate(prompt.pictures)
                )
                self.prompts.append(prompt.model_copy(update={"pictures": pictures}))

    def _resolve_picture(
        self, picture: Picture, document: YamlDocument, location: Location
    ) -> Picture:
        path = document.path.parent / picture.file.replace("\\", "/")
        shipped_path = get_data_path(picture.file)
        can_use_shipped = self._is_confined or document.path.is_relative_to(self._pack.directory)
        if can_use_shipped and not path.is_file() and shipped_path.is_file():
            path = shipped_path
        if self._is_confined and not find_confined_picture(document.path.parent, picture.file):
            document.add_diagnostic(
                location, f"there is no picture {picture.file}", "Upload it in the prompt's form."
            )
        elif path.suffix.lower() not in PICTURE_TYPES:
            hint = f"Use one of: {', '.join(PICTURE_TYPES)}."
            document.add_diagnostic(
                location, f"{picture.file} is not a picture that browsers show", hint
            )
        elif not path.is_file():
            hint = f"Put it at {path}, or mend the name."
            document.add_diagnostic(location, f"there is no picture {picture.file}", hint)
        elif path.stat().st_size > MAX_PICTURE_BYTES:
            message = f"{picture.file} is over {MAX_PICTURE_BYTES // 1_000_000} MB"
            document.add_diagnostic(location, message, "Save it at a smaller size.")
        else:
            digest = compute_picture_digest(path.read_bytes())
            self.pictures[digest] = path
            return picture.model_copy(update={"digest": digest})
        return picture
