"""Reads NICT JLE 4.1: transcribed oral interviews with a rated level, some with error tags."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from scorers.lexical.tokenization import join_spelled_out

# The mapping from Standard Speaking Test levels to the CEFR is indirect: see docs/validity.md.
LEVEL_OF_SST = {1: 0.3, 2: 0.8, 3: 1.5, 4: 2.2, 5: 2.7, 6: 3.1, 7: 3.4, 8: 3.8, 9: 4.5}

_TURN_OR_STAGE_PATTERN = re.compile(r"<stage(\d)>|<([AB])>(.*?)</\2>", re.DOTALL)
_IGNORED_ELEMENT_PATTERN = re.compile(r"<(nvs|ctxt|JP|H)\b[^>]*>.*?</\1>", re.DOTALL)
_LEXICAL_FILLERS = {"well", "oh", "wow"}


@dataclass(frozen=True)
class Exchange:
    """An examiner's question and the learner's answer. `tagged_answer` keeps the corpus's markup."""

    stage: int
    question: str
    tagged_answer: str

    @property
    def answer(self) -> str:
        return strip_tags(self.tagged_answer)


@dataclass(frozen=True)
class Interview:
    """`level` is None for native speakers. `cards` maps a test stage to its task card."""

    name: str
    level: float | None
    sex: str
    cards: dict[int, str]
    exchanges: list[Exchange]

    @property
    def is_test(self) -> bool:
        """Whether the interview is in the fixed 20% that is held out for evaluation."""
        return hashlib.sha256(self.name.encode()).digest()[0] % 5 == 0


def strip_tags(tagged_text: str) -> str:
    """Convert `tagged_text` to plain text, with "um" for each filler and "..." for each pause."""

    def replace_filler(match: re.Match[str]) -> str:
        return match[1] if match[1].lower() in _LEXICAL_FILLERS else "um"

    text = re.sub(r"<F>([^<]*)</F>", replace_filler, _IGNORED_ELEMENT_PATTERN.sub("", tagged_text))
    text = re.sub(r"<\.+></\.+>", " \0 ", text)
    text = re.sub(r"\s*\.(\s*\.)*", ".", re.sub(r"<[^>]*>", "", text)).replace("\0.", "\0")
    return " ".join(join_spelled_out(text).replace("\0", "...").split())


def read_directory(directory: Path) -> list[Interview]:
    paths = sorted(directory.glob("*.txt"))
    if not paths:
        raise FileNotFoundError(f"no interview files (*.txt) in {directory}")
    return [_read_interview(path) for path in paths]


def _read_interview(path: Path) -> Interview:
    source = path.read_text("latin-1")
    header = dict(re.findall(r"<(\w+)>([^<]*)</\1>", source.partition("<body")[0]))
    exchanges: list[Exchange] = []
    stage = 1
    question = ""
    for new_stage, speaker, tagged_text in _TURN_OR_STAGE_PATTERN.findall(source):
        if new_stage:
            stage = int(new_stage)
        elif speaker == "A":
            examiner_text = strip_tags(
                re.sub(r"<(F|R|SC)>.*?</\1>|<\.+></\.+>", "", tagged_text)
            ).lstrip(". ,")
            # A backchannel such as "mhm" or "I see" does not end the learner's turn.
            if "?" in examiner_text or len(examiner_text.split()) > 3:
                question = f"{question} {examiner_text}".strip()
        elif question or not exchanges:
            exchanges.append(Exchange(stage, question, tagged_text))
            question = ""
        else:
            previous = exchanges.pop()
            exchanges.append(
                Exchange(
                    previous.stage, previous.question, f"{previous.tagged_answer} {tagged_text}"
                )
            )
    level = LEVEL_OF_SST[int(header["SST_level"])] if "SST_level" in header else None
    cards = {stage: header.get(f"SST_task{stage}", "") for stage in (2, 3, 4)}
    return Interview(path.stem.removeprefix("E_"), level, header.get("sex", ""), cards, exchanges)
