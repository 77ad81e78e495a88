"""The adaptive interview policy, as pure functions."""

from dialogue_flows.interview.interview_policy import next_action

__all__ = ["next_action"]
