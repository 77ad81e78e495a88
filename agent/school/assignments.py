"""Creates, opens and closes assignments, and loads their flow and scorer snapshots."""

import hashlib
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

from pydantic import TypeAdapter

from agent.engine.inference_engine import InferenceEngine
from agent.schemas.interview_records import StoredInterview
from agent.schemas.school_records import Assignment, Learner, Terms, check_closing_time
from agent.school.authorization import AccessDeniedError, is_assigned_to
from agent.school.calibration.adoption import CalibrationState
from agent.storage.interview_tables import generate_id
from agent.storage.school_tables import FlowVersionRow, StaffRow
from agent.storage.store import Store
from asr_adapters.errors import UserError
from dialogue_flows.authoring.flow_loader import read_flow
from dialogue_flows.authoring.flow_schema import Flow, FlowMode, Limits
from dialogue_flows.contracts import format_cefr_label
from dialogue_flows.language_pack import LanguagePack, migrate_template_keys
from dialogue_flows.yaml_document import FlowError, YamlDocument
from scorers.dimensions.calibration_model import CalibrationModel
from scorers.models.weight_files import get_weights_version
from scorers.scorer import Scorer

_FLOW_ADAPTER = TypeAdapter(Flow)


def parse_authored_flow(
    store: Store, source: str, pack: LanguagePack, mode: FlowMode | None = None
) -> Flow:
    store.flows.fetch_pictures()
    document = YamlDocument(store.flows.directory / "flow.yaml", source.encode())
    return read_flow(document, pack, mode, is_confined=True)


def _check_is_practice(flow: Flow) -> None:
    if not flow.is_practice:
        raise UserError(
            f"“{flow.rules.title}” is a test, and practice would show its prompts and model "
            "answers. Set it as a test, or write mode: practice in its YAML."
        )


def _check_cut_scores(terms: Terms, top_band: int) -> None:
    """Reject a cut score in a band above `top_band`, which no learner could be placed in."""
    for cut in terms.cuts:
        if int(cut.from_level) > top_band:
            raise UserError(
                f"The cut score “{cut.name}” is at {format_cefr_label(cut.from_level, 6)}, but the "
                f"highest level of the scoring model is “{format_cefr_label(top_band, top_band)}”. "
                "Lower it, or adopt a model that tells the higher levels apart on the Calibration page."
            )


def open_assignment(store: Store, assignment: Assignment, closes_at: datetime | None) -> None:
    """Open `assignment` now. If `closes_at` is `None`, a future closing time is kept."""
    check_closing_time(closes_at)
    store.assignments.open(assignment, closes_at or assignment.upcoming_closes_at)


def close_assignment(store: Store, assignment: Assignment) -> None:
    """Close `assignment` and stop its sessions. Each runner sees that at its next lease renewal."""
    store.assignments.close(assignment)
    store.sessions.stop_sessions(assignment.id)


def list_current_assignments(store: Store, learner: Learner) -> list[tuple[Assignment, int]]:
    """Return each assignment that is not closed for `learner`, with their remaining attempt count."""
    if not learner.class_id:
        return []
    return [
        (assignment, store.assignments.count_remaining_attempts(assignment, learner.id))
        for assignment in store.assignments.list_for_learner(learner.class_id, learner.id)
        if assignment.terms.window != "closed"
    ]


