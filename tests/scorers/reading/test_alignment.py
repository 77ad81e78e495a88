"""Properties of the alignment of a reading with its text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue_flows.language_pack import load_pack
from scorers.reading.character_alignment import align_characters
from scorers.schemas.results import ScoredWord
from scorers.scorer import TurnContext
from tests.support.scoring import analyze_audio
from tests.support.strategies import SEEDED, WORDS
from tests.support.synthetic_audio import SENTENCE, synthesize_speech


@pytest.fixture(scope="module")
def analyses(scorer):
    return analyze_audio(scorer, synthesize_speech(SENTENCE))


@SEEDED
@given(
    st.lists(WORDS | st.text(min_size=1, max_size=6).filter(str.isalnum), min_size=1, max_size=4)
)
def test_reading_of_any_text_has_one_ordered_entry_per_word(scorer, analyses, extra_words):
    # Arbitrary text alone is rejected as off script, so it is appended to the spoken sentence.
    words = [*SENTENCE.split(), *extra_words]
    result = scorer.score(analyses, TurnContext(text=" ".join(words)))
    assert [word.text for word in result.words] == words
    starts = [word.start for word in result.words if word.start is not None]
    assert starts == sorted(starts)


@SEEDED
@given(
    *[
        st.lists(
            WORDS | st.text(min_size=1, max_size=6).filter(str.isalnum), min_size=1, max_size=10
        )
    ]
    * 2
)
def test_character_alignment_has_one_ordered_entry_per_word(text, hypothesis):
    def align_words_to_text(words):
        timed = [
            ScoredWord(text=word, start=index, end=index + 1) for index, word in enumerate(words)
        ]
        return align_characters(text, timed, load_pack("fi").language)

    assert [word.text for word in align_words_to_text(hypothesis).words] == text
    starts = [
        word.start for word in align_words_to_text(hypothesis).words if word.start is not None
    ]
    assert starts == sorted(starts)
    assert align_words_to_text(text).features["reading_accuracy"] == 1
