"""Updates the facts that the examiner remembers, and selects one to open a conversation."""

from datetime import UTC, datetime, timedelta

from agent.clock import get_today, get_utc_now
from agent.engine.nlu.fact_extraction import FactChanges, FactExtractor, Statement
from agent.schemas.interview_records import StoredInterview, StoredTurn
from agent.storage.store import Store
from scorers.lexical.pronunciation_dictionary import normalize_word

_MIN_REUSE_INTERVAL = timedelta(days=7)
# How long a subject of bad news stays out of the memory, even if the learner mentions it again.
_SENSITIVE_SUBJECT_DURATION = timedelta(days=365)
_MIN_WORD_CONFIDENCE = 0.5
_PERSONAL_PROMPT_KINDS = frozenset({"question", "opinion", "long_turn"})


def extract_fact_changes(
    extractor: FactExtractor, interview: StoredInterview, is_free_talk: bool
) -> FactChanges:
    """Only free talk adds facts, but bad news in any interview deletes those that it concerns."""
    changes = extractor.extract_changes([*map(_create_statement, interview.turns)])
    return changes if is_free_talk else FactChanges(sensitive_keys=changes.sensitive_keys)


def _create_statement(turn: StoredTurn) -> Statement:
    result = turn.result
    reply = turn.reply
    if not (result and reply):
        return Statement(turn.ask.question, "")
    return Statement(
        turn.ask.question,
        result.transcript.replace(reply.request_text, "")
        if reply.request_text
        else result.transcript,
        frozenset(
            normalize_word(word.text)
            for word in result.words
            if not word.has_confidence(_MIN_WORD_CONFIDENCE)
        ),
        "danger" if turn.is_disclosure else reply.sentiment,
        # A helped answer may repeat the sample answer.
        is_personal=reply.kind in {"answer", "too_short"}
        and turn.ask.prompt.kind in _PERSONAL_PROMPT_KINDS
        and not turn.ask.helped,
    )


def save_fact_changes(store: Store, interview: StoredInterview, changes: FactChanges) -> None:
    learner_id = interview.learner_id
    stated_at = interview.started_at
    store.facts.retract_facts(learner_id, changes.negated_keys, stated_at)
    store.facts.retract_facts(
        learner_id, changes.sensitive_keys, stated_at + _SENSITIVE_SUBJECT_DURATION
    )
    store.facts.add_facts(learner_id, [*changes.facts.values()], stated_at, interview.id)


def select_opening_question(store: Store, learner_id: str) -> str:
    """Return a question about a fact from an earlier day, or "", and mark that fact as used.

    The newest unused fact has precedence, and then the least recently used one.
    """
    candidates = [
        fact
        for fact in store.facts.list_facts(learner_id)
        if fact.stated_at.replace(tzinfo=UTC).astimezone().date() < get_today()
        and not (fact.used_at and get_utc_now() - fact.used_at < _MIN_REUSE_INTERVAL)
    ]
    if not candidates:
        return ""
    selected_fact = min(candidates, key=lambda fact: fact.used_at or datetime.min)
    store.facts.mark_used(selected_fact.id)
    return selected_fact.question
