"""Aligns a better answer with the learner's words, sentence by sentence."""

from dataclasses import dataclass
from difflib import SequenceMatcher

from agent.engine.nlu.question_analysis import split_words
from agent.feedback.drills import create_rewrite_drill
from agent.feedback.rewriting.passages import split_sentences
from agent.schemas.coaching_records import BetterAnswer
from agent.schemas.feedback_records import MAX_DRILL_CHARACTERS, Drill


@dataclass(frozen=True)
class WordChange:
    """`new` replaces `old`. Either may be empty. Case and punctuation do not count as a change."""

    old: str
    new: str

    @property
    def is_changed(self) -> bool:
        return split_words(self.old) != split_words(self.new)


def align_words(answer: BetterAnswer) -> list[WordChange]:
    """Return one element per word of `answer.better`, and one per run of removed words."""
    old_words = answer.original.split()
    new_words = answer.better.split()
    old_keys, new_keys = (
        [" ".join(split_words(word)) for word in words] for words in (old_words, new_words)
    )
    changes: list[WordChange] = []
    for tag, old_start, old_end, new_start, new_end in SequenceMatcher(
        None, old_keys, new_keys, autojunk=False
    ).get_opcodes():
        old_span = old_words[old_start:old_end]
        new_span = new_words[new_start:new_end]
        if tag == "equal":
            changes += map(WordChange, old_span, new_span, strict=True)
        else:
            changes.append(WordChange(" ".join(old_span), "".join(new_span[:1])))
            changes += (WordChange("", word) for word in new_span[1:])
    return changes


def list_sentence_drills(answer: BetterAnswer) -> list[Drill]:
    """Return a drill for each sentence of `answer.better` whose words changed."""
    remaining_changes = align_words(answer)
    drills = []
    for sentence in split_sentences(answer.better):
        changes: list[WordChange] = []
        while sum(bool(change.new) for change in changes) < len(sentence.split()):
            changes.append(remaining_changes.pop(0))
        if len(sentence) <= MAX_DRILL_CHARACTERS and any(change.is_changed for change in changes):
            original = " ".join(change.old for change in changes if change.old)
            drills.append(create_rewrite_drill(sentence, original))
    return drills


def create_better_answer_drills(answers: list[BetterAnswer]) -> list[Drill]:
    """Return one drill per answer, so that an interview does not flood the drill schedule."""
    return [drill for answer in answers for drill in list_sentence_drills(answer)[:1]]
