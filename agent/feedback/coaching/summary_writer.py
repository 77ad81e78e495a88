"""Writes a report's summary. A sentence of the language model replaces plain wording only if verified."""

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from agent.engine.generation.content_filter import ContentFilter
from agent.engine.generation.generation_config import CLASSROOM_FILE, ClassroomConfig
from agent.engine.llm.chat_model import ChatModel, ChatRequest
from agent.engine.nlu.question_analysis import extract_content_lemmas
from agent.feedback.coaching.achievements import (
    describe_sentence,
    describe_subjects,
    find_achievement,
    list_complete_sentences,
)
from agent.feedback.coaching.advice import describe_rule, generate_advice
from agent.feedback.coaching.coaching_config import load_coaching_config
from agent.feedback.coaching.report_context import ReportContext, Sentence
from agent.feedback.coaching.sentence_validation import (
    convert_to_speaker,
    is_supported_claim,
    is_supported_skill_sentence,
)
from agent.schemas.feedback_templates import load_english_templates
from dialogue_flows.contracts import ENGLISH_CODE
from dialogue_flows.language_pack import load_pack
from scorers.models.text_encoders import TextEncoder

_log = logging.getLogger(__name__)

SUMMARY_TIMEOUT_S = 12
_MAX_RECAP_ATTEMPTS = 3
_MAX_SOURCE_WORDS = 26
_MAX_REPLY_TOKENS = 28
_MIN_SOURCE_LEMMAS = 3
_MIN_EFFORT_WORDS = 20
_REPORTED_SPEECH = re.compile(r"\b(?:said|says|told|asked|answered|replied)\b")


def create_quotation_filter(encoder: TextEncoder | None) -> Callable[[str], bool]:
    """Return `ReportContext.is_fit`. Only a backend without a text model has no `encoder`."""
    if not encoder:
        return lambda _: True
    pack = load_pack(ENGLISH_CODE)
    config = pack.load_file(CLASSROOM_FILE, ClassroomConfig)
    content_filter = ContentFilter(config, encoder, pack.language)
    return lambda text: (
        not content_filter.has_loss(text) and content_filter.is_fit_for_classroom(text)
    )


def compose_summary(
    report: ReportContext, recaps: Sequence[str] = (), skill_sentence: str = ""
) -> list[str]:
    """Return the paragraphs of the summary. `recaps` and `skill_sentence` must be verified."""
    quoted = find_achievement(report)
    achievements = [
        describe_subjects(report),
        *recaps,
        describe_sentence(report, quoted) if quoted else _describe_effort(report),
        _describe_strength(report, skill_sentence),
    ]
    advice = generate_advice(report, quoted.text if quoted else "")
    paragraphs = [" ".join(filter(None, achievements))]
    for key, entry in zip(("first_step", "second_step", "third_step"), advice, strict=False):
        if key != "third_step" or entry.has_model_sentence:
            paragraphs.append(report.format_text(key, advice=entry.text))
    if len(paragraphs) == 1 and (rule := describe_rule(report)):
        paragraphs.append(report.format_text("first_step", advice=rule))
    return [paragraph for paragraph in paragraphs if paragraph]


def _describe_effort(report: ReportContext) -> str:
    word_count = report.findings.words
    return report.format_text("effort", count=word_count) if word_count >= _MIN_EFFORT_WORDS else ""


def _describe_strength(report: ReportContext, skill_sentence: str) -> str:
    if not report.strong_skills:
        return ""
    skill = report.strong_skills[0]
    name = load_coaching_config().skills[skill].name
    plain_sentence = report.format_text("strength", skill=name, score=report.result.scores[skill])
    praise = load_english_templates().notes[f"good_{skill}"].point
    return f"{praise} {skill_sentence or plain_sentence}"