class AssignmentService:
    def __init__(self, store: Store, engine: InferenceEngine, flows: dict[str, Flow]) -> None:
        self._store = store
        self._engine = engine
        self._flows = flows
        self._pack = engine.pack
        self._scorer = engine.scorer
        self.load_flow_snapshot = lru_cache(32)(self._read_flow_snapshot)
        self._load_scorer_snapshot = lru_cache(8)(self._read_scorer_snapshot)

    def get_scorer(self, assignment_id: str | None) -> Scorer:
        """Return the scorer with the calibration model that the assignment was created with."""
        assignment = self._store.assignments.get(assignment_id)
        return self._load_scorer_snapshot(assignment.school_digest) if assignment else self._scorer

    def load_calibration_state(self) -> CalibrationState:
        """Return the state whose model a new assignment gets."""
        return CalibrationState.load(self._store, self._scorer)

    def get_scoring_version(self, assignment_id: str | None) -> str:
        return self._engine.get_scoring_version(self.get_scorer(assignment_id))

    def load_interview_flow(self, interview: StoredInterview) -> Flow:
        """An interview from database revision 0001 has no snapshot, and gets the default flow."""
        if interview.flow_digest:
            return self.load_flow_snapshot(interview.flow_digest)
        return next(iter(self._flows.values()))

    def list_assignable_flows(self, staff: StaffRow) -> dict[str, str]:
        """Return the title of each flow that `staff` may assign, by flow ID."""
        authored_titles = {
            row.flow_id: f"{row.title} (version {row.version})"
            for row in self._store.flows.list_latest_versions(staff)
        }
        return {name: flow.rules.title for name, flow in self._flows.items()} | authored_titles

    def create_assignment(
        self, staff: StaffRow, class_id: str, terms: Terms, idempotency_key: str = ""
    ) -> Assignment:
        """Calls with the same non-empty `idempotency_key` and `terms` create one assignment."""
        check_closing_time(terms.closes_at)
        request = f"{class_id} {idempotency_key or generate_id()} {terms.model_dump_json()}"
        authored_flows = {row.flow_id: row for row in self._store.flows.list_latest_versions(staff)}
        try:
            flow = self._load_assigned_flow(terms, authored_flows.get(terms.flow))
        except FlowError as error:
            details = " ".join(
                f"{diagnostic.message}. {diagnostic.hint}" for diagnostic in error.diagnostics[:3]
            )
            raise UserError(f"That flow cannot be set as {terms.mode}: {details}") from error
        flow = replace(flow, rules=flow.rules.model_copy(update={"by_topic": False}))
        calibration_state = self.load_calibration_state()
        _check_cut_scores(terms, calibration_state.top_band)
        calibration = calibration_state.model
        repository = self._store.assignments
        assignment = Assignment(
            id=hashlib.sha256(request.encode()).hexdigest()[:24],
            class_id=class_id,
            terms=terms,
            flow_digest=self.save_flow_snapshot(flow),
            school_digest=repository.save_snapshot(calibration.model_dump_json())
            if calibration
            else None,
            weights_version=get_weights_version(),
            is_released=not terms.holds_results,
        )
        return repository.add_if_absent(assignment)

    def grant_allowance(
        self, assignment: Assignment, learner_id: str, extra_time_percent: int | None
    ) -> None:
        """Set the learner's extra time, or grant one more attempt if `extra_time_percent` is `None`."""
        learner = self._store.learners.get(learner_id)
        if not (learner and is_assigned_to(assignment, learner)):
            raise AccessDeniedError
        if extra_time_percent is None:
            self._store.assignments.grant_attempt(assignment, learner_id)
        else:
            self.set_extra_time(assignment, learner_id, extra_time_percent)

    def set_extra_time(self, assignment: Assignment, learner_id: str, percent: int) -> None:
        digest = self.save_flow_snapshot(
            self.load_flow_snapshot(assignment.flow_digest).with_extra_time(percent)
        )
        self._store.assignments.set_extra_time(assignment.id, learner_id, percent, digest)

    def load_current_flow(self, interview_id: str) -> Flow | None:
        """Return the flow with any extra time granted since the start, or `None` for revision 0001."""
        digest = self._store.assignments.get_flow_digest(interview_id)
        return self.load_flow_snapshot(digest) if digest else None

    def save_flow_snapshot(self, flow: Flow) -> str:
        """Store an immutable copy of `flow` and its pictures, and return its digest."""
        for path in flow.pictures.values():
            self._store.flows.save_picture(path.read_bytes(), path.suffix)
        rules = flow.rules.model_copy(update={"prompts": ()})
        snapshot = replace(flow, rules=rules, pictures={}, path=None, snapshot_version=2)
        excluded_limits = set() if flow.limits.has_explicit_time_limit else {"max_minutes"}
        content = _FLOW_ADAPTER.dump_json(snapshot, exclude={"rules": {"limits": excluded_limits}})
        return self._store.assignments.save_snapshot(content.decode())

    def _load_assigned_flow(self, terms: Terms, authored: FlowVersionRow | None) -> Flow:
        if authored:
            if terms.mode == "practice":
                # The authored mode, which `terms.mode` overrides below.
                _check_is_practice(parse_authored_flow(self._store, authored.source, self._pack))
            return replace(
                parse_authored_flow(self._store, authored.source, self._pack, terms.mode),
                name=authored.flow_id,
            )
        if (flow := self._flows.get(terms.flow)) is None:
            raise UserError(f"There is no flow {terms.flow!r}.")
        # Shipped prompts are public, and those for tests only are left out of practice.
        if terms.mode == "practice" and flow.path not in self._pack.flows.values():
            _check_is_practice(flow)
        if flow.rules.mode == terms.mode or not flow.path:
            return flow
        calibrations = {
            (prompt.id, prompt.text): prompt.calibrated
            for prompt in flow.prompts
            if prompt.calibrated
        }
        return read_flow(YamlDocument(flow.path), self._pack, terms.mode).with_calibration(
            calibrations
        )

    def _read_flow_snapshot(self, digest: str) -> Flow:
        flow = _FLOW_ADAPTER.validate_json(self._store.assignments.load_snapshot(digest))
        has_default_value = flow.limits.max_minutes == Limits().max_minutes
        if flow.snapshot_version == 1 and flow.rules.plan and has_default_value:
            flow = flow.with_limits(Limits(**flow.limits.model_dump(exclude={"max_minutes"})))
        # A later release may add templates, or rename their keys.
        return replace(flow, lines=self._pack.lines | migrate_template_keys(flow.lines))

    def _read_scorer_snapshot(self, digest: str | None) -> Scorer:
        if not digest:
            return self._scorer.with_calibration(None)
        content = self._store.assignments.load_snapshot(digest)
        return self._scorer.with_calibration(CalibrationModel.model_validate_json(content))
