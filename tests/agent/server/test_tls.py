"""Classroom mode serves HTTPS with its own certificate authority."""

import ssl

import httpx
import pytest

from tests.support.servers.viva_process import run_viva_process


@pytest.mark.real_models
def test_classroom_certificate_verifies_only_with_generated_authority(tmp_path):
    options = "--classroom", "--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path
    no_model_options = "--asr", "none", "--llm", "none"
    with run_viva_process("serve", *options, *no_model_options, until=r"Open (https\S+)") as (
        url,
        output,
    ):
        assert "█" in output and f"{url}/invitation/" in output
        with pytest.raises(httpx.ConnectError, match="CERTIFICATE"):
            httpx.get(url, trust_env=False)
        ssl_context = ssl.create_default_context(cafile=tmp_path / "classroom" / "authority.crt")
        ssl_context.verify_flags |= ssl.VERIFY_X509_STRICT
        with httpx.Client(base_url=url, verify=ssl_context, trust_env=False) as https_client:
            assert https_client.get("/").headers["location"] == "/profile"
            assert https_client.get("/connection/viva.crt").text.startswith(
                "-----BEGIN CERTIFICATE"
            )
