"""Finds and validates the texts and drills that a learner reads aloud."""

from collections.abc import Sequence

from agent.schemas.practice_records import StoredDrill
from agent.schemas.school_records import Learner
from agent.school.authorization import Principal, find_readable_text
from agent.storage.store import Store
from asr_adapters.errors import UserError
from dialogue_flows.language_pack import LanguagePack
from dialogue_flows.tutor.reading_texts import MAX_TEXT_LENGTH, ReadingText, load_shipped_texts
from scorers.reading.reference_text import split_reference_words


def is_audio_stored(learner: Learner | None) -> bool:
    """Only a learner in a class has a teacher who listens to their readings."""
    return bool(learner and learner.class_id)


def list_class_texts(store: Store, pack: LanguagePack, class_id: str | None) -> list[ReadingText]:
    """Return the texts of `class_id`, and then the shipped ones."""
    class_texts = store.practice.list_texts(class_id=class_id) if class_id else []
    return [*class_texts, *load_shipped_texts(pack).values()]


def list_assigned_texts(
    store: Store, pack: LanguagePack, class_id: str | None
) -> list[ReadingText]:
    """Return the texts assigned to `class_id`, newest first."""
    if not (text_ids := class_id and store.practice.list_assigned_text_ids(class_id)):
        return []
    texts = {text.id: text for text in list_class_texts(store, pack, class_id)}
    return [texts[text_id] for text_id in text_ids if text_id in texts]


def find_resumable_record_id(
    store: Store, learner: Learner, record_id: str, text_id: str, sentences: Sequence[Sequence[str]]
) -> str | None:
    """Return `record_id` if it is a reading of these `sentences` of `text_id` by `learner`."""
    record = store.readings.get(record_id) if record_id else None
    if not (record and record.has_whole_text):
        return None
    expected = (learner.id, text_id, [[*words] for words in sentences])
    return record.id if (record.learner_id, record.text_id, record.sentences) == expected else None


def find_text(
    store: Store, pack: LanguagePack, principal: Principal, text_id: str
) -> ReadingText | None:
    return load_shipped_texts(pack).get(text_id) or find_readable_text(store, principal, text_id)


def find_drills(
    store: Store, learner: Learner | None, drill_ids: Sequence[str]
) -> list[StoredDrill]:
    """Return those of `drill_ids` that belong to `learner`, in the given order."""
    drills = (
        {drill.id: drill for drill in store.practice.list_drills(learner.id)} if learner else {}
    )
    return [drills[drill_id] for drill_id in drill_ids if drill_id in drills]


def validate_text(title: str, text: str) -> tuple[str, str]:
    """Return the title and `text` to store. A blank `title` becomes the first words of `text`."""
    if not split_reference_words(text) or len(text) > MAX_TEXT_LENGTH:
        raise UserError(
            f"A text must have at least one word, and at most {MAX_TEXT_LENGTH:,} letters."
        )
    return title.strip() or " ".join(text.split()[:5])[:200], text
