"""Decodes texts against synthetic speech, with the real models."""

from asr_adapters.audio.segmentation import segment_audio
from scorers.reading.forced_decoding import compute_text_likelihoods
from scorers.reading.text_alignment import align_reading
from tests.support.synthetic_audio import synthesize_speech


def test_only_the_word_that_was_not_said_is_unlikely(scorer):
    backend = scorer.backend
    (output,) = map(backend.encode, segment_audio(synthesize_speech("We ran home to see the dog.")))
    analyses = [backend.analyze(output, backend.transcribe_batch([output])[0])]

    def score_words(text):
        alignment = align_reading(text, analyses)
        return compute_text_likelihoods(backend.encoder, alignment, analyses)[:, 0]

    for text in ("We ran home to see the cat.", "WE RAN HOME TO SEE THE CAT"):
        assert (score_words(text) < -4).tolist() == [False] * 6 + [True]
    assert not score_words("We ran home to see the dog.").any()
