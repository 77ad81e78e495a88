"""Minimal pairs, loaded from a language pack's `minimal_pairs.yaml`."""

from functools import cache

from pydantic import Field

from agent.schemas.feedback_records import Drill
from dialogue_flows.contracts import StrictModel
from dialogue_flows.language_pack import LanguagePack

_FILE_NAME = "minimal_pairs.yaml"


class Contrast(StrictModel):
    """The words of each of `pairs` differ only in `phones`, in that order."""

    id: str = Field(pattern=r"^[a-z-]+$")
    phones: tuple[str, str]
    pairs: tuple[tuple[str, str], ...] = Field(min_length=1)

    @property
    def words(self) -> list[str]:
        return [word for pair in self.pairs for word in pair]

    @property
    def drills(self) -> list[Drill]:
        """One drill for each of `words`."""
        return [
            Drill(kind="pair", text=word, focus=competitor)
            for pair in self.pairs
            for word, competitor in (pair, pair[::-1])
        ]


class _ContrastsFile(StrictModel):
    contrasts: tuple[Contrast, ...]


@cache
def load_contrasts(pack: LanguagePack) -> dict[str, Contrast]:
    """Return the contrasts by ID. Only the English backend can score their phones."""
    if not (pack.language.is_fitted and (pack.directory / _FILE_NAME).is_file()):
        return {}
    contrasts = pack.load_file(_FILE_NAME, _ContrastsFile).contrasts
    return {contrast.id: contrast for contrast in contrasts}


def list_phone_contrasts(pack: LanguagePack, phone: str) -> list[Contrast]:
    return [contrast for contrast in load_contrasts(pack).values() if phone in contrast.phones]
