"""The parts of a report that depend on its reader or on other interviews, so are never stored."""

from dataclasses import dataclass, replace

from agent.clock import get_utc_now
from agent.feedback.coaching.progress import describe_progress
from agent.feedback.coaching.question_answering import answer_question
from agent.feedback.coaching.question_recognition import QuestionRecognizer
from agent.feedback.coaching.report_context import ReportContext
from agent.feedback.coaching.summary_writer import compose_summary
from agent.feedback.generator import CoachingGenerator
from agent.schemas.interview_records import StoredInterview
from agent.school.authorization import Principal, is_teacher_of, is_withheld
from agent.storage.repositories.rate_limit_repository import RateLimitError
from agent.storage.store import Store
from asr_adapters.errors import UserError
from dialogue_flows.contracts import ENGLISH_CODE

MAX_QUESTION_CHARACTERS = 200
# The previous interview, and one more in which an error that has come back may have occurred.
_EARLIER_REPORT_COUNT = 2


def can_ask_about(interview: StoredInterview) -> bool:
    is_measured = bool(interview.result and interview.result.is_measured)
    return is_measured and interview.is_practice and interview.language == ENGLISH_CODE


@dataclass(frozen=True)
class ReportCoaching:
    _store: Store
    _generator: CoachingGenerator
    _recognizer: QuestionRecognizer

    def compose_plain_summary(self, interview: StoredInterview) -> list[str]:
        """Return the summary to show until the background job has stored one."""
        report = self._create_context(interview)
        if not report:
            return []
        # A page view runs outside the inference pool, where the tagger would delay live turns.
        return compose_summary(replace(report, is_well_formed=lambda _: False))

    def describe_progress(self, principal: Principal, interview: StoredInterview) -> str:
        """Return "" if there is nothing to compare, or if `principal` has only a report token."""
        report = self._create_context(interview)
        if not (report and self._can_see_history(principal, interview)):
            return ""
        return describe_progress(report, self._load_earlier_reports(interview))

    def admit_question(self, interview: StoredInterview, text: str) -> None:
        """Raises `UserError` if `text` or `interview` is unsuitable, or the rate limit is reached."""
        if not can_ask_about(interview):
            raise UserError("You can ask only about a finished practice interview.")
        if not 0 < len(text.strip()) <= MAX_QUESTION_CHARACTERS:
            raise UserError(f"Write a question of at most {MAX_QUESTION_CHARACTERS} characters.")
        # The minute in the key shortens the limiter's window, which is meant for passwords.
        minute = f"{get_utc_now():%Y%m%d%H%M}"
        try:
            self._store.rate_limiter.record_attempt("report_question", interview.id, minute)
        except RateLimitError:
            raise RateLimitError(
                "That is a lot of questions. Wait a minute, then ask again."
            ) from None

    def answer_question(self, principal: Principal, interview: StoredInterview, text: str) -> str:
        """Call `admit_question` first."""
        report = self._create_context(interview)
        assert report, f"interview {interview.id} has no measured result"
        question = self._recognizer.recognize_question(text)
        progress = ""
        if question.intent == "progress":
            can_see_history = self._can_see_history(principal, interview)
            progress = self.describe_progress(principal, interview) or report.format_text(
                "no_previous" if can_see_history else "progress_private"
            )
        return answer_question(report, question, progress)

    def _create_context(self, interview: StoredInterview) -> ReportContext | None:
        return self._generator.create_context(
            interview.effective_result, interview.findings, interview.turns, interview.overrides
        )

    def _can_see_history(self, principal: Principal, interview: StoredInterview) -> bool:
        owner = self._store.learners.get(interview.learner_id)
        return owner is not None and (
            principal.learner == owner or is_teacher_of(self._store, principal, owner)
        )

    def _load_earlier_reports(self, interview: StoredInterview) -> list[ReportContext]:
        """Return the latest comparable reports that the learner may see, newest first."""
        if interview.selection == "void":
            return []
        interview_ids = [
            summary.id
            for summary in reversed(self._store.list_summaries(interview.learner_id))
            if summary.started_at < interview.started_at
            and summary.scoring_version == interview.scoring_version
            and summary.result.is_measured
            and summary.selection != "void"
            and not is_withheld(self._store, summary.assignment_id)
        ]
        interviews = self._store.list_interviews(interview_ids[:_EARLIER_REPORT_COUNT])
        return [report for earlier in interviews if (report := self._create_context(earlier))]
