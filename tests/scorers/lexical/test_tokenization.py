"""Tokenization of transcripts."""

from dialogue_flows.contracts import load_english
from scorers.lexical.tokenization import tokenize


def test_tokenize_normalizes_transcription_variants():
    expected_tokens = ["okay", "um", "i", "watch", "tv", "...", "yes", "it's"]
    assert tokenize("O K. Uh, I watch T V… Yeah, it’s", load_english()) == expected_tokens
