"""`serve_replicas` with a mock of Ray. tests/e2e runs it on the real one."""

import asyncio
import os
import signal
import sys
from pathlib import Path
from unittest.mock import MagicMock, patch

import pytest
from fastapi.testclient import TestClient

from agent.server.cluster import serve_replicas
from agent.server.startup import ServerError
from agent.settings import Settings


@pytest.fixture(autouse=True)
def ray(monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", ray := MagicMock())
    # The code under test changes HOME and other variables.
    with patch.dict(os.environ, VIVA_THREADS="3"):
        os.environ.pop("RAY_ADDRESS", None)
        yield ray


def test_replicas_are_deployed_until_a_stop_signal(ray, fake_server):
    home_directory = Path.home()
    flows = [str(fake_server.flow_path)]
    settings = Settings(port=0, data_dir=fake_server.data_directory, flows=flows, replicas=2)
    urls = []

    async def stop_when_ready(url, setup_url):
        # This file keeps Ray from querying cloud metadata addresses.
        assert (Path.home() / "ray_bootstrap_config.yaml").is_file()
        urls.append(url)
        signal.raise_signal(signal.SIGTERM)

    asyncio.run(serve_replicas(settings, stop_when_ready))
    assert ray.init.call_args.kwargs["num_cpus"] == 6
    assert ray.serve.deployment.call_args.kwargs["num_replicas"] == 2
    assert urls == [f"http://127.0.0.1:{ray.serve.start.call_args.kwargs['http_options']['port']}"]
    ray.serve.delete.assert_called_once_with("viva")

    (create_replica,) = ray.serve.ingress.call_args.args
    with TestClient(create_replica(), "http://localhost") as client:
        assert client.get("/").status_code == 200
        assert [*client.app.state.services.flows] == ["short"]
    assert Path.home() == home_directory


def test_replicas_reject_builtin_tls(tmp_path):
    with pytest.raises(ServerError, match="a reverse proxy does HTTPS"):
        asyncio.run(serve_replicas(Settings(data_dir=tmp_path, classroom=True), None))


def test_existing_cluster_requires_shared_storage(tmp_path):
    os.environ["RAY_ADDRESS"] = "auto"
    with pytest.raises(ServerError, match="VIVA_DATABASE_URL and VIVA_STORAGE_URL"):
        asyncio.run(serve_replicas(Settings(data_dir=tmp_path), None))


def test_missing_ray_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    with pytest.raises(ServerError, match=r"--replicas.*cluster"):
        asyncio.run(serve_replicas(Settings(port=0, data_dir=tmp_path), None))
