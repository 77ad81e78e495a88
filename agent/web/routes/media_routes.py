"""The pictures of flows, and the synthesized speech of the sound check."""

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse

from agent.web.dependencies import FlowsDependency, SpeechCacheDependency, StoreDependency
from agent.web.responses import create_audio_response
from dialogue_flows.authoring.flow_loader import PICTURE_TYPES
from dialogue_flows.interview.turn_history import Utterance

router = APIRouter()
# Without the sandbox, an SVG file that is opened directly could run scripts with this origin.
_PICTURE_HEADERS = {
    "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"
}


@router.get("/pictures/{digest}")
def get_picture(flows: FlowsDependency, store: StoreDependency, digest: str) -> FileResponse:
    """`digest` cannot be guessed, so a test's pictures stay secret until their prompt is asked."""
    paths = (flow.pictures[digest] for flow in flows.values() if digest in flow.pictures)
    if (path := next(paths, None) or store.flows.find_picture(digest)) is None:
        raise HTTPException(404)
    media_type = PICTURE_TYPES[path.suffix.lower()]
    return FileResponse(path, media_type=media_type, headers=_PICTURE_HEADERS)


@router.get("/sound-check.wav")
async def get_sound_check(flows: FlowsDependency, speech_cache: SpeechCacheDependency) -> Response:
    default_flow = next(iter(flows.values()))
    speech = await speech_cache.get_speech(Utterance(text=default_flow.lines["sound_check"]))
    return create_audio_response(speech.wav, "audio/wav")
