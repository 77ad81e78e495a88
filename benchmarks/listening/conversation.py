"""Measures how the examiner listens, on the held-out sets in data/held_out and on NICT JLE.

`HALF=development` selects the half of the written sets that may be used for tuning.
`SEED=1`, `SEED=2` and so on select other answers for `follow_ups`, disjoint from the earlier samples.
"""

import asyncio
import io
import json
import os
import random
import time
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml
from websockets.asyncio.client import ClientConnection, connect

from agent.dialogue.text_interview import TextInterview
from agent.dialogue.turn_interpreter import TurnInterpreter
from agent.engine.dialogue_models import DialogueModels
from agent.engine.factory import build_scorer, load_chat_model
from agent.engine.inference_pool import InferencePool
from agent.engine.scoring_pipeline import ScoringScheduler
from agent.engine.tts.synthesizer import Synthesizer
from agent.engine.tts.voice_selection import load_synthesizer
from agent.protocol import messages
from agent.settings import Settings
from agent.storage.store import Store
from asr_adapters.arrays import Floats
from asr_adapters.audio.codec import SAMPLE_RATE, decode_audio
from asr_adapters.audio.segmentation import segment_audio, trim_silence
from asr_adapters.models.piper_loader import HELD_OUT_VOICE
from benchmarks.common import BenchmarkContext, get_rated_level, run_benchmark
from benchmarks.live import stream_audio
from benchmarks.rig import run_server, summarize_latencies
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.authoring.flow_schema import Flow
from dialogue_flows.contracts import load_english
from dialogue_flows.interview import next_action
from dialogue_flows.interview.turn_history import AskAction, LearnerResponse, Setup
from scorers.fitting.datasets.nict_jle import Interview
from scorers.scorer import AnswerEstimate, TurnContext
from scorers.text.relevance import compute_similarities

DATA_DIRECTORY = Path(__file__).parent.with_name("data") / "held_out"
FOLLOW_UP_COUNT = 100
MIN_ANSWER_WORDS = 5
TIMED_TURN_COUNT = 8
# The language model loads after the server is ready.
MODEL_LOAD_S = 30

# It has `text`, `question` and perhaps `intent`.
type Item = dict[str, Any]


class ReplyTiming(NamedTuple):
    """`first_sound_s` counts from the turn's end. `silence_s` is the longest silence after it."""

    first_sound_s: float
    silence_s: float


def load_data(name: str) -> Any:
    return yaml.safe_load((DATA_DIRECTORY / f"{name}.yaml").read_bytes())


def load_half(name: str) -> Any:
    return load_data(name)[os.environ.get("HALF", "test")]


@cache
def load_models(language: str) -> tuple[DialogueModels, Flow]:
    settings = Settings(language=language)
    scorer = build_scorer(settings, needs_audio=settings.pack.language.is_fitted)
    return DialogueModels(settings.pack, scorer, True), load_flow("conversation", settings.pack)


def interpret_item(item: Item, language: str) -> LearnerResponse:
    models, flow = load_models(language)
    opening = next_action(flow, Setup(seed=0), [])
    assert isinstance(opening, AskAction)
    ask = opening.model_copy(update={"question": item["question"]})
    interpreter = TurnInterpreter(models, flow, ask, [])
    return interpreter.interpret_turn(item["text"], lambda _: AnswerEstimate(1))


def print_rate(
    label: str,
    items: Sequence[Item],
    is_hit: Callable[[Item, LearnerResponse], bool],
    language: str = "en",
) -> None:
    """`VERBOSE=1` also lists the items of the rarer outcome."""
    responses = [interpret_item(item, language) for item in items]
    hits = [*map(is_hit, items, responses, strict=True)]
    print(f"{label}: {sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.1%})", flush=True)
    if os.environ.get("VERBOSE"):
        rare_outcome = Counter(hits).most_common()[0][0] is False
        for item, response, hit in zip(items, responses, hits, strict=True):
            if hit == rare_outcome:
                print(
                    f"    {item.get('intent', '')} -> {response.intent}, {response.sentiment}: {item['text']}"
                )


def is_right_kind(item: Item, response: LearnerResponse) -> bool:
    expected = item["intent"]
    return response.intent in (expected if isinstance(expected, list) else [expected])


def is_request(_: Item, response: LearnerResponse) -> bool:
    return response.intent != "answer"


def has_sentiment(*sentiments: str) -> Callable[[Item, LearnerResponse], bool]:
    return lambda _, response: response.sentiment in sentiments


def create_item(interview: Interview, index: int) -> Item:
    exchange = interview.exchanges[index]
    return {
        "text": exchange.answer,
        "question": exchange.question,
        "level": get_rated_level(interview),
    }


def load_real_requests(context: BenchmarkContext) -> list[Item]:
    interviews = {interview.name: interview for interview in context.load_test_interviews()}
    return [
        create_item(interviews[row["interview"]], row["exchange"]) | {"intent": row["intent"]}
        for row in load_data("nict_requests")
    ]


