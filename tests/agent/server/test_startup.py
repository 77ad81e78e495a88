"""Server startup, TLS and periodic tasks, with fake models."""

import asyncio
import ssl
from types import SimpleNamespace

import httpx
import pytest
from cryptography import x509

from agent.engine.llm.shared_model import SharedChatModel
from agent.engine.model_downloads import DeferredModel
from agent.server import periodic_tasks, startup, tls
from agent.settings import CA_CERTIFICATE_NAME, Settings
from asr_adapters.models.model_store import ModelError
from tests.support.fakes import FakeChatModel


@pytest.fixture
def local_addresses(monkeypatch):
    addresses = "127.0.0.1", "203.0.113.5", ("fe80::1", 0, 0), "10.0.0.2", "192.168.1.2"
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
    monkeypatch.setattr(tls.ifaddr, "get_adapters", lambda: [adapter])


@pytest.mark.usefixtures("local_addresses")
@pytest.mark.parametrize(
    ("fields", "scheme", "expected_url"),
    [
        ({"classroom": True}, "https", "https://192.168.1.2:80"),
        ({"host": "0.0.0.0"}, "http", "http://localhost:80"),
        ({"host": "::1"}, "http", "http://[::1]:80"),
        ({"public_url": "https://viva.example/"}, "http", "https://viva.example"),
    ],
)
def test_public_url_is_reachable_by_learners(fields, scheme, expected_url):
    assert startup.build_public_url(Settings(**fields), scheme, 80) == expected_url


@pytest.mark.usefixtures("local_addresses")
def test_renewed_certificate_keeps_its_ca_and_lists_only_private_addresses(tmp_path):
    first_pem = tls.create_server_certificate(tmp_path).read_bytes()
    ca_pem = (tmp_path / CA_CERTIFICATE_NAME).read_bytes()
    second_pem = tls.create_server_certificate(tmp_path).read_bytes()
    assert second_pem != first_pem
    certificate = x509.load_pem_x509_certificate(second_pem)
    certificate.verify_directly_issued_by(x509.load_pem_x509_certificate(ca_pem))
    names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    addresses = [str(address) for address in names.get_values_for_type(x509.IPAddress)]
    assert addresses == ["192.168.1.2", "10.0.0.2", "127.0.0.1"]


@pytest.mark.usefixtures("local_addresses")
def test_classroom_serves_https_that_its_ca_verifies(fake_server):
    with fake_server.run_in_thread(classroom=True, host="127.0.0.1") as url:
        ca_path = fake_server.data_directory / "classroom" / CA_CERTIFICATE_NAME
        assert url.startswith("https://127.0.0.1:")
        ssl_context = ssl.create_default_context(cafile=ca_path)
        assert httpx.get(url, verify=ssl_context, follow_redirects=True).status_code == 200


def test_invalid_certificate_stops_startup(tmp_path):
    (path := tmp_path / "server.pem").write_text("not a certificate")
    settings = Settings(port=0, data_dir=tmp_path, certificate=path)
    with pytest.raises(startup.ServerError, match="Cannot use the certificate"):
        asyncio.run(startup.serve(settings, on_ready=None))


def test_model_error_stops_the_server(tmp_path, monkeypatch):
    def build_engine(settings, pool):
        raise ModelError("simulated download failure")

    monkeypatch.setattr(startup, "build_engine", build_engine)
    with pytest.raises(ModelError, match="simulated download failure"):
        asyncio.run(startup.serve(Settings(port=0, data_dir=tmp_path), on_ready=None))


def test_periodic_task_is_retried_after_an_error(caplog):
    errors = [OSError("disk full"), asyncio.CancelledError()]

    async def raise_next_error():
        raise errors.pop(0)

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(periodic_tasks._run_periodically("Cleanup", raise_next_error, 0))
    assert "Cleanup failed, and is retried in 0 s: disk full" in caplog.text


@pytest.mark.parametrize("has_demo_voice", [True, False])
def test_first_start_announces_when_all_models_are_stored(
    replace_engine, monkeypatch, capsys, caplog, has_demo_voice
):
    def fetch_voice_file(name):
        if not has_demo_voice:
            raise ModelError("simulated download failure")

    monkeypatch.setattr(periodic_tasks, "fetch_voice_file", fetch_voice_file)
    services = replace_engine(
        seq2seq_status=DeferredModel(is_ready=False),
        build_chat_model=lambda: SharedChatModel(FakeChatModel(), "all"),
    )
    asyncio.run(periodic_tasks._load_deferred_models(services))
    assert services.engine.seq2seq_status.is_ready
    assert ("All models are stored" in capsys.readouterr().err) == has_demo_voice
    assert ("Only `viva demo` needs this voice" in caplog.text) != has_demo_voice
