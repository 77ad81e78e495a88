"""The Jinja environment, with the globals and filters that templates use."""

from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from pathlib import Path

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from agent.clock import get_utc_now
from agent.schemas.feedback_templates import load_english_templates
from agent.schemas.minimal_pairs import list_phone_contrasts, load_contrasts
from agent.schemas.reading_records import MARK_LABELS
from agent.school.learners.reading_miscues import format_word, list_explanations, merge_restarts
from agent.school.learners.running_records import (
    format_start_time,
    get_record_title,
    list_trend_points,
)
from agent.school.review_flags import FLAG_LABELS
from dialogue_flows.contracts import format_cefr_label
from scorers.schemas.feature_catalog import FEATURES, GENERIC_FEATURES
from scorers.schemas.results import REASONS

CLIENT_DIR = Path(str(files("web_client")))
# Each completes "Viva heard ..." and "Viva took this for ...".
_INTENT_LABELS = {
    "answer": "an answer",
    "silence": "silence",
    "repeat": "a request to repeat",
    "slower": "a request to speak more slowly",
    "reword": "a request for easier words",
    "meaning": "a question about a word’s meaning",
    "dont_know": "“I don’t know”",
    "change_topic": "a request to change the subject",
    "wait": "a request to wait",
    "question": "a question to her",
    "starter": "a request for help to start",
    "sample": "a request for an example",
    "word_request": "a request for a word",
    "grammar_question": "a question about grammar",
    "stop": "a request to stop",
}


def _render_qr_code(url: str) -> Markup:
    # A fixed mask skips evaluating all eight, which dominates the time for a page of codes.
    return Markup(
        segno.make(url, mask=2).svg_inline(omitsize=True, border=2, svgclass="qr", title="QR code")
    )


def _format_local_time(timestamp: datetime) -> str:
    """Format `timestamp` in the server's time zone. A naive value is in UTC."""
    return f"{timestamp.replace(tzinfo=timestamp.tzinfo or UTC).astimezone():%Y-%m-%d %H:%M UTC%:z}"


@cache
def _get_environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(CLIENT_DIR / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        features=FEATURES,
        reasons=REASONS,
        generic_features=GENERIC_FEATURES,
        flag_labels=FLAG_LABELS,
        mark_labels=MARK_LABELS,
        get_record_title=get_record_title,
        format_start_time=format_start_time,
        format_word=format_word,
        list_explanations=list_explanations,
        merge_restarts=merge_restarts,
        list_trend_points=list_trend_points,
        load_contrasts=load_contrasts,
        list_phone_contrasts=list_phone_contrasts,
        intent_labels=_INTENT_LABELS,
        english_templates=load_english_templates(),
        format_cefr_label=format_cefr_label,
        get_utc_now=get_utc_now,
    )
    environment.filters.update(qr_code=_render_qr_code, local_time=_format_local_time)
    return environment


def render_template(template: str, /, **context: object) -> str:
    return _get_environment().get_template(template).render(context)
