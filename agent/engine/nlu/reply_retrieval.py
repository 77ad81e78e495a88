"""Answers a learner's question with the pack's fixed reply to the most similar example.

Nothing is generated or echoed, so no question can make the examiner say anything else.
"""

import re
from functools import cached_property

from pydantic import Field

from agent.engine.nlu.question_analysis import split_words
from dialogue_flows.contracts import Pattern, Sentence, StrictModel
from dialogue_flows.language_pack import LanguagePack
from scorers.models.text_encoders import TextEncoder
from scorers.text.relevance import compute_similarities

_FILE_NAME = "replies.yaml"
_MIN_QUESTION_SIMILARITY = 0.6
# Her own question is worded as a prompt, and so is further from any example.
_MIN_RETURNED_SIMILARITY = 0.45
_MAX_CONFIRMATION_WORDS = 8


class _Reply(StrictModel):
    asks: tuple[Sentence, ...] = Field(min_length=1)
    reply: Sentence
    # Whether it can also answer "What about you?" after a question like `asks`.
    personal: bool = False


class _ReplyFile(StrictModel):
    affirmation: Pattern = "(?!)"
    negation: Pattern = "(?!)"
    farewell: Pattern = "(?!)"
    parting: Pattern = "(?!)"
    insult: Pattern = "(?!)"
    insult_reply: str = ""
    continuation: Pattern = "(?!)"
    refused_farewell: Pattern = "(?!)"
    topic_proposal: Pattern = "(?!)"
    direct_question: Pattern = "(?!)"
    word_comparison: Pattern = "(?!)"
    child_age: Pattern = "(?!)"
    adult_topics: tuple[str, ...] = ()
    returned_question: Pattern = "(?!)"
    personal_question: Pattern = "(?!)"
    about_herself: str = ""
    unknown: str = ""
    replies: tuple[_Reply, ...] = ()


class ReplyRetriever:
    def __init__(self, pack: LanguagePack, encoder: TextEncoder | None) -> None:
        has_file = (pack.directory / _FILE_NAME).is_file()
        self._file = pack.load_file(_FILE_NAME, _ReplyFile) if has_file else _ReplyFile()
        self._encoder = encoder

    @property
    def templates(self) -> list[str]:
        file = self._file
        replies = (entry.reply for entry in file.replies)
        return [file.about_herself, file.unknown, file.insult_reply, *replies]

    @cached_property
    def _examples(self) -> list[tuple[str, _Reply]]:
        return [
            (_normalize_text(text), entry) for entry in self._file.replies for text in entry.asks
        ]

    def classify_confirmation(self, text: str) -> bool | None:
        """Return whether `text` is a yes or a no, or `None` if it is neither."""
        text = _normalize_text(text)
        if len(text.split()) > _MAX_CONFIRMATION_WORDS:
            return None
        if re.search(rf"\b(?:{self._file.negation})\b", text):
            return False
        return True if re.search(rf"\b(?:{self._file.affirmation})\b", text) else None

    def has_farewell(self, text: str) -> bool:
        return bool(re.search(rf"\b(?:{self._file.farewell})\b", _normalize_text(text)))

    def find_parting(self, text: str) -> str:
        """Return the goodbye that ends `text` as a clause of its own, or ""."""
        match = re.search(self._file.parting, text, re.IGNORECASE)
        return match[0].lstrip(".,!? ") if match else ""

    def find_direct_question(self, text: str) -> str:
        """Return the last sentence of `text` if it has the form of a question to her, or ""."""
        match = re.search(self._file.direct_question, text.strip(), re.IGNORECASE)
        return match[0] if match else ""

    def find_compared_words(self, text: str) -> tuple[str, ...]:
        """Return the words whose difference `text` asks for."""
        match = re.search(self._file.word_comparison, text, re.IGNORECASE)
        return match.groups() if match else ()

    def has_child_age(self, text: str) -> bool:
        return bool(re.search(self._file.child_age, text.replace("’", "'"), re.IGNORECASE))

    def is_adult_topic(self, topic: str) -> bool:
        return topic in self._file.adult_topics

    @property
    def insult_template(self) -> str:
        return self._file.insult_reply

    def select_insult_template(self, text: str) -> str:
        """Return her reply if `text` insults or threatens her, or ""."""
        return self._file.insult_reply if re.search(self._file.insult, text, re.IGNORECASE) else ""

    def is_continuation_request(self, text: str, is_confirming_stop: bool = False) -> bool:
        """Whether `text` asks to go on, and has no farewell other than a negated one.

        A bare "No stop" is enough only after "Do you want to stop?". Elsewhere it can be "No, stop".
        """
        words, continuation_count = re.subn(
            rf"\b(?:{self._file.continuation})\b", "", _normalize_text(text)
        )
        words, refusal_count = re.subn(rf"\b(?:{self._file.refused_farewell})\b", "", words)
        is_requested = continuation_count > 0 or (is_confirming_stop and refusal_count > 0)
        return is_requested and not self.has_farewell(words)

    def find_proposed_topic(self, text: str) -> str:
        """Return the `topic` group of the first `topic_proposal` match in `text`, or ""."""
        for sentence in re.split(r"[.?!]", text):
            if match := re.search(rf"\b(?:{self._file.topic_proposal})", _normalize_text(sentence)):
                return match.groupdict().get("topic") or ""
        return ""

    def select_template(self, learner_question: str, examiner_question: str) -> str:
        """`examiner_question` is the one that "What about you?" returns to her."""
        file = self._file
        text = _normalize_text(learner_question)
        if re.search(rf"\b(?:{file.returned_question})$", text):
            entry = self._find_entry(
                _normalize_text(examiner_question), _MIN_RETURNED_SIMILARITY, True
            )
            return entry.reply if entry else file.about_herself
        if entry := self._find_entry(text, _MIN_QUESTION_SIMILARITY, False):
            return entry.reply
        is_personal = re.search(rf"\b(?:{file.personal_question})\b", text)
        return file.about_herself if is_personal else file.unknown

    def _find_entry(
        self, text: str, min_similarity: float, is_personal_only: bool
    ) -> _Reply | None:
        examples = [pair for pair in self._examples if pair[1].personal or not is_personal_only]
        if not (self._encoder and examples):
            return None
        similarities = compute_similarities(self._encoder, text, [pair[0] for pair in examples])
        is_close = similarities.max() >= min_similarity
        return examples[int(similarities.argmax())][1] if is_close else None


def _normalize_text(text: str) -> str:
    return " ".join(split_words(text))
