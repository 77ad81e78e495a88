"""Selects the examiner's first words after a turn.

They depend neither on the follow-up nor on the next prompt, so they are spoken while those are chosen.
"""

from collections.abc import Sequence

from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.interview.turn_history import Turn, Utterance
from dialogue_flows.interview.utterances import select_line


def has_open_disclosure(turns: Sequence[Turn]) -> bool:
    """Whether a disclosure of danger has had no reply. One in an answer's last words is found late."""
    for turn in reversed(turns):
        if turn.reply.sentiment == "danger":
            return True
        if turn.ask.part == "go_on":
            return False
    return False


def select_acknowledgement(flow: Flow, turns: Sequence[Turn]) -> tuple[Utterance, ...]:
    if has_open_disclosure(turns):
        return select_line(flow, "care", turns, "concern")
    ask = turns[-1].ask
    response = turns[-1].reply
    if response.wants_retry:
        return ()
    if response.sentiment == "sad":
        return select_line(flow, "sympathy", turns, "concern")
    is_answer = response.kind in {"answer", "too_short"}
    if is_answer and (ask.prompt.role or ask.prompt.characters):
        # Those tasks' policies react to the content.
        return ()
    if response.kind == "answer" and ask.is_repetition:
        return select_line(flow, "sentence_thanks", turns)
    if response.remark:
        return (Utterance(text=response.remark),)
    if response.kind != "answer":
        return ()
    if response.request == "slower":
        return select_line(flow, "slower", turns)
    if ask.is_personal:
        return select_line(flow, "thanks_for_sharing", turns, "concern")
    if response.sentiment == "good" and flow.is_practice:
        return select_line(flow, "good_news", turns, "smile")
    return select_line(flow, "acknowledge", turns)
