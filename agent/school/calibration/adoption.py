"""Determines the calibration model of new assignments, and records adoptions and their undoing."""

from dataclasses import dataclass

from agent.schemas.calibration_records import CalibrationEvent, FitSummary
from agent.storage.store import Store
from asr_adapters.errors import UserError
from dialogue_flows.contracts import MAX_SHIPPED_LEVEL
from scorers.dimensions.calibration_model import CalibrationModel, Target, TargetModel
from scorers.scorer import Scorer


class StaleCalibrationError(UserError):
    """The page that sent the request no longer describes the stored state."""


@dataclass(frozen=True)
class CalibrationState:
    """`revision` is that of the latest event, or 0. `startup_model` is the file given with --model."""

    revision: int
    language: str
    adoption: CalibrationEvent | None
    startup_model: CalibrationModel | None

    @classmethod
    def load(cls, store: Store, scorer: Scorer) -> CalibrationState:
        """`scorer` is the server's default scorer."""
        latest = next(iter(store.calibrations.list_events(1)), None)
        adoption = store.calibrations.get_event(latest.active_revision if latest else None)
        language = scorer.language.code
        # A data directory whose interviews were all erased can be served in another language.
        if adoption and adoption.model and adoption.model.language != language:
            adoption = None
        return cls(latest.revision if latest else 0, language, adoption, scorer.calibration)

    @property
    def adopted_targets(self) -> dict[Target, TargetModel]:
        return self.adoption.model.targets if self.adoption and self.adoption.model else {}

    @property
    def model(self) -> CalibrationModel | None:
        """The model of new assignments. An adopted target replaces that of `startup_model`."""
        if not self.adopted_targets:
            return self.startup_model
        startup_targets = self.startup_model.targets if self.startup_model else {}
        return CalibrationModel(
            language=self.language, targets=startup_targets | self.adopted_targets
        )

    @property
    def top_band(self) -> int:
        return model.top_band if (model := self.model) else MAX_SHIPPED_LEVEL


def is_already_applied(store: Store, base_revision: int, author: str, action: str) -> bool:
    """Whether the latest event is `author`'s `action` on `base_revision`, as after a double click."""
    return any(
        (event.revision, event.author, event.action) == (base_revision + 1, author, action)
        for event in store.calibrations.list_events(1)
    )


def check_revision(state: CalibrationState, base_revision: int) -> None:
    if state.revision != base_revision:
        raise _create_conflict_error()


def record_adoption(
    store: Store,
    state: CalibrationState,
    author: str,
    models: dict[Target, TargetModel],
    summaries: dict[Target, FitSummary],
    shipped_version: str,
) -> None:
    event = CalibrationEvent(
        revision=state.revision + 1,
        author=author,
        action="adopt",
        active_revision=state.revision + 1,
        model=CalibrationModel(language=state.language, targets=state.adopted_targets | models),
        shipped_version=shipped_version,
        summaries=summaries,
    )
    _add_event(store, event)


def record_undo(store: Store, state: CalibrationState, author: str) -> None:
    """Return to the model that was in effect before `state.adoption`."""
    if not state.adoption:
        raise UserError("No model has been adopted, so there is nothing to undo.")
    previous = store.calibrations.get_event(state.adoption.revision - 1)
    event = CalibrationEvent(
        revision=state.revision + 1,
        author=author,
        action="undo",
        active_revision=previous.active_revision if previous else None,
    )
    _add_event(store, event)


def _add_event(store: Store, event: CalibrationEvent) -> None:
    if not (
        store.calibrations.add_event(event)
        or is_already_applied(store, event.revision - 1, event.author, event.action)
    ):
        raise _create_conflict_error()


def _create_conflict_error() -> StaleCalibrationError:
    return StaleCalibrationError(
        "Nothing was changed: a model was adopted or undone after you opened the page."
    )
