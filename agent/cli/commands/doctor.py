"""`viva doctor`: checks each component of the installation, and benchmarks this machine."""

import asyncio
import io
import shutil
import sqlite3
import time
from contextlib import closing
from functools import cached_property

import psutil

from agent.cli.console import stdout_console
from agent.engine.factory import build_chat_model, build_scorer, build_synthesizer, load_flows
from agent.engine.inference_pool import InferencePool
from agent.engine.llm.chat_model import ChatRequest, generate_reply
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.engine.tts.synthesizer import Synthesizer
from agent.server.startup import bind_port
from agent.server.store_factory import open_serving_store
from agent.settings import Settings
from asr_adapters.audio.segmentation import segment_file
from asr_adapters.errors import UserError
from asr_adapters.models import runtime
from scorers.scorer import Scorer, TurnContext

_MODELS_GB = 2.7
_LEARNER_GB = 0.03
_MIN_FREE_DISK_GB = 1
# Seconds of speech to score per second and learner. It covers the fraction of time that a learner
# speaks, plus headroom for low reply latency. docs/performance.md has the measurement.
_LOAD_PER_LEARNER = 1.0
_ANSWERS_PER_CORE = 3
# A chat server may have to load its model first.
_LLM_TIMEOUT_S = 120
_LAST_SQLITE_WITH_CHECKPOINT_RACE = (3, 51, 2)


class _Checks:
    """Each check returns a status message, or raises an error that names the cause."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def _scorer(self) -> Scorer:
        return build_scorer(self._settings)

    @cached_property
    def _synthesizer(self) -> Synthesizer:
        return build_synthesizer(self._settings)

    def check_machine(self) -> str:
        memory_gb = psutil.virtual_memory().total / 1e9
        if memory_gb < _MODELS_GB + 1:
            raise UserError(f"{memory_gb:.1f} GB of memory is too little. Viva needs 4.")
        device_label = "the GPU" if runtime.get_device() == "cuda" else "no GPU"
        return (
            f"{runtime.get_core_count()} cores, {memory_gb:.0f} GB of memory, using {device_label}"
        )

    def check_storage(self) -> str:
        store = open_serving_store(self._settings)
        store.files.write("doctor/probe", b"probe")
        store.files.delete("doctor")
        if (free_gb := shutil.disk_usage(store.directory).free / 1e9) < _MIN_FREE_DISK_GB:
            raise UserError(f"only {free_gb:.1f} GB is free in {store.directory}. Make room.")
        unscored_count = len(store.list_unscored_interview_ids())
        suffix = f"; {unscored_count} interviews need `viva rescore`" if unscored_count else ""
        return f"{store.engine.name}, with {free_gb:.0f} GB free in {store.directory}{suffix}"

    def check_port(self) -> str:
        bind_port(self._settings.bind_host, self._settings.port).close()
        return f"{self._settings.port} is free"

    def check_flows(self) -> str:
        return ", ".join(load_flows(self._settings))

    def check_voice(self) -> str:
        self._synthesizer.synthesize(
            next(iter(load_flows(self._settings).values())).lines["sound_check"]
        )
        return self._synthesizer.name

    def check_scoring(self) -> str:
        self._scorer.warm_up()
        self._scorer.backend.warm_up_seq2seq()
        return f"the models load, with the recogniser {self._settings.asr}"

    def check_feedback(self) -> str:
        if not (model := build_chat_model(self._settings, None)):
            return "plain wording"
        request = ChatRequest([{"role": "system", "content": "Be brief."}], "Hello.")
        if not generate_reply(model, request, _LLM_TIMEOUT_S):
            raise UserError(f"{self._settings.llm} returned no text. Choose another --llm.")
        return f"{self._settings.llm} answers"

    def check_capacity(self) -> str:
        prompts = [
            prompt for flow in load_flows(self._settings).values() for prompt in flow.prompts
        ]
        longest_prompts = sorted(prompts, key=lambda prompt: -len(prompt.sample))[
            : _ANSWERS_PER_CORE * runtime.get_core_count()
        ]
        answers = [
            (
                segment_file(
                    io.BytesIO(
                        self._synthesizer.synthesize(prompt.sample or prompt.text, slow=True).wav
                    )
                ),
                prompt.text,
            )
            for prompt in longest_prompts
        ]
        speech_duration_s = sum(
            segment.duration_s for segments, _ in answers for segment in segments
        )

        async def score_answers() -> None:
            await asyncio.gather(
                *(
                    ScoringScheduler(pool).score_segments(
                        self._scorer, segments, TurnContext(question)
                    )
                    for segments, question in answers
                )
            )

        with closing(InferencePool()) as pool:
            self._scorer.warm_up()
            start_time_s = time.perf_counter()
            asyncio.run(score_answers())
            speed_factor = speech_duration_s / (time.perf_counter() - start_time_s)
        memory_limit = (psutil.virtual_memory().total / 1e9 - _MODELS_GB - 1) / _LEARNER_GB
        learner_count = max(1, int(min(speed_factor / _LOAD_PER_LEARNER, memory_limit)))
        return (
            f"about {learner_count} learners at once (synthetic speech is scored {speed_factor:.1f} times as "
            f"fast as it is spoken). Serve with --capacity {learner_count}, and the rest will queue"
        )


def get_sqlite_warning() -> str | None:
    if sqlite3.sqlite_version_info > _LAST_SQLITE_WITH_CHECKPOINT_RACE:
        return None
    return (
        f"Python has SQLite {sqlite3.sqlite_version}. Versions up to 3.51.2 have a rare race in WAL "
        "checkpoints, which can corrupt the database. Keep backups, and upgrade SQLite when you can."
    )


def run_checks(settings: Settings) -> int:
    """Return the exit status, which is 1 if any check fails."""
    checks = _Checks(settings)
    checks_by_name = {
        "machine": checks.check_machine,
        "storage": checks.check_storage,
        "port": checks.check_port,
        "flows": checks.check_flows,
        "voice": checks.check_voice,
        "scoring": checks.check_scoring,
        "feedback": checks.check_feedback,
        "capacity": checks.check_capacity,
    }
    has_failed = False
    for name, run_check in checks_by_name.items():
        status = "ok"
        try:
            message = run_check()
        except Exception as error:  # The remaining checks must still run.
            status = "PROBLEM"
            message = str(error) or repr(error)
            has_failed = True
        stdout_console.print(f"{status:8}{name}: {message}", soft_wrap=True)
    if not settings.database_url and (warning := get_sqlite_warning()):
        stdout_console.print(f"{'warning':8}sqlite: {warning}", soft_wrap=True)
    return int(has_failed)
