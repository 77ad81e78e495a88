import pytest

from tests.support.fakes import encode_fake_speech
from tests.support.synthetic_audio import SENTENCE, synthesize_speech, write_wav


@pytest.fixture
def recording(request, tmp_path):
    """A recording of `SENTENCE` for `default_scorer`. Its file name looks like Rich markup."""
    has_real_models = request.node.get_closest_marker("real_models")
    encode_speech = synthesize_speech if has_real_models else encode_fake_speech
    return write_wav(tmp_path / "[bold] ä.wav", encode_speech(SENTENCE))
