"""The schema of a language pack's rewriting.yaml."""

from agent.engine.generation.generation_config import FewShotTask

REWRITING_FILE = "rewriting.yaml"


class RewritingConfig(FewShotTask):
    """Each plain string is a list of words, separated by spaces."""

    # A rewrite may add or remove these lemmas.
    free_words: str
    # A rewrite may remove these lemmas, but not add them.
    removable_words: str
    # The words of a group count as one. A pronoun may be removed, but not introduced.
    pronoun_groups: tuple[str, ...]
    # The words that may replace each key.
    substitutes: dict[str, str]
