"""Phone scores, with the real models and a held-out synthetic voice."""

import pytest

from asr_adapters.models.piper_loader import HELD_OUT_VOICE
from scorers.lexical import pronunciation_dictionary
from scorers.scorer import TurnContext
from tests.support.scoring import score_audio
from tests.support.synthetic_audio import synthesize_ipa


@pytest.mark.parametrize(
    ("word", "correct_ipa", "substituted_ipa", "expected_substitution", "score_threshold"),
    [
        ("comfortable", "f", "s", ("F", "S"), 55),
        ("beautiful", "f", "s", ("F", "S"), 55),
        ("wonderful", "f", "s", ("F", "S"), 55),
        ("different", "f", "s", ("F", "S"), 55),
        ("professional", "f", "s", ("F", "S"), 55),
        ("traditional", "ʃ", "s", ("SH", "S"), 55),
        ("lovely", "v", "b", ("V", "B"), 55),
        # This substitution scores about 53, too close to 55 to be stable across CPUs.
        ("comfortable", "k", "t", ("K", "T"), 70),
    ],
)
def test_only_substituted_phone_scores_below_threshold(
    scorer, word, correct_ipa, substituted_ipa, expected_substitution, score_threshold
):
    text = f"It was a {word} room."

    def find_low_scoring_phones(ipa):
        samples = synthesize_ipa(HELD_OUT_VOICE, ipa)
        phones = score_audio(scorer, samples, TurnContext(text=text)).words[3].phones
        assert phones
        return [(phone.phone, phone.heard) for phone in phones if phone.score < score_threshold]

    sentence_ipa = pronunciation_dictionary.phonemize_text(text, "en-us")
    assert find_low_scoring_phones(sentence_ipa) == []
    mispronounced_ipa = sentence_ipa.replace(correct_ipa, substituted_ipa, 1)
    assert find_low_scoring_phones(mispronounced_ipa) == [expected_substitution]
