"""Settings, from `VIVA_*` environment variables. Command-line options override them."""

import ipaddress
from pathlib import Path
from typing import Literal, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from asr_adapters.recognizers.openai_client import parse_host
from dialogue_flows.contracts import ENGLISH_CODE
from dialogue_flows.language_pack import LanguagePack, load_pack
from dialogue_flows.yaml_document import FlowError

CA_CERTIFICATE_NAME = "authority.crt"


def _get_default_data_directory(language: str) -> Path:
    """Each language has a separate data directory."""
    code = load_pack(language).language.code
    return user_data_path("viva", False) / ("data" if code == ENGLISH_CODE else f"data-{code}")


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="VIVA_", frozen=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    language: str = ENGLISH_CODE
    data_dir: Path = Field(
        default_factory=lambda values: _get_default_data_directory(values["language"])
    )
    flows: tuple[str, ...] = ()
    items: Path | None = None

    database_url: SecretStr = SecretStr("")
    storage_url: str = ""
    replicas: int | None = Field(None, ge=1, le=10_000)
    capacity: int | None = Field(None, ge=1, le=10_000)
    resume_minutes: float = Field(30, gt=0, le=10_000)

    classroom: bool = False
    certificate: Path | None = None
    key: Path | None = None
    public_url: str | None = Field(None, pattern=r"^https?://[^/]+/?$")
    open_practice: bool | None = None
    keep_audio_days: int | None = Field(None, ge=1, le=36_500)

    asr: Literal["whisper", "wav2vec2", "openai", "none"] = "whisper"
    asr_model: str | None = None
    asr_url: str | None = None
    asr_api_key: SecretStr = SecretStr("")
    calibration: Path | None = None

    voice: str | None = None
    prefetch_speech: bool = True
    llm: str = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
    llm_url: str | None = None
    # Without it, the server at `llm_url` is sent none of a learner's words.
    llm_gets_answers: bool = False
    llm_api_key: SecretStr = SecretStr("")

    @property
    def bind_host(self) -> str:
        return "0.0.0.0" if self.classroom and "host" not in self.model_fields_set else self.host

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.bind_host).is_loopback
        except ValueError:
            return self.bind_host == "localhost"

    @property
    def is_open(self) -> bool:
        """Whether anyone may practice without a code from a teacher."""
        is_open_by_default = self.is_loopback and not self.public_url and not self.classroom
        return is_open_by_default if self.open_practice is None else self.open_practice

    @field_validator("language")
    @classmethod
    def _validate_language(cls, language: str) -> str:
        try:
            load_pack(language)
        except FlowError as error:
            raise ValueError(str(error)) from error
        return language

    @field_validator("asr_url", "llm_url")
    @classmethod
    def _validate_service_url(cls, url: str | None) -> str | None:
        if url:
            parse_host(url)
        return url

    @property
    def pack(self) -> LanguagePack:
        return load_pack(self.language)

    @model_validator(mode="after")
    def _require_asr_url(self) -> Self:
        if self.asr == "openai" and not self.asr_url:
            raise ValueError("--asr openai needs --asr-url, such as http://localhost:9000/v1")
        return self
