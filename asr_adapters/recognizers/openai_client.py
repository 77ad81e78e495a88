"""The client for OpenAI-compatible servers. It contacts only the configured URL.

`openai` is imported inside functions, so a process with no such server does not load it.
"""

import ipaddress
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from asr_adapters.errors import MachineError

if TYPE_CHECKING:
    from openai import OpenAI

type Parameters = Mapping[str, Any]

_MAX_REASON_LENGTH = 300


class ServiceError(MachineError):
    """A request to an OpenAI-compatible server failed, after any retries."""


class UnsupportedParametersError(ServiceError):
    """The server cannot serve these parameters, and may serve others."""


def parse_host(url: str) -> str:
    """Raises `ValueError` unless `url` is an absolute HTTP or HTTPS URL."""
    parts = urlsplit(url)
    # Reading `port` also validates it.
    if parts.scheme not in {"http", "https"} or not parts.hostname or parts.port == 0:
        raise ValueError("expected an http:// or https:// URL, such as http://localhost:9000/v1")
    return parts.hostname


def is_local_host(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.removesuffix(".").rpartition(".")[2] == "localhost"
    # Servers print their bind address, such as 0.0.0.0, as their URL.
    return address.is_loopback or address.is_unspecified


class OpenAIClient:
    """The SDK retries twice after a connection error, 408, 409, 429 or 5xx, and obeys `Retry-After`."""

    def __init__(self, service_name: str, url: str, api_key: str, timeout_s: float) -> None:
        import httpx2
        import openai

        class IsolatedOpenAI(openai.OpenAI):
            @property
            def default_headers(self) -> dict[str, str | openai.Omit]:
                # The base class adds OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS.
                return {
                    "Accept": "application/json",
                    "Content-Type": "application/json",
                    "User-Agent": self.user_agent,
                }

        host = parse_host(url)
        self.description = f"The {service_name} server at {host}"
        self._api_key = api_key
        self._headers = {"Authorization": f"Bearer {api_key}" if api_key else openai.omit}
        # An explicit transport disables the proxy variables.
        transport = httpx2.HTTPTransport() if is_local_host(host) else None
        self._sdk = IsolatedOpenAI(
            base_url=url,
            # The SDK reads each key from the environment if it is `None`.
            api_key=api_key,
            admin_api_key="",
            timeout=timeout_s,
            http_client=httpx2.Client(transport=transport, follow_redirects=False),
        )

    def send_request[T: BaseModel](
        self, get_resource: Callable[[OpenAI], Any], parameters: Parameters, schema: type[T]
    ) -> T:
        """Call `create(**parameters)` on an SDK resource, and validate the response against `schema`."""
        import openai

        create = get_resource(self._sdk).with_raw_response.create
        try:
            response = create(**parameters, extra_headers=self._headers)
            return schema.model_validate_json(response.content)
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            message = self._describe_status(error.status_code, error.body)
            raise UnsupportedParametersError(message) from error
        except openai.APIStatusError as error:
            raise ServiceError(self._describe_status(error.status_code, error.body)) from error
        except openai.APIConnectionError as error:
            raise ServiceError(
                f"{self.description} did not answer ({error.__cause__ or error}). Check that it "
                "is running."
            ) from error
        except ValidationError as error:
            raise ServiceError(
                f"{self.description} sent a response in an unexpected format. Check its URL."
            ) from error

    def _describe_status(self, status_code: int, body: object) -> str:
        reason = str((body.get("message", body) if isinstance(body, dict) else body) or "no reason")
        if self._api_key:
            reason = reason.replace(self._api_key, "[redacted]")
        return (
            f"{self.description} answered {status_code}: {reason[:_MAX_REASON_LENGTH]!r}. Check "
            "its URL, the model name and the key."
        )


class ParameterNegotiator:
    """Finds the first parameter set that a server supports, and starts from it afterwards."""

    def __init__(self, candidates: Sequence[Parameters]) -> None:
        self._candidates = candidates
        self._supported_index = 0

    def negotiate[T](self, send: Callable[[Parameters], T]) -> T:
        """Only a success is remembered, so one invalid request does not affect later ones."""
        index = self._supported_index
        while True:
            try:
                result = send(self._candidates[index])
            except UnsupportedParametersError:
                index += 1
                if index == len(self._candidates):
                    raise
            else:
                self._supported_index = index
                return result
