"""The state of a teacher's trial of a flow. The page's form carries it, so any replica can continue."""

import base64
import hmac
import zlib

from agent.dialogue.text_interview import TypedTurn
from agent.storage.school_tables import StaffRow
from asr_adapters.errors import UserError
from dialogue_flows.contracts import FrozenModel
from dialogue_flows.interview.turn_history import Setup


class TrialExchange(FrozenModel):
    """The examiner's `utterance`, the `line` typed in reply, and the `intent` that she took it for."""

    utterance: str
    line: str
    intent: str


class TrialState(FrozenModel):
    setup: Setup
    turns: tuple[TypedTurn, ...] = ()
    exchanges: tuple[TrialExchange, ...] = ()
    # The examiner's latest move, which has no reply yet.
    utterance: str = ""


def _compute_signature(staff: StaffRow, flow_version: str, payload: str) -> str:
    """The password hash is a secret that every replica has."""
    message = f"trial {flow_version} {payload}".encode()
    return hmac.new(staff.password_hash.encode(), message, "sha256").hexdigest()


def encode_state(state: TrialState, staff: StaffRow, flow_version: str) -> str:
    payload = base64.urlsafe_b64encode(zlib.compress(state.model_dump_json().encode())).decode()
    return f"{payload}.{_compute_signature(staff, flow_version, payload)}"


def decode_state(token: str, staff: StaffRow, flow_version: str) -> TrialState:
    """Raises `UserError` unless `encode_state` returned `token` for `staff` and `flow_version`."""
    payload, _, signature = token.partition(".")
    expected_signature = _compute_signature(staff, flow_version, payload)
    if not hmac.compare_digest(signature.encode(), expected_signature.encode()):
        raise UserError("The flow or your sign-in has changed, so the trial has started again.")
    return TrialState.model_validate_json(zlib.decompress(base64.urlsafe_b64decode(payload)))