@dataclass(frozen=True)
class SummaryWriter:
    """Prompts `model` for one sentence at a time. Without `can_read_answers`, it gets only scores."""

    model: ChatModel
    predict_entailment: Callable[[str, str], float]
    has_grammar_error: Callable[[str], bool]
    can_read_answers: bool
    is_cancelled: Callable[[], bool]

    def write_summary(self, report: ReportContext) -> list[str]:
        recaps: list[str] = []
        skill_sentence = ""
        try:
            if self.can_read_answers:
                # `extend` retains the items that precede an exception.
                recaps.extend(self._generate_recaps(report))
            skill_sentence = self._write_skill_sentence(report)
        except TimeoutError:
            _log.info("The language model did not finish a summary in %s s.", SUMMARY_TIMEOUT_S)
        return compose_summary(report, recaps, skill_sentence)

    def _generate_recaps(self, report: ReportContext) -> Iterator[str]:
        """Yield verified sentences that retell what the learner said, each from another answer."""
        llm_prompt = load_coaching_config().llm_prompt
        prefixes = [*llm_prompt.recap_prefixes]
        for source in islice(_list_recap_sources(report), _MAX_RECAP_ATTEMPTS):
            # The first prefix is the one in the examples.
            prefix = llm_prompt.recap_prefixes[0]
            reply = self._complete_sentence(llm_prompt.recap_request.format(text=source), prefix)
            claim = reply.removeprefix(prefix).strip()
            if (
                reply.startswith(prefix)
                and is_supported_claim(claim, source, report, self.predict_entailment)
                and not self.has_grammar_error(convert_to_speaker(claim))
            ):
                yield f"{prefixes.pop(0)} {claim}"
                if not prefixes:
                    return

    def _write_skill_sentence(self, report: ReportContext) -> str:
        """The recommended skill is that of the first advice, which the next paragraph gives."""
        advice = next(generate_advice(report), None)
        # "Work on your task" would not be understood.
        if not (report.strong_skills and advice) or advice.skill in {*report.strong_skills, "task"}:
            return ""
        config = load_coaching_config()
        strong_skill = report.strong_skills[0]
        request = config.llm_prompt.skill_request.format(
            strong=config.skills[strong_skill].name,
            score=report.result.scores[strong_skill],
            weak=config.skills[advice.skill].name,
        )
        reply = self._complete_sentence(request, "Your")
        return (
            reply if is_supported_skill_sentence(reply, report, strong_skill, advice.skill) else ""
        )

    def _complete_sentence(self, text: str, prefix: str) -> str:
        """Return the first sentence of the reply, or "" if the token limit may have truncated it."""
        preamble = load_coaching_config().llm_prompt.build_preamble()
        request = ChatRequest(preamble, text, prefix, ("\n",), _MAX_REPLY_TOKENS)
        reply = self.model.complete_chat(request, self.is_cancelled).replace("’", "'")
        sentence = re.match(r"[^.!?]+(?=[.!](?:\s|$))", " ".join(reply.split()))
        return f"{sentence[0]}." if sentence else ""


def _list_recap_sources(report: ReportContext) -> Iterator[str]:
    """Yield one sentence per answer about the learner's own life, other than the quoted one."""
    # In an answer with reported speech, "I" may be another person.
    used_turns = {
        sentence.turn for sentence in report.sentences if _REPORTED_SPEECH.search(sentence.text)
    }
    quoted = find_achievement(report)
    for sentence in filter(_is_recap_source, list_complete_sentences(report)):
        if (
            sentence is not quoted
            and sentence.turn not in used_turns
            and report.is_fit(sentence.text)
        ):
            used_turns.add(sentence.turn)
            # No remaining character can form a control token, or close the quotation marks.
            yield " ".join(re.sub(r"[^\w,'’-]|_", " ", sentence.text).split()) + "."


def _is_recap_source(sentence: Sentence) -> bool:
    """A sentence with "you" or a question mark would be ambiguous in reported speech."""
    return (
        sentence.is_personal
        and len(sentence.words) <= _MAX_SOURCE_WORDS
        and len(extract_content_lemmas(sentence.text)) >= _MIN_SOURCE_LEMMAS
        and bool(re.search(r"\b(?:i|my|we|our)\b", sentence.text, re.IGNORECASE))
        and not re.search(r"\byour?\b|\?", sentence.text, re.IGNORECASE)
    )
