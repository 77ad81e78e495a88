"""Response constructors that routes share."""

import io
import os
import tempfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, BinaryIO
from urllib.parse import quote
from zipfile import ZipFile

from fastapi import Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from starlette.types import Receive, Scope, Send

from agent.engine.inference_pool import Priority
from agent.engine.tts.speech_cache import SpeechCache
from agent.school.exports import sanitize_file_name
from agent.school.gradebook import Cell, export_csv, export_xlsx
from agent.web.templating import render_template
from asr_adapters.audio import codec
from dialogue_flows.interview.turn_history import Utterance
from scorers.lexical.pronunciation_dictionary import normalize_word

_XLSX_MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def render_page(template: str, status: int = 200, /, **context: object) -> Response:
    return HTMLResponse(render_template(template, **context), status)


def render_text_not_found(class_id: str | None) -> Response:
    """The page is the same for a deleted text and a forbidden one, so it reveals neither."""
    texts_url = f"/school/classes/{quote(class_id)}/readings" if class_id else "/read"
    return render_page("shared/text_not_found.html", 404, texts_url=texts_url)


def create_redirect(url: str) -> Response:
    return RedirectResponse(url, 303)


def create_download(content: bytes, name: str, suffix: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=utf-8''{quote(sanitize_file_name(name))}{suffix}"
    return Response(content, headers={"Content-Disposition": disposition}, media_type=media_type)


def create_csv_response(rows: Iterable[Sequence[Cell]], name: str) -> Response:
    return create_download(export_csv(rows), name, ".csv", "text/csv")


def create_xlsx_response(rows: Iterable[Sequence[Cell]], name: str) -> Response:
    return create_download(export_xlsx(rows), name, ".xlsx", _XLSX_MEDIA_TYPE)


def create_audio_response(content: bytes, media_type: str) -> FileResponse:
    """Serve `content` from a file, for range requests: players seek with them, and Safari needs them."""
    return _create_file_response(lambda file: file.write(content), media_type=media_type)


def create_wav_response(flac: bytes) -> FileResponse:
    """Players use WAV, because Safari seeks inexactly in FLAC."""
    samples = codec.decode_audio(io.BytesIO(flac))
    return create_audio_response(codec.encode_audio(samples, "WAV"), "audio/wav")


async def create_word_response(speech_cache: SpeechCache, word: str) -> FileResponse:
    """Return `word` alone, spoken slowly in the examiner's voice."""
    utterance = Utterance(text=f"{normalize_word(word)}.", slow=True, personal=True)
    speech = await speech_cache.get_speech(utterance, Priority.FEEDBACK)
    return create_audio_response(speech.wav, "audio/wav")


def create_zip_response(name: str, add_members: Callable[[ZipFile], None]) -> Response:
    """Build the archive on disk, because recordings can exceed the available memory."""

    def write_archive(file: BinaryIO) -> None:
        with ZipFile(file, "w") as archive:
            add_members(archive)

    return _create_file_response(write_archive, filename=f"{sanitize_file_name(name)}.zip")


def _create_file_response(
    write_content: Callable[[BinaryIO], object], **options: Any
) -> FileResponse:
    descriptor, path = tempfile.mkstemp()
    try:
        with os.fdopen(descriptor, "wb") as file:
            write_content(file)
    except BaseException:
        os.unlink(path)
        raise
    return _TemporaryFileResponse(path, **options)


class _TemporaryFileResponse(FileResponse):
    """Deletes its file. A background task would not run after an invalid range or a disconnection."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            os.unlink(self.path)


@dataclass(frozen=True)
class Paginator[T]:
    all_rows: Sequence[T]
    page_number: int
    page_size: int = 100

    @property
    def page_count(self) -> int:
        return -(-len(self.all_rows) // self.page_size)

    @property
    def rows(self) -> Sequence[T]:
        """The rows of `page_number`, which starts at 1 and is clamped to the existing pages."""
        start = self.page_size * (max(1, min(self.page_number, self.page_count)) - 1)
        return self.all_rows[start : start + self.page_size]
