"""wav2vec2 with greedy CTC decoding. With no language model, it transcribes verbatim."""

from functools import partial
from itertools import groupby

import numpy as np

from asr_adapters.audio.codec import SAMPLE_RATE
from asr_adapters.audio.segmentation import SpeechSegment
from asr_adapters.models.ctc_model import load_ctc_model
from asr_adapters.models.extras import describe_missing_extra, has_modules
from asr_adapters.models.model_process import ModelProcess
from asr_adapters.models.model_store import ModelError, PretrainedModel
from asr_adapters.models.runtime import get_thread_count
from asr_adapters.recognizers.base import TimedWord

DEFAULT_MODEL = "facebook/wav2vec2-base-960h"


class Wav2Vec2Recognizer:
    def __init__(self, name: str = DEFAULT_MODEL) -> None:
        if not has_modules("torch", "transformers"):
            raise ModelError(describe_missing_extra("--asr wav2vec2", "torch"))
        directory = PretrainedModel(name).fetch_original()
        self._label_frames = ModelProcess(partial(load_ctc_model, directory, get_thread_count()))

    def transcribe(self, segment: SpeechSegment) -> list[TimedWord]:
        tokens, probabilities = self._label_frames(segment.samples, SAMPLE_RATE)
        frame_s = segment.duration_s / len(tokens)
        words = []
        for is_delimiter, group in groupby(range(len(tokens)), lambda index: tokens[index] == " "):
            frames = list(group)
            spoken_frames = [index for index in frames if tokens[index]]
            if spoken_frames and not is_delimiter:
                letters = (letter for letter, _ in groupby(tokens[index] for index in frames))
                words.append(
                    TimedWord(
                        "".join(letters).lower(),
                        segment.start_s + spoken_frames[0] * frame_s,
                        segment.start_s + (spoken_frames[-1] + 1) * frame_s,
                        float(np.mean(probabilities[spoken_frames])),
                    )
                )
        return words
