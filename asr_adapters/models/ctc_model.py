"""A Transformers CTC model. It imports torch, so it is loaded only in a `ModelProcess`."""

from collections.abc import Callable
from pathlib import Path

from asr_adapters.arrays import Floats
from asr_adapters.models.model_store import ModelError


def load_ctc_model(
    directory: Path, thread_count: int
) -> Callable[[Floats, int], tuple[list[str], Floats]]:
    import torch
    from transformers import AutoModelForCTC, AutoProcessor, logging

    logging.set_verbosity_error()
    logging.disable_progress_bar()
    torch.set_num_threads(thread_count)
    try:
        processor = AutoProcessor.from_pretrained(directory)
        model = AutoModelForCTC.from_pretrained(directory).eval().requires_grad_(False)
        model.to("cuda" if torch.cuda.is_available() else "cpu")
    except (OSError, ValueError) as error:
        raise ModelError(f"{directory} does not hold a complete CTC model: {error}") from error
    tokenizer = processor.tokenizer
    replacements = dict.fromkeys(tokenizer.all_special_tokens, "")
    replacements[tokenizer.word_delimiter_token] = " "

    def label_frames(samples: Floats, sample_rate: int) -> tuple[list[str], Floats]:
        """Return each frame's best token ("" for a blank, " " between words) and its probability."""
        inputs = processor(audio=samples, sampling_rate=sample_rate, return_tensors="pt")
        best = model(**inputs.to(model.device)).logits[0].softmax(-1).cpu().max(-1)
        tokens = tokenizer.convert_ids_to_tokens(best.indices.tolist())
        return [replacements.get(token, token) for token in tokens], best.values.numpy()

    return label_frames
