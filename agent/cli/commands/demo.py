"""`viva demo`: runs a real server and interview, with scripted answers from a TTS voice."""

import asyncio
import io
import webbrowser
from dataclasses import replace

import numpy as np
from scipy.signal import resample_poly

from agent.cli.commands.interview import print_events
from agent.cli.commands.serve import serve_until_interrupted
from agent.cli.console import stderr_console
from agent.engine.factory import build_synthesizer, load_flows
from agent.protocol.client import run_interview
from agent.settings import Settings
from asr_adapters.arrays import Floats
from asr_adapters.audio.codec import decode_audio
from dialogue_flows.authoring.flow_schema import Flow
from scorers.fitting.datasets.synthetic_speech import SpeechGenerator


def get_scripted_answer(flow: Flow, question: str) -> str:
    """Return the sample answer to `question`, or a fallback answer for a follow-up."""
    fallback_answer = next(
        (prompt.sample for prompt in flow.prompts[::-1] if prompt.sample), question
    )
    for prompt in flow.prompts:
        if question == prompt.text:
            return prompt.sample or prompt.passage or fallback_answer
        for character in prompt.characters:
            if question == character.question:
                return character.answers[0]
    return fallback_answer


def imitate_speech(wav: bytes) -> Floats:
    """Return the speech in `wav` slower and lower, so that it is not muted as the examiner's echo."""
    samples = decode_audio(io.BytesIO(wav))
    return np.asarray(resample_poly(samples, 9, 8), np.float32)


def remove_samples(flow: Flow) -> Flow:
    """The synthetic learner says the sample answers, which get no level if the server has them."""
    prompts = (prompt.model_copy(update={"sample": ""}) for prompt in flow.prompts)
    return replace(flow, prompts=tuple(prompts))


def run_demo(settings: Settings, should_open_browser: bool) -> None:
    flows = load_flows(settings)
    flow = next(iter(flows.values()))
    # Only English has a second voice, which also synthesizes disfluencies.
    synthesizer = None if settings.pack.language.is_fitted else build_synthesizer(settings)
    speech_generator = SpeechGenerator()

    def synthesize_answer(question: str) -> Floats:
        text = get_scripted_answer(flow, question)
        return (
            decode_audio(io.BytesIO(synthesizer.synthesize(text).wav))
            if synthesizer
            else speech_generator.synthesize_transcript(text)
        )

    async def run_client(url: str, _setup_url: str | None) -> None:
        stderr_console.print("A synthetic learner is taking the interview.\n")
        # A separate event loop, because synthesizing the answers would block the server's.
        coroutine = print_events(
            run_interview(
                url, synthesize_answer, is_real_time=False, get_repetition=imitate_speech
            ),
            lambda _turn: "synthetic",
            as_json=False,
        )
        report_url = await asyncio.to_thread(asyncio.run, coroutine)
        if should_open_browser:
            webbrowser.open(report_url)
        stderr_console.print(f"\nTo try it yourself, open {url}. Press Ctrl+C to stop.")

    serve_until_interrupted(settings, run_client, flows | {flow.name: remove_samples(flow)})
