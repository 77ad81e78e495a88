"""An interview's report, its recordings, and the synthesized speech of its words."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Form, HTTPException, Request, Response
from fastapi.responses import FileResponse, JSONResponse

from agent.engine.inference_pool import Priority
from agent.feedback.drills import create_correction_drill, create_phone_drill
from agent.feedback.evidence_extraction import create_correction_span, extract_evidence
from agent.feedback.rewriting.word_changes import align_words, list_sentence_drills
from agent.feedback.teacher_summaries import summarize_learner
from agent.schemas.feedback_templates import load_feedback_templates
from agent.schemas.interview_records import StoredInterview, StoredTurn
from agent.school.authorization import (
    Principal,
    authorize_report,
    can_claim_interview,
    can_manage_profile,
    find_unclaimed_interview,
    require_found,
)
from agent.school.coaching.report_coaching import (
    MAX_QUESTION_CHARACTERS,
    ReportCoaching,
    can_ask_about,
)
from agent.school.learners.learner_profiles import claim_interview, erase_interview
from agent.school.review_flags import has_uncounted_speech
from agent.storage.repositories.rate_limit_repository import RateLimitError
from agent.web.dependencies import (
    PackDependency,
    ResultsDependency,
    SchedulerDependency,
    SettingsDependency,
    SpeechCacheDependency,
    StoreDependency,
    inject_service,
)
from agent.web.learner_auth import REPORT_TOKEN_COOKIE, find_learner, set_report_token_cookie
from agent.web.responses import (
    create_audio_response,
    create_redirect,
    create_wav_response,
    create_word_response,
    render_page,
)
from agent.web.staff_auth import find_signed_in_staff
from agent.web.transcript_markup import annotate_sentence, annotate_transcript
from asr_adapters.errors import UserError
from dialogue_flows.contracts import Level
from dialogue_flows.interview.turn_history import Utterance

router = APIRouter(prefix="/reports/{interview_id}")

OptionalReportCoaching = Annotated[
    ReportCoaching | None,
    inject_service(lambda services: services.results.report_coaching, is_required=False),
]


def _get_principal(request: Request, key: str = "") -> Principal:
    token = key or request.cookies.get(REPORT_TOKEN_COOKIE, "")
    return Principal(find_signed_in_staff(request), find_learner(request), token)


ReportPrincipal = Annotated[Principal, Depends(_get_principal)]


def _get_interview(
    store: StoreDependency, principal: ReportPrincipal, interview_id: str
) -> StoredInterview:
    return authorize_report(store, principal, interview_id)


AuthorizedInterview = Annotated[StoredInterview, Depends(_get_interview)]


def _get_turn(interview: AuthorizedInterview, number: int) -> StoredTurn:
    if not 0 < number <= len(interview.turns):
        raise HTTPException(404)
    return interview.turns[number - 1]


AuthorizedTurn = Annotated[StoredTurn, Depends(_get_turn)]


def _list_level_points(interview: StoredInterview) -> list[tuple[str, float, float]]:
    """Return chart points of (label, level, standard error), one per answer with an estimate."""
    points = []
    # An observation is on the shipped scale, so it cannot be charted beside a calibrated level.
    is_calibrated = interview.result and interview.result.calibration
    for turn in interview.turns:
        observation = turn.reply and turn.reply.observation
        level = Level.from_observation(observation) if observation else None
        if is_calibrated:
            level = turn.result.level if turn.result else None
        if level and turn.is_answer:
            points.append(
                (f"Answer {interview.answer_numbers[turn.number]}", level.value, level.se)
            )
    return points


@router.get("")
def show_report(
    request: Request,
    store: StoreDependency,
    pack: PackDependency,
    settings: SettingsDependency,
    principal: ReportPrincipal,
    interview: AuthorizedInterview,
    coaching: OptionalReportCoaching,
    key: str = "",
) -> Response:
    assignment = store.assignments.get(interview.assignment_id)
    result = interview.effective_result
    findings = interview.findings
    is_unclaimed = find_unclaimed_interview(store, principal) == interview
    summary = interview.coaching.summary if interview.coaching else []
    if coaching and not interview.coaching:
        summary = coaching.compose_plain_summary(interview)
    response = render_page(
        "learner/report.html",
        interview=interview,
        result=result,
        learner=store.learners.get(interview.learner_id),
        terms=assignment and assignment.terms,
        key=key,
        is_unclaimed=is_unclaimed,
        can_claim=can_claim_interview(principal),
        can_name_profile=settings.is_open and can_manage_profile(principal),
        feedback_templates=load_feedback_templates(pack),
        has_uncounted_speech=result and has_uncounted_speech(result),
        is_fitted=pack.language.is_fitted,
        pack=pack,
        level_points=_list_level_points(interview),
        teacher_summary=summarize_learner(result, findings) if result and findings else [],
        correction_groups=(
            extract_evidence(interview).group_corrections(result.level) if result else []
        ),
        summary=summary,
        progress=coaching and coaching.describe_progress(principal, interview),
        can_ask=can_ask_about(interview),
        max_question_characters=MAX_QUESTION_CHARACTERS,
        annotate_transcript=annotate_transcript,
        annotate_sentence=annotate_sentence,
        align_words=align_words,
        list_sentence_drills=list_sentence_drills,
        create_correction_drill=create_correction_drill,
        create_phone_drill=create_phone_drill,
        create_correction_span=create_correction_span,
    )
    # The profile page offers the interview too.
    return set_report_token_cookie(request, response, key) if key and is_unclaimed else response


@router.post("/questions")
async def answer_question(
    principal: ReportPrincipal,
    interview: AuthorizedInterview,
    results: ResultsDependency,
    scheduler: SchedulerDependency,
    question: Annotated[str, Form()] = "",
) -> Response:
    """A refusal is an `answer` too, because the page shows both alike. `question` is not stored."""
    coaching = results.report_coaching
    try:
        await asyncio.to_thread(coaching.admit_question, interview, question)
    except UserError as error:
        return JSONResponse(
            {"answer": str(error)}, 429 if isinstance(error, RateLimitError) else 400
        )
    answer = await scheduler.pool.run(
        Priority.FEEDBACK,
        "answer_question",
        coaching.answer_question,
        principal,
        interview,
        question,
    )
    return JSONResponse({"answer": answer})


@router.post("/claim")
def claim_report(store: StoreDependency, principal: ReportPrincipal, interview_id: str) -> Response:
    claim_interview(store, principal, interview_id)
    return create_redirect("/progress")


@router.post("/erase")
def erase_report(
    store: StoreDependency,
    principal: ReportPrincipal,
    interview_id: str,
    sure: Annotated[bool, Form()] = False,
) -> Response:
    erase_interview(store, principal, interview_id, is_confirmed=sure)
    return render_page("learner/interview_erased.html")


@router.get("/turns/{number}.flac")
def get_flac_recording(
    store: StoreDependency, interview: AuthorizedInterview, turn: AuthorizedTurn
) -> FileResponse:
    flac = require_found(store.load_recording(interview.id, turn.number) or None)
    return create_audio_response(flac, "audio/flac")


@router.get("/turns/{number}.wav")
def get_wav_recording(
    store: StoreDependency, interview: AuthorizedInterview, turn: AuthorizedTurn
) -> FileResponse:
    flac = require_found(store.load_recording(interview.id, turn.number) or None)
    return create_wav_response(flac)


@router.get("/turns/{number}/words/{position}.wav")
async def synthesize_word(
    speech_cache: SpeechCacheDependency, turn: AuthorizedTurn, position: int
) -> Response:
    """Return the word at index `position` of the transcript, in the examiner's voice."""
    if not turn.result or not 0 <= position < len(turn.result.words):
        raise HTTPException(404)
    return await create_word_response(speech_cache, turn.result.words[position].text)


@router.get("/turns/{number}/better.wav")
async def synthesize_better_answer(
    speech_cache: SpeechCacheDependency, interview: AuthorizedInterview, number: int
) -> Response:
    """Return the better version of the answer in turn `number`, in the examiner's voice."""
    answers = interview.coaching.better_answers if interview.coaching else []
    answer = require_found(next((answer for answer in answers if answer.turn == number), None))
    speech = await speech_cache.get_speech(
        Utterance(text=answer.better, personal=True), Priority.FEEDBACK
    )
    return create_audio_response(speech.wav, "audio/wav")
