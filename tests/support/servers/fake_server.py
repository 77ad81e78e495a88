"""Runs the real startup code and uvicorn in this process, on a loopback port, with fake models."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import uvicorn

from agent.engine.inference_engine import InferenceEngine
from agent.engine.tts.speech_cache import SpeechCache
from agent.schemas.speech_records import VisemeTrack
from agent.server import periodic_tasks, startup
from agent.settings import Settings
from tests.support.factories.flow_factories import write_short_placement_flow
from tests.support.fakes import FakeSynthesizer


class InstantSynthesizer(FakeSynthesizer):
    """A real-time client does not wait for its utterances to play."""

    def synthesize(self, text, slow=False):
        return replace(super().synthesize(text, slow), visemes=VisemeTrack(duration_s=0, shapes=[]))


class FakeServer:
    """Constructing it makes every server that this process starts use `scorer`."""

    def __init__(self, monkeypatch, scorer, directory):
        self.data_directory = directory / "data"
        self.flow_path = write_short_placement_flow(directory)
        self._uvicorn_servers = []
        create_uvicorn_server = uvicorn.Server

        def record_uvicorn_server(config):
            self._uvicorn_servers.append(create_uvicorn_server(config))
            return self._uvicorn_servers[-1]

        def build_engine(settings, pool):
            speech_cache = SpeechCache(InstantSynthesizer(), pool, directory / "speech")
            return InferenceEngine(settings.pack, scorer, speech_cache, lambda: None)

        async def skip_prefetch(speech_cache, texts):
            pass

        monkeypatch.setattr(uvicorn, "Server", record_uvicorn_server)
        monkeypatch.setattr(startup, "build_engine", build_engine)
        monkeypatch.setattr(SpeechCache, "prefetch", skip_prefetch)
        monkeypatch.setattr(periodic_tasks, "fetch_voice_file", lambda name: None)
        # It would exempt the objects of all earlier tests from garbage collection.
        monkeypatch.setattr(startup.gc, "freeze", lambda: None)

    @property
    def app(self):
        return self._uvicorn_servers[-1].config.app

    def stop(self):
        for server in self._uvicorn_servers:
            server.should_exit = True

    @contextmanager
    def run_in_thread(self, **fields):
        """Yield the server's URL once its models have loaded. `fields` override the settings."""
        defaults = {"port": 0, "data_dir": self.data_directory, "flows": [str(self.flow_path)]}
        url_future = Future()

        async def publish_url(url, setup_url):
            url_future.set_result(url)

        with ThreadPoolExecutor(1) as executor:
            coroutine = startup.serve(Settings(**defaults | fields), publish_url)
            server_future = executor.submit(asyncio.run, coroutine)
            try:
                yield url_future.result(30)
            finally:
                self.stop()
                server_future.result(30)
