"""The pages on which a learner hears minimal pairs. `reading_routes` has the one for saying them."""

from fastapi import APIRouter, Depends, Response

from agent.schemas.minimal_pairs import list_phone_contrasts, load_contrasts
from agent.school.authorization import require_found
from agent.web.dependencies import REQUIRE_LOADED_MODELS, PackDependency, SpeechCacheDependency
from agent.web.learner_auth import OptionalLearner
from agent.web.responses import create_word_response, render_page


def _require_practice_access(_: OptionalLearner) -> None:
    """Resolving `OptionalLearner` refuses a visitor who may not practice."""


router = APIRouter(prefix="/pairs", dependencies=[Depends(_require_practice_access)])


@router.get("")
def show_contrasts(pack: PackDependency, sound: str = "") -> Response:
    """With `sound`, which is a phone, list only its contrasts."""
    all_contrasts = [*require_found(load_contrasts(pack) or None).values()]
    phone_contrasts = list_phone_contrasts(pack, sound)
    return render_page(
        "learner/pairs.html",
        contrasts=phone_contrasts or all_contrasts,
        is_filtered=bool(phone_contrasts),
    )


@router.get("/{contrast_id}", dependencies=[REQUIRE_LOADED_MODELS])
def show_contrast(pack: PackDependency, contrast_id: str) -> Response:
    contrast = require_found(load_contrasts(pack).get(contrast_id))
    return render_page("learner/pair_listening.html", contrast=contrast)


@router.get("/{contrast_id}/words/{position}.wav")
async def synthesize_word(
    pack: PackDependency, speech_cache: SpeechCacheDependency, contrast_id: str, position: int
) -> Response:
    words = require_found(load_contrasts(pack).get(contrast_id)).words
    word = require_found(dict(enumerate(words)).get(position))
    return await create_word_response(speech_cache, word)
