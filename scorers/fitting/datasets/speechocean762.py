"""Reads speechocean762 (Zhang et al., 2021): read sentences, each scored by five experts."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from typing import Any

from rapidfuzz.distance import Levenshtein

# Maps each dimension to its key in the corpus.
DIMENSIONS = {"pronunciation": "accuracy", "fluency": "fluency", "prosody": "prosodic"}

# CMUdict equivalents of the raters' nonstandard symbols.
_CMU_PHONES_BY_SYMBOL = {
    "AR": "EH R", "AX": "AH", "AXR": "ER", "DR": "D R", "DZ": "D Z", "EE": "ER", "IR": "IH R",
    "OO": "AA", "TR": "T R", "TS": "T S", "UR": "UH R",
}  # fmt: skip
_RATING_BY_BRACKET = {"": 2, "{": 1, "(": 0}


@dataclass(frozen=True)
class RatedWord:
    """`rater_phones` has one phone string per rater, in which brackets encode the phone ratings."""

    text: str
    accuracy: float
    stress: float
    phones: tuple[str, ...]
    rater_phones: tuple[str, ...]

    def align_phone_scores(self, phones: tuple[str, ...]) -> list[float | None]:
        """Return the mean rating (0 to 2) of each of `phones`, or None if no rater's phone aligns."""
        ratings_by_phone: list[list[int]] = [[] for _ in phones]
        for annotation in self.rater_phones:
            rated_phones = [
                (phone, _RATING_BY_BRACKET[bracket])
                for bracket, bracketed, unbracketed in re.findall(
                    r"([{(\[])([^})\]]*)|([A-Z]+)", annotation
                )
                if bracket != "["
                for symbol in re.findall("[A-Z]+", bracketed or unbracketed)
                for phone in _CMU_PHONES_BY_SYMBOL.get(symbol, symbol).split()
            ]
            for opcode in Levenshtein.opcodes(phones, [phone for phone, _ in rated_phones]):
                source_span = (opcode.src_start, opcode.src_end)
                rated_span = (opcode.dest_start, opcode.dest_end)
                for index, rated_index in zip(
                    range(*source_span), range(*rated_span), strict=False
                ):
                    ratings_by_phone[index].append(rated_phones[rated_index][1])
        return [mean(ratings) if ratings else None for ratings in ratings_by_phone]


@dataclass(frozen=True)
class RatedUtterance:
    name: str
    audio_path: Path
    speaker: str
    sex: str
    age: int
    text: str
    scores: dict[str, float]
    words: tuple[RatedWord, ...]

    @property
    def is_child(self) -> bool:
        return self.age < 18


def read_split(corpus_directory: Path, split: str) -> list[RatedUtterance]:
    """Read `split` ("train" or "test"). Sentence and word scores are the raters' median, 0 to 10."""

    def read_table(path: Path) -> dict[str, str]:
        rows = (line.split(maxsplit=1) for line in path.read_text("utf-8").splitlines())
        return {key: value.strip() for key, value in rows}

    audio_paths, speakers, texts, sexes, ages = (
        read_table(corpus_directory / split / name)
        for name in ("wav.scp", "utt2spk", "text", "spk2gender", "spk2age")
    )
    canonical_phones = read_table(corpus_directory / "resource" / "text-phone")
    ratings = json.loads((corpus_directory / "resource" / "scores-detail.json").read_text("utf-8"))

    def parse_word(entry: dict[str, Any], key: str) -> RatedWord:
        phones = tuple(re.findall(r"([A-Z]+)\d?_", canonical_phones[key]))
        scores = median(entry["accuracy"]), median(entry["stress"])
        return RatedWord(entry["text"], *scores, phones, tuple(entry["phones"]))

    return [
        RatedUtterance(
            name,
            corpus_directory / audio_paths[name],
            speakers[name],
            sexes[speakers[name]],
            int(ages[speakers[name]]),
            texts[name].lower(),
            {dimension: median(ratings[name][key]) for dimension, key in DIMENSIONS.items()},
            tuple(
                parse_word(entry, f"{name}.{index}")
                for index, entry in enumerate(ratings[name]["words"])
            ),
        )
        for name in sorted(audio_paths)
    ]
