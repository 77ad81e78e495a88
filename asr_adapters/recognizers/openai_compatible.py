"""A client for any server with OpenAI's `/audio/transcriptions`. The audio is sent to it."""

import re

import numpy as np
from pydantic import BaseModel

from asr_adapters.audio import codec
from asr_adapters.audio.segmentation import SpeechSegment
from asr_adapters.recognizers.base import RecognitionError, TimedWord
from asr_adapters.recognizers.hallucination_filters import is_prompt_echo
from asr_adapters.recognizers.openai_client import (
    OpenAIClient,
    ParameterNegotiator,
    Parameters,
    ServiceError,
    parse_host,
)

_TIMEOUT_S = 30
_MAX_WORDS_PER_S = 12
# Servers without `verbose_json` mostly run a language model, and llama.cpp replaces its
# instruction to transcribe with `prompt`.
_INSTRUCTION = "Transcribe the audio verbatim, with all hesitations and errors, in this style: "


class _ResponseWord(BaseModel):
    word: str
    start: float
    end: float


class _Transcription(BaseModel):
    text: str
    words: list[_ResponseWord] | None = None


def get_default_model(url: str) -> str:
    """OpenAI shuts down `whisper-1` on 2027-02-26. Other servers keep that name as an alias."""
    is_openai = f".{parse_host(url)}".endswith(".api.openai.com")
    return "gpt-transcribe" if is_openai else "whisper-1"


class OpenAICompatibleRecognizer:
    def __init__(
        self,
        url: str,
        model: str | None = None,
        api_key: str = "",
        language: str = "",
        style: str = "",
        fillers: str = "(?!)",
    ) -> None:
        """`style` and `fillers` are those of the language pack."""
        self._client = OpenAIClient("transcription", url, api_key, _TIMEOUT_S)
        self._fillers = fillers
        model = model or get_default_model(url)
        common: dict[str, object] = {"model": model, "temperature": 0}
        if language and model.startswith("gpt-transcribe"):
            common["languages"] = [language]
        elif language:
            common["language"] = language
        timed = common | {"response_format": "verbose_json", "timestamp_granularities": ["word"]}
        untimed = common | {"response_format": "json"}
        if style:
            timed["prompt"] = style
            untimed["prompt"] = _INSTRUCTION + style
        self._negotiator = ParameterNegotiator([timed, untimed])

    def transcribe(self, segment: SpeechSegment) -> list[TimedWord]:
        """Blocks on network I/O."""
        try:
            response = self._negotiator.negotiate(
                lambda parameters: self._request_transcription(segment, parameters)
            )
        except ServiceError as error:
            raise RecognitionError(str(error)) from error
        text_words = [word for word in response.text.split() if re.search(r"\w", word)]
        if (
            max(len(text_words), len(response.words or ()))
            > 5 + _MAX_WORDS_PER_S * segment.duration_s
        ):
            raise RecognitionError("The transcription server wrote more than anybody can say.")
        if response.words:
            # The timed words come without the text's punctuation.
            texts = (
                text_words
                if len(text_words) == len(response.words)
                else [word.word.strip() for word in response.words]
            )
            times_s = np.array([(word.start, word.end) for word in response.words])
        else:
            # Placeholders, which the scorers replace by forced alignment.
            boundaries_s = np.linspace(0, segment.duration_s, len(text_words) + 1)
            texts = text_words
            times_s = np.column_stack([boundaries_s[:-1], boundaries_s[1:]])
        spans = (segment.start_s + np.clip(times_s, 0, segment.duration_s)).tolist()
        return [
            TimedWord(text, start_s, end_s, has_timestamps=bool(response.words))
            for text, (start_s, end_s) in zip(texts, spans, strict=True)
            if text
        ]

    def _request_transcription(
        self, segment: SpeechSegment, parameters: Parameters
    ) -> _Transcription:
        wav = codec.encode_audio(
            segment.samples / max(1.0, float(np.abs(segment.samples).max())), "WAV"
        )
        request = {**parameters, "file": ("segment.wav", wav, "audio/wav")}

        def send_request() -> _Transcription:
            return self._client.send_request(
                lambda sdk: sdk.audio.transcriptions, request, _Transcription
            )

        transcription = send_request()
        # A model may output its prompt for unintelligible audio.
        if is_prompt_echo(transcription.text, parameters.get("prompt", ""), self._fillers):
            del request["prompt"]
            return send_request()
        return transcription
