"""The protocol client against an in-process server."""

import asyncio

import pytest
from websockets.asyncio.client import ClientConnection

from agent.protocol import client as protocol_client
from agent.protocol.client import InterviewError, InterviewOutcome, TurnCompleted, run_interview
from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import SENTENCE


def collect_events(url, **options):
    async def collect():
        samples = encode_fake_speech(SENTENCE)
        events = run_interview(url, lambda question: samples, is_real_time=False, **options)
        return [event async for event in events]

    return asyncio.run(collect())


def test_client_resumes_after_a_disconnect_during_an_answer(fake_server, monkeypatch):
    send_frame = ClientConnection.send
    connections_by_frame = []

    async def send_or_disconnect(connection, data):
        if isinstance(data, bytes):
            connections_by_frame.append(connection)
            if len(connections_by_frame) == 20:
                connection.transport.abort()
        await send_frame(connection, data)

    monkeypatch.setattr(ClientConnection, "send", send_or_disconnect)
    monkeypatch.setattr(protocol_client, "_RETRY_DELAY_S", 0)
    with fake_server.run_in_thread() as url:
        events = collect_events(url.removeprefix("http://"))
    assert len(set(connections_by_frame)) == 2
    turns = [event.scored for event in events if isinstance(event, TurnCompleted)]
    assert [turn.prompt for turn in turns] == [event for event in events if isinstance(event, str)]
    assert {turn.result.transcript for turn in turns} == {SENTENCE}
    assert isinstance(events[-1], InterviewOutcome)
    assert events[-1].latencies_s.keys() == {"scores", "first_spoken", "all"}


def test_client_raises_the_servers_rejection(fake_server):
    with fake_server.run_in_thread() as url, pytest.raises(InterviewError, match="no such flow"):
        collect_events(url, flow="missing")
