"""Builds the `Lesson` that a reading page and its websocket share."""

from collections.abc import Sequence

from starlette.requests import HTTPConnection

from agent.schemas.minimal_pairs import load_contrasts
from agent.schemas.school_records import Learner
from agent.school.authorization import Principal
from agent.school.learners import reading_practice
from agent.session.reading_runner import Lesson
from agent.web.dependencies import get_pack, get_store
from agent.web.staff_auth import find_signed_in_staff
from dialogue_flows.contracts import Language
from dialogue_flows.language_pack import LanguagePack
from dialogue_flows.tutor.reading_texts import ReadingText
from scorers.reading.reference_text import split_reference_words


def find_text(
    connection: HTTPConnection, learner: Learner | None, text_id: str
) -> ReadingText | None:
    """The staff cookie counts too, so that a teacher can try the texts of their classes."""
    principal = Principal(find_signed_in_staff(connection), learner)
    return reading_practice.find_text(
        get_store(connection), get_pack(connection), principal, text_id
    )


def create_text_lesson(text: ReadingText, language: Language) -> Lesson:
    return Lesson(text.split_sentences(language), text.id, text.title)


def find_pair_lesson(pack: LanguagePack, contrast_id: str) -> Lesson | None:
    if not (contrast := load_contrasts(pack).get(contrast_id)):
        return None
    return Lesson([[word] for word in contrast.words], drills=contrast.drills, contrast=contrast)


def find_lesson(
    connection: HTTPConnection, learner: Learner | None, text_id: str, drill_ids: Sequence[str]
) -> Lesson | None:
    """Return the lesson for `text_id` if that text is readable, and otherwise for `drill_ids`."""
    if text := find_text(connection, learner, text_id):
        return create_text_lesson(text, get_pack(connection).language)
    if drills := reading_practice.find_drills(get_store(connection), learner, drill_ids):
        return Lesson([split_reference_words(drill.text) for drill in drills], drills=drills)
    return None
