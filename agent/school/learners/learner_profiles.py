"""The rules of signing in with a code, claiming an interview, and erasing a learner's data."""

from agent.schemas.school_records import Learner
from agent.school.authorization import (
    Principal,
    authorize_unclaimed_interview,
    can_claim_interview,
    require_found,
)
from agent.storage.repositories.learner_repository import parse_code
from agent.storage.store import Store
from asr_adapters.errors import UserError

# Attempts are limited per code prefix, so one learner's errors do not lock out a shared address.
_RATE_LIMIT_PREFIX_LENGTH = 3


class ErasureUnconfirmedError(Exception):
    """Ending the session would make the work of `learner_id` unreachable."""

    def __init__(self, learner_id: str) -> None:
        super().__init__(f"The erasure of unnamed learner {learner_id} is not confirmed.")
        self.learner_id = learner_id


def verify_code(store: Store, client_address: str, code: str) -> Learner | None:
    """Return the learner who has `code`. Raises `RateLimitError` after too many failures."""
    parsed_code = parse_code(code)
    key = client_address, (parsed_code or "")[:_RATE_LIMIT_PREFIX_LENGTH]
    store.rate_limiter.record_attempt(*key)
    if learner := store.learners.find_for_sign_in(parsed_code):
        store.rate_limiter.reset_attempts(*key)
    return learner


def _require_confirmation(is_confirmed: bool) -> None:
    if not is_confirmed:
        raise UserError("Tick the box to confirm.")


def erase_learner(store: Store, learner: Learner, is_confirmed: bool) -> None:
    _require_confirmation(is_confirmed)
    store.eraser.erase_learner(learner.id)


def erase_interview(
    store: Store, principal: Principal, interview_id: str, is_confirmed: bool
) -> None:
    authorize_unclaimed_interview(store, principal, interview_id)
    _require_confirmation(is_confirmed)
    store.eraser.erase_interview(interview_id)


def claim_interview(store: Store, principal: Principal, interview_id: str) -> None:
    """Move the interview of `principal.report_token` to `principal.learner`."""
    interview = authorize_unclaimed_interview(store, principal, interview_id)
    learner = require_found(principal.learner if can_claim_interview(principal) else None)
    store.learners.transfer_interview(interview.id, interview.learner_id, learner.id)


def erase_if_unreachable(store: Store, learner: Learner | None, confirmed_learner_id: str) -> None:
    """Erase `learner`, whose session is about to end, if they have work but no way to sign in.

    Raises `ErasureUnconfirmedError` unless `confirmed_learner_id` is their ID. The confirmation is
    an ID, so that a stale page cannot erase another learner.
    """
    if not learner or learner.name or learner.class_id:
        return
    if store.learners.has_stored_work(learner.id):
        if confirmed_learner_id != learner.id:
            raise ErasureUnconfirmedError(learner.id)
        store.eraser.erase_learner(learner.id)
