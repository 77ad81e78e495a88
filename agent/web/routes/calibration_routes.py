"""The calibration page, and adopting or undoing the school's own model."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Form, Response

from agent.school import authorization
from agent.school.authorization import Principal
from agent.school.calibration.adoption import StaleCalibrationError
from agent.school.calibration.calibration_service import CalibrationService
from agent.storage.school_tables import StaffRow
from agent.storage.store import Store
from agent.web.agreement_plot import build_agreement_plot
from agent.web.dependencies import CalibrationDependency, StoreDependency
from agent.web.responses import create_redirect, render_page
from agent.web.staff_auth import Administrator, Teacher
from asr_adapters.errors import UserError
from scorers.calibration.interview_fit import MIN_SPEAKERS_PER_BAND
from scorers.calibration.ratings import MIN_RECORDINGS, MIN_SPEAKERS

router = APIRouter(prefix="/school/calibration")
_REFRESH_INTERVAL_S = 3


def _render_calibration(
    calibration: CalibrationService,
    store: Store,
    staff: StaffRow,
    status: int = 200,
    error: str = "",
) -> Response:
    report = calibration.build_report()
    class_ids = authorization.list_class_ids(store, Principal(staff))
    response = render_page(
        "school/calibration.html",
        status,
        staff=staff,
        report=report,
        plots={
            target.sample.target: build_agreement_plot(target, class_ids)
            for target in report.targets
        },
        can_adopt=authorization.is_administrator(Principal(staff)),
        min_attempt_count=MIN_RECORDINGS,
        min_learner_count=MIN_SPEAKERS,
        min_learners_per_band=MIN_SPEAKERS_PER_BAND,
        error=error,
    )
    # A refresh would discard the error before it is read.
    if report.is_pending and not error:
        response.headers["Refresh"] = str(_REFRESH_INTERVAL_S)
    return response


def _submit_change(
    calibration: CalibrationService, store: Store, staff: StaffRow, apply_change: Callable[[], None]
) -> Response:
    try:
        apply_change()
    except UserError as error:
        status = 409 if isinstance(error, StaleCalibrationError) else 400
        return _render_calibration(calibration, store, staff, status, str(error))
    return create_redirect(router.prefix)


@router.get("")
def show_calibration(
    calibration: CalibrationDependency, store: StoreDependency, staff: Teacher
) -> Response:
    return _render_calibration(calibration, store, staff)


@router.post("/adopt")
def adopt_model(
    calibration: CalibrationDependency,
    store: StoreDependency,
    staff: Administrator,
    base_revision: Annotated[int, Form()],
    fit_digest: Annotated[str, Form()],
) -> Response:
    return _submit_change(
        calibration,
        store,
        staff,
        lambda: calibration.adopt_model(staff.username, base_revision, fit_digest),
    )


@router.post("/undo")
def undo_adoption(
    calibration: CalibrationDependency,
    store: StoreDependency,
    staff: Administrator,
    base_revision: Annotated[int, Form()],
) -> Response:
    return _submit_change(
        calibration, store, staff, lambda: calibration.undo_adoption(staff.username, base_revision)
    )
