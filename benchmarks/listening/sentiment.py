"""Measures sentiment detection on model-written answers, and its false alarms on real answers.

Thresholds were chosen on `dev`, `hard` and on the NICT JLE answers that `--nict` reads. Those are
from training interviews, and are not among the answers that the shipped weights were fitted on.
`hard` has children's disclosures, jokes, plots, games and past injuries. Some pack examples were
written after reading the errors on all three splits. Real bad news was found by a classifier and
by keywords, so its recall is an upper bound.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import yaml

from agent.engine.nlu.sentiment.sentiment_detection import SentimentClassifier
from agent.engine.nlu.sentiment.sentiment_fitting import (
    CONVERSATION_STAGES,
    find_labeled_windows,
    read_training_answers,
    read_written_answers,
    split_answers,
)
from agent.engine.nlu.sentiment.sentiment_windows import split_windows
from dialogue_flows.contracts import ENGLISH_CODE, load_english
from dialogue_flows.language_pack import load_pack
from scorers.models.entailment import EntailmentModel
from scorers.models.text_encoders import load_meaning_encoder, load_multilingual_encoder


def measure_written_answers(classifier: SentimentClassifier, dataset: str) -> None:
    datasets = yaml.safe_load(
        (Path(__file__).parent.with_name("data") / "sentiment.yaml").read_bytes()
    )
    for label, texts in datasets.get(dataset, {}).items():
        counts = Counter(classifier.classify_sentiment(text, "") for text in texts)
        print(f"{label}, n={len(texts)}: {dict(counts)}")


def measure_real_answers(classifier: SentimentClassifier, directory: Path) -> None:
    answers = read_written_answers(is_development=True)
    counts = Counter[str](classifier.classify_sentiment(text, "") for text in answers)
    print(f"Written turns, in threes, n={len(answers)}: {dict(counts)}")
    counts_by_group = defaultdict[str, Counter[str]](Counter)
    development_answers, _ = split_answers(read_training_answers(directory))
    for exchange in development_answers:
        stages = "stages 1 and 5" if exchange.stage in CONVERSATION_STAGES else "other stages"
        labels = find_labeled_windows(split_windows(exchange.answer, load_english())).values()
        label = "sad" if "sad" in labels else next(iter(labels), "ordinary")
        sentiment = classifier.classify_sentiment(exchange.answer, exchange.question)
        counts_by_group[f"{stages}, {label}"][sentiment] += 1
    for group, counts in sorted(counts_by_group.items()):
        print(f"NICT JLE, {group}, n={counts.total()}: {dict(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=["dev", "hard", "test"])
    parser.add_argument("--language", default=ENGLISH_CODE)
    parser.add_argument("--nict", type=Path, help="the learners' transcripts of NICT JLE")
    options = parser.parse_args()
    pack = load_pack(options.language)
    if pack.language.is_fitted:
        classifier = SentimentClassifier(pack, load_meaning_encoder(), EntailmentModel())
    else:
        classifier = SentimentClassifier(pack, load_multilingual_encoder(), None)
    measure_written_answers(classifier, f"{pack.language.code}-{options.split}")
    if options.nict:
        measure_real_answers(classifier, options.nict)


if __name__ == "__main__":
    main()