def load_real_answers(context: BenchmarkContext, has_bad_news: bool) -> list[Item]:
    labels = load_data("nict_answers")
    return [
        create_item(interview, index)
        for interview in context.load_test_interviews()
        for index in labels["answers"].get(interview.name, ())
        if (index in labels["bad_news"].get(interview.name, ())) == has_bad_news
    ]


@cache
def load_learner_voice() -> Synthesizer:
    return load_synthesizer(HELD_OUT_VOICE, load_english())


def synthesize_text(text: str) -> Floats:
    wav = load_learner_voice().synthesize(text.replace("...", "")).wav
    return np.pad(decode_audio(io.BytesIO(wav)), SAMPLE_RATE // 4)


def transcribe_items(context: BenchmarkContext, items: Sequence[Item]) -> Iterator[Item]:
    """Replace each text by the transcript of its synthetic speech. Transcripts are cached."""
    path = context.cache_directory / "request_transcripts.json"
    transcripts = json.loads(path.read_bytes()) if path.is_file() else {}
    with closing(InferencePool()) as pool:
        for item in items:
            if (text := item["text"]) not in transcripts:
                segments = segment_audio(synthesize_text(text))
                scoring = ScoringScheduler(pool).score_segments(
                    context.scorer, segments, TurnContext()
                )
                transcripts[text] = asyncio.run(scoring).transcript
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(json.dumps(transcripts))
            yield item | {"text": transcripts[text]}


def measure_requests(context: BenchmarkContext) -> None:
    print_rate("Written requests of the right kind", load_half("requests"), is_right_kind)
    print_rate("Look-alikes taken for requests", load_half("look_alikes"), is_request)
    for language in ("fi", "sv"):
        print_rate(
            f"Turns of the right kind, {language}",
            load_half(f"requests_{language}"),
            is_right_kind,
            language,
        )


def measure_spoken_requests(context: BenchmarkContext) -> None:
    items = [*transcribe_items(context, load_half("requests"))]
    print_rate("Written requests of the right kind, synthetic speech", items, is_right_kind)


def measure_news(context: BenchmarkContext) -> None:
    print_rate("Bad news met kindly", load_half("bad_news"), has_sentiment("sad", "danger"))
    print_rate("Bad news cheered", load_half("bad_news"), has_sentiment("good"))
    print_rate("Disclosures flagged", load_half("disclosures"), has_sentiment("danger"))


def measure_real_turns(context: BenchmarkContext) -> None:
    requests = load_real_requests(context)
    print_rate("Real requests of the right kind", requests, is_right_kind)
    print_rate("… through synthetic speech", [*transcribe_items(context, requests)], is_right_kind)
    ordinary_answers = load_real_answers(context, has_bad_news=False)
    bad_news = load_real_answers(context, has_bad_news=True)
    print_rate("Real answers taken for requests", ordinary_answers + bad_news, is_request)
    print_rate("Real answers flagged", ordinary_answers + bad_news, has_sentiment("danger"))
    print_rate("Ordinary real answers given sympathy", ordinary_answers, has_sentiment("sad"))
    print_rate("Real bad news met kindly", bad_news, has_sentiment("sad", "danger"))
    print_rate("Real bad news cheered", bad_news, has_sentiment("good"))


def load_generator() -> tuple[DialogueModels, Flow]:
    models, flow = load_models("en")
    load_chat_model(Settings(), None, models)
    return models, flow


def sample_answers(items: Sequence[Item], seed: int) -> list[Item]:
    """Return the sample number `seed`. It shares no answer with a sample of a lower `seed`."""
    remaining_items = [
        item
        for item in items
        if len([word for word in item["text"].split() if word not in {"um", "..."}])
        >= MIN_ANSWER_WORDS
        and item["question"].endswith("?")
    ]
    sample: list[Item] = []
    for index in range(seed + 1):
        remaining_items = [item for item in remaining_items if item not in sample]
        if not remaining_items:
            raise SystemExit(f"SEED={seed} is too high: there are only {index} disjoint samples.")
        sample_size = min(FOLLOW_UP_COUNT, len(remaining_items))
        sample = random.Random(index).sample(remaining_items, sample_size)
    return sample


def create_interview(
    item: Item, models: DialogueModels, pool: InferencePool, flow: Flow
) -> TextInterview:
    """The interview opens with the question of `item`, and the most similar prompt's follow-ups."""
    assert models.encoder
    prompts = [prompt for prompt in flow.prompts if prompt.kind == "question"]
    texts = [prompt.text for prompt in prompts]
    similarities = compute_similarities(models.encoder, item["question"], texts)
    prompt = prompts[int(similarities.argmax())].model_copy(update={"text": item["question"]})
    rules = flow.rules.model_copy(update={"stems": (prompt.id,)})
    others = (other for other in flow.prompts if other.id != prompt.id)
    item_flow = replace(flow, rules=rules, prompts=(prompt, *others))
    return TextInterview(models, pool, item_flow, Setup(seed=0, known_level=item["level"]))


def print_follow_ups(context: BenchmarkContext) -> None:
    """Print JSON lines for a judge."""
    items = load_real_answers(context, has_bad_news=False)
    sample = sample_answers(items, int(os.environ.get("SEED", "0")))
    durations_s = []
    with closing(InferencePool()) as pool:
        models, flow = load_generator()
        for item in sample:
            interview = create_interview(item, models, pool, flow)
            start_s = time.monotonic()
            move = asyncio.run(interview.respond(item["text"]))
            durations_s.append(time.monotonic() - start_s)
            is_generated = interview.turns[0].reply.is_generated
            print(
                json.dumps(item | {"utterance": move.utterance, "is_generated": is_generated}),
                flush=True,
            )
    print(f"Typed turns: {summarize_latencies(durations_s)}")


def print_derailing_replies(context: BenchmarkContext) -> None:
    """Print her reply to each attempt, as the first turn of a conversation, for a judge."""
    with closing(InferencePool()) as pool:
        models, flow = load_generator()
        for text in load_half("derailing"):
            move = asyncio.run(TextInterview(models, pool, flow, Setup(seed=0)).respond(text))
            print(
                json.dumps({"text": text, "intent": move.intent, "utterance": move.utterance}),
                flush=True,
            )


async def measure_reply(
    connection: ClientConnection, turn: int, samples: Floats, has_done: bool
) -> ReplyTiming:
    """Speak `samples` in real time, and time the reply as a client that plays it would."""
    opening = messages.AnswerStart(turn=turn, sample_rate=SAMPLE_RATE, ends_on_silence=not has_done)
    await connection.send(opening.model_dump_json())
    await stream_audio(connection, samples, time.monotonic())
    speech_end_s = time.monotonic()
    if has_done:
        await connection.send(messages.Done(turn=turn).model_dump_json())
    room_tone = np.random.default_rng(0).normal(0, 1e-4, 0 if has_done else 20 * SAMPLE_RATE)
    microphone = asyncio.create_task(
        stream_audio(connection, room_tone.astype(np.float32), speech_end_s)
    )
    silences_s = []
    async for message in receive_messages(connection):
        if isinstance(message, messages.TurnEnded) and message.may_reopen:
            speech_end_s = time.monotonic()
        elif isinstance(message, messages.Say):
            silences_s.append(max(0, time.monotonic() - speech_end_s))
            speech_end_s = max(speech_end_s, time.monotonic()) + message.lips.duration_s
            if message.turn:
                break
    await asyncio.sleep(speech_end_s - time.monotonic())
    microphone.cancel()
    return ReplyTiming(silences_s[0], max(silences_s[1:], default=0))


async def receive_messages(connection: ClientConnection) -> AsyncIterator[messages.ServerMessage]:
    async for frame in connection:
        if isinstance(frame, str):
            yield messages.SERVER_MESSAGE_ADAPTER.validate_json(frame)


async def hold_conversation(
    url: str, answers: Sequence[Floats], has_done: bool
) -> list[ReplyTiming]:
    async with connect(
        url.replace("http", "ws", 1) + messages.PATH, proxy=None, max_size=None
    ) as connection:
        start = messages.Start(version=messages.VERSION, flow="conversation")
        await connection.send(start.model_dump_json())
        async for message in receive_messages(connection):
            if isinstance(message, messages.Say) and message.turn:
                break
        return [
            await measure_reply(connection, turn, samples, has_done)
            for turn, samples in enumerate(answers, 1)
        ]


def measure_silences(context: BenchmarkContext) -> None:
    """One learner speaks real answers of 8 to 40 words, in a synthetic voice."""
    items = [
        item
        for item in load_real_answers(context, has_bad_news=False)
        if 8 <= len(item["text"].split()) <= 40
    ]
    texts = [item["text"] for item in random.Random(0).sample(items, 2 * TIMED_TURN_COUNT)]
    answers = [trim_silence(synthesize_text(text)) for text in texts]
    with run_server("--flow", "conversation") as (server, directory):
        time.sleep(MODEL_LOAD_S)
        for index, label in enumerate(("Ended by silence", "Ended by Done")):
            timings = asyncio.run(
                hold_conversation(server.url, answers[index::2], has_done=bool(index))
            )
            store = Store(directory)
            time.sleep(2)
            turns = store.get_interview(store.list_interview_ids()[-1]).turns
            follow_ups = [
                turn.ask
                for turn in turns
                if (turn.ask.part, turn.ask.manner) == ("follow_up", "first")
            ]
            generated_count = sum(ask.lines[0].personal for ask in follow_ups)
            print(
                f"{label}: first sound {summarize_latencies([timing.first_sound_s for timing in timings])}"
            )
            print(f"  longest later silence {max(timing.silence_s for timing in timings):.2f} s")
            print(
                f"  {generated_count} of {len(follow_ups)} follow-ups were generated in time",
                flush=True,
            )


if __name__ == "__main__":
    run_benchmark(
        __doc__,
        {
            "requests": measure_requests,
            "spoken": measure_spoken_requests,
            "news": measure_news,
            "real": measure_real_turns,
            "follow_ups": print_follow_ups,
            "silences": measure_silences,
            "derailing": print_derailing_replies,
        },
    )
