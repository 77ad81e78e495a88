"""Measures the CPU time of a voice, and Whisper's word errors on its questions."""

import argparse
import io
import random
import time

from rapidfuzz.distance import Levenshtein

from agent.engine.tts.kokoro import KokoroSynthesizer
from agent.engine.tts.time_stretch import slow_down_speech
from agent.engine.tts.voice_selection import load_synthesizer
from agent.schemas.speech_records import SynthesizedSpeech
from asr_adapters.audio import codec
from asr_adapters.audio.segmentation import segment_audio
from dialogue_flows.authoring.flow_loader import load_flow
from dialogue_flows.language_pack import load_pack
from scorers.lexical.tokenization import filter_words, tokenize
from scorers.speech.encoder_output import load_whisper

QUESTION_COUNT = 20
SLOW_QUESTION_COUNT = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voice", help="a value of VIVA_VOICE")
    pack = load_pack("en")
    synthesizer = load_synthesizer(parser.parse_args().voice, pack.language)
    prompts = random.Random(0).sample(load_flow("placement", pack).open_prompts, QUESTION_COUNT)
    texts = [prompt.text for prompt in prompts]
    started_s = time.process_time()
    speeches = [synthesizer.synthesize(text) for text in texts]
    duration_s = sum(speech.visemes.duration_s for speech in speeches)
    real_time_factor = (time.process_time() - started_s) / duration_s
    if isinstance(synthesizer, KokoroSynthesizer):
        real_time_factor = synthesizer.real_time_factor
    words_per_minute = 60 * len(" ".join(texts).split()) / duration_s
    print(f"{real_time_factor:.2f} CPU s per second, at {words_per_minute:.0f} words per minute")
    whisper = load_whisper(pack.language)

    def count_word_errors(text: str, speech: SynthesizedSpeech) -> int:
        segments = segment_audio(codec.decode_audio(io.BytesIO(speech.wav)))
        words = [word.text for segment in segments for word in whisper.transcribe(segment)]
        error_count = Levenshtein.distance(
            *(filter_words(tokenize(line, pack.language)) for line in (text, " ".join(words)))
        )
        if error_count:
            print(f"  {text} -> {' '.join(words)}")
        return error_count

    slow_speeches = [*map(slow_down_speech, speeches[:SLOW_QUESTION_COUNT])]
    for label, subset in (("Normal", speeches), ("Stretched", slow_speeches)):
        word_count = len(" ".join(texts[: len(subset)]).split())
        error_count = sum(map(count_word_errors, texts, subset, strict=False))
        print(f"{label}: {error_count} errors in {word_count} words")


if __name__ == "__main__":
    main()
