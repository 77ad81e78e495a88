"""Measures the choice of a homograph's sense, on model-written sentences.

python -m benchmarks.homographs [dev|test]
"""

import sys
import time
from collections import Counter
from pathlib import Path

from scorers.models.text_encoders import load_form_encoder
from scorers.reading.homographs import decide_sense

_DATA_DIRECTORY = Path(__file__).parent / "data"
_PATHS = {"dev": "homographs_dev.txt", "test": "held_out/homographs.txt"}
_PUNCTUATION = ".,?!;"


def main(split: str = "test") -> None:
    load_form_encoder()
    counts = Counter[str]()
    max_cpu_s = 0.0
    # The first line is a comment.
    for line in (_DATA_DIRECTORY / _PATHS[split]).read_text("utf-8").splitlines()[1:]:
        tokens = [token.partition("=") for token in line.split()]
        words = [word + label[len(label.rstrip(_PUNCTUATION)) :] for word, _, label in tokens]
        for index, (_, _, label) in enumerate(tokens):
            started_s = time.process_time()
            if not (label and (decision := decide_sense(words, index))):
                continue
            max_cpu_s = max(max_cpu_s, time.process_time() - started_s)
            is_right = decision.spelling == label.rstrip(_PUNCTUATION)
            outcome = f"{'confident' if decision.is_confident else 'unsure'} and "
            outcome += "right" if is_right else "wrong"
            counts[outcome] += 1
            if not (is_right and decision.is_confident):
                print(f"{outcome}: word {index + 1} of {line}")
    print(f"{counts.total()} homographs: {dict(counts.most_common())}")
    print(f"Slowest decision, which encodes a word's examples: {max_cpu_s:.2f} s of CPU")


if __name__ == "__main__":
    main(*sys.argv[1:])
