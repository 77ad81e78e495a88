"""Reacts to a turn in a role-play or on a picture card, with fixed wording from the language pack.

The reaction is stored in the `LearnerResponse`, so the policies stay pure: `remark` has one
utterance per line, and `follow_up` is the utterance that ends the examiner's turn.
"""

from collections.abc import Iterator

from agent.engine.nlu.reactions.picture_reactions import PictureReactor
from agent.engine.nlu.reactions.reaction_catalog import load_catalog
from agent.engine.nlu.reactions.role_play_reactions import RolePlayReactor
from dialogue_flows.contracts import Prompt
from dialogue_flows.interview.turn_history import AskAction, LearnerResponse
from dialogue_flows.language_pack import LanguagePack
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import TextEncoder


class TaskReactor:
    """If `pack` has no reactions.yaml, every response is returned unchanged."""

    def __init__(
        self, pack: LanguagePack, encoder: TextEncoder, entailment: EntailmentModel | None
    ) -> None:
        catalog = load_catalog(pack)
        self._role_play_reactor = catalog and RolePlayReactor(catalog, pack.language, encoder)
        self._picture_reactor = catalog and PictureReactor(
            catalog, pack.language, encoder, entailment
        )

    def prepare_prompt(self, prompt: Prompt) -> None:
        """Embed the examples of `prompt` in advance, which shortens the first `react_to_turn`."""
        if prompt.role and self._role_play_reactor:
            self._role_play_reactor.prepare_role(prompt.role)

    def react_to_turn(
        self, ask: AskAction, text: str, response: LearnerResponse
    ) -> LearnerResponse:
        """Return `response` with the `matched`, `remark` and `follow_up` that `text` implies.

        A brief turn in a role-play, such as "Yes", becomes an answer without a word count.
        """
        reactor = self._role_play_reactor if ask.prompt.role else self._picture_reactor
        if not (reactor and (ask.prompt.role or ask.prompt.characters) and text.strip()):
            return response
        return reactor.react_to_turn(ask, text, response)


def list_reaction_utterances(pack: LanguagePack) -> Iterator[str]:
    """Yield the fixed reactions of `pack`, for the speech cache."""
    if catalog := load_catalog(pack):
        for variants in catalog.lines.values():
            yield from variants
