"""Takes an interview's connection through admission, the queue, the session and the report."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass

from sqlalchemy.exc import IntegrityError

from agent.engine.inference_engine import InferenceEngine
from agent.engine.inference_pool import Priority
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.protocol import messages
from agent.protocol.messages import Start, Stop
from agent.protocol.transport import Transport
from agent.schemas.errors import SESSION_TAKEN_OVER_MESSAGE, ClientDisconnectedError
from agent.schemas.feedback_templates import load_feedback_templates
from agent.schemas.interview_records import StoredInterview
from agent.schemas.school_records import Learner
from agent.school import authorization
from agent.school.admission import AdmissionService
from agent.school.assignments import AssignmentService
from agent.school.results import ResultService
from agent.session.capacity_queue import CapacityQueue, QueueEntry
from agent.session.interview_runner import InterviewRunner
from agent.session.late_audio import receive_late_audio
from agent.session.session_registry import SessionRegistry
from agent.session.turn_output import TurnOutput
from agent.storage.repositories.session_repository import SessionLease
from agent.storage.store import Store
from asr_adapters.errors import UserError
from dialogue_flows.interview.turn_history import Utterance

_START_TIMEOUT_S = 30
_QUEUE_POLL_INTERVAL_S = 0.5


@dataclass(frozen=True)
class ConnectionHandler:
    _store: Store
    _engine: InferenceEngine
    _scheduler: ScoringScheduler
    _assignments: AssignmentService
    _admission: AdmissionService
    _results: ResultService
    _capacity_queue: CapacityQueue
    _registry: SessionRegistry

    async def handle_connection(self, transport: Transport, learner: Learner, is_new: bool) -> None:
        """A learner who `is_new` sent no credential, and receives a code and a report token."""
        start = await transport.receive(_START_TIMEOUT_S)
        if not isinstance(start, Start) or start.version != messages.VERSION:
            raise UserError(
                f"Begin with a start message of protocol version {messages.VERSION}. In a browser, "
                "reload the page."
            )
        transport.is_resumable = bool(start.client_id)
        interview_id = await asyncio.to_thread(
            self._admission.find_resumable_interview, learner, start
        )
        with ExitStack() as slot, suppress(ClientDisconnectedError):
            entry = slot.enter_context(
                self._capacity_queue.enqueue(learner.id, is_resuming=bool(interview_id))
            )
            if natural_voice := self._engine.natural_voice:
                slot.enter_context(natural_voice.track_learner())
            if not interview_id:
                interview_id = await self._wait_and_create(transport, learner, start, entry)
            await self._registry.close_connections(interview_id)
            lease = await asyncio.to_thread(
                self._store.sessions.acquire_lease, interview_id, start.client_id
            )
            await self._send_started(transport, interview_id, learner if is_new else None)
            if start.client_id and (not lease or lease.session_at_acquire.state == "ended"):
                slot.close()
                await receive_late_audio(
                    self._store, self._results, transport, interview_id, start.heard
                )
            if lease:
                await self.run_session(transport, lease, start, release_slot=slot.close)
            else:
                slot.close()
                await self._send_report(transport, interview_id)

    async def run_session(
        self,
        transport: Transport,
        lease: SessionLease,
        start: Start,
        release_slot: Callable[[], None] = lambda: None,
    ) -> None:
        """Run the leased session until it has a report, or until a resumable client disconnects."""
        with self._registry.register(lease, transport):
            if lease.session_at_acquire.state == "stopped":
                transport.request_stop()
            try:
                if lease.session_at_acquire.state != "ended":
                    runner = await asyncio.to_thread(self._create_runner, transport, lease, start)
                    with self._results.coaching_job.track_interview():
                        await runner.run()
            except ClientDisconnectedError:
                await asyncio.to_thread(lease.release)
                return
            release_slot()
            await self._send_report(transport, lease.interview_id)

    async def _wait_and_create(
        self, transport: Transport, learner: Learner, start: Start, entry: QueueEntry
    ) -> str:
        """Return a new interview's ID, once its models have loaded and a slot is free."""
        admission = await asyncio.to_thread(self._admission.admit_learner, learner, start)

        def get_wait_notice() -> messages.LoadingModels | messages.Queued | None:
            if not self._admission.has_models_for(admission.flow, start):
                return messages.LoadingModels()
            position = self._capacity_queue.get_position(entry)
            return messages.Queued(position=position) if position else None

        sent_notice = None
        while notice := get_wait_notice():
            if notice != sent_notice:
                await transport.send(sent_notice := notice)
            with suppress(TimeoutError):
                if await asyncio.wait_for(transport.receive(), _QUEUE_POLL_INTERVAL_S) == Stop():
                    raise UserError("You have left the queue.")
        if sent_notice:
            await asyncio.to_thread(self._admission.revalidate_admission, learner, admission)
        try:
            return await asyncio.to_thread(
                self._admission.create_interview, admission.flow, learner.id, start
            )
        except IntegrityError as error:
            raise UserError(SESSION_TAKEN_OVER_MESSAGE) from error

    async def _send_started(
        self, transport: Transport, interview_id: str, new_learner: Learner | None
    ) -> None:
        report_url = f"/reports/{interview_id}"
        if new_learner:
            create_token = self._store.credentials.create_report_token
            report_url += f"?key={await asyncio.to_thread(create_token, interview_id)}"
        code = new_learner.formatted_code if new_learner else None
        await transport.send(
            messages.Started(interview_id=interview_id, report_url=report_url, code=code)
        )

    def _create_runner(
        self, transport: Transport, lease: SessionLease, start: Start
    ) -> InterviewRunner:
        interview = self._store.get_interview(lease.interview_id)
        return InterviewRunner(
            self._store,
            self._scheduler,
            self._assignments,
            self._engine.dialogue,
            transport,
            self._create_output(transport, interview),
            interview,
            lease,
            start,
        )

    def _create_output(self, transport: Transport, interview: StoredInterview) -> TurnOutput:
        assignment = self._store.assignments.get(interview.assignment_id)
        flow = self._assignments.load_interview_flow(interview)
        has_captions = not assignment or assignment.terms.captions
        speech_cache = self._engine.get_speech_cache(interview.setup.voice)
        return TurnOutput(speech_cache, transport, flow, has_captions)

    async def _send_report(self, transport: Transport, interview_id: str) -> None:
        interview = await asyncio.to_thread(self._store.get_interview, interview_id)
        is_withheld = await asyncio.to_thread(
            authorization.is_withheld, self._store, interview.assignment_id
        )
        if not (interview.is_practice or is_withheld):
            for turn in interview.turns:
                await transport.send(messages.TurnScored.from_turn(turn))
        if interview.feedback is not None:
            result = None if is_withheld else interview.effective_result
            await transport.send(messages.Finished(result=result))
            await transport.send(
                messages.Feedback(points=[] if is_withheld else interview.feedback)
            )
            return
        output = await asyncio.to_thread(self._create_output, transport, interview)
        output.has_captions = True
        if (voice := self._engine.natural_voice) and not voice.can_synthesize_live(
            is_tracked=False
        ):
            # A class finishes together, and its summaries would delay those who still speak.
            output.speech_cache = self._engine.speech_cache
        overall = await self._results.finalize_interview(interview_id)
        await transport.send(messages.Finished(result=None if is_withheld else overall))
        plus_word = load_feedback_templates(self._engine.pack).levels.plus
        stored_points = await asyncio.to_thread(self._results.generate_feedback, interview_id)
        points = [] if is_withheld else stored_points
        for index, point in enumerate(points):
            # The spoken summary is short: the level, one strength and one piece of advice.
            if all(point.kind != previous.kind for previous in points[:index]):
                utterance = Utterance(text=point.point.replace("+", f" {plus_word}"), personal=True)
                await output.send_utterance(utterance, priority=Priority.LISTENING)
        if len(points) > 1:
            await output.send_utterance(Utterance(text=output.flow.lines["see_report"]))
        await transport.send(messages.Feedback(points=points))
