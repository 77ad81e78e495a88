"""Derives each learner's status in an assignment, for the live view."""

from typing import Literal

from agent.schemas.interview_records import InterviewSession
from agent.schemas.school_records import AttemptSummary

# In descending order of urgency.
SessionStatus = Literal["in trouble", "speaking", "waiting", "finished"]


def get_session_status(
    session: InterviewSession | None, attempt: AttemptSummary | None, is_queued: bool
) -> tuple[SessionStatus, str]:
    """Return a learner's status and its detail text. `attempt` is the one that counts."""
    if session and session.state == "stopped" and not session.holder:
        return "in trouble", "Ended while not connected. Waiting for their last answer"
    if session and session.state == "open" and not session.holder:
        return "in trouble", f"Not connected. They can go on from turn {session.turn}"
    if session and session.state != "ended":
        if session.trouble:
            return "in trouble", session.trouble
        return "speaking", f"Turn {session.turn}"
    if is_queued:
        return "waiting", "In the queue"
    if not attempt:
        return ("finished", "Being scored") if session else ("waiting", "")
    if "unfinished" in attempt.flags:
        return "in trouble", "Did not finish"
    if "unscored" in attempt.flags:
        return "in trouble", "An answer has no score"
    if "unscorable" in attempt.flags:
        return "in trouble", "No level"
    return "finished", ""
