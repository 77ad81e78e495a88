"""Facts are stored once, open a later conversation, and stay deleted."""

import io
import json
from zipfile import ZipFile

import pytest

from agent.school.learners.learner_memory import select_opening_question
from agent.storage.backup import restore_store, write_backup
from agent.storage.repositories.fact_repository import MAX_FACT_COUNT
from tests.support.factories.conversation_factories import StoredConversation
from tests.support.factories.result_factories import create_answer_result
from tests.support.stored_data import dump_rows

DOG_FACT = "You have a pet dog."
TENNIS_FACT = "You like tennis."


@pytest.fixture
def run_conversation(classroom):
    def run(*answers, learner=classroom.learner, **options):
        conversation = StoredConversation(classroom, learner, **options)
        for answer in answers:
            conversation.add_turn(answer)
        return conversation.finalize()

    return run


def list_texts(classroom):
    return [fact.text for fact in classroom.store.facts.list_facts(classroom.learner.id)]


def test_each_later_conversation_opens_with_another_fact(classroom, store, clock, run_conversation):
    run_conversation("I have dog.", "I like play tennis.")
    questions = []
    for day_count in (0, 1, 1, 1, 7):
        clock.advance(days=day_count)
        questions.append(select_opening_question(store, classroom.learner.id))
    tennis_question = "You told me that you like tennis. Have you had time for it lately?"
    dog_question = "You told me about your dog. How is your dog?"
    assert questions == ["", tennis_question, dog_question, "", tennis_question]
    assert select_opening_question(store, classroom.learners[1].id) == ""


def test_only_free_talk_adds_facts(classroom, run_conversation):
    run_conversation("I have a dog.", is_free_talk=False)
    assert list_texts(classroom) == []


def test_request_and_low_confidence_word_add_no_fact(classroom):
    result = create_answer_result(text="I like tennis and golf.")
    words = [*result.words[:-1], result.words[-1].model_copy(update={"confidence": 0.2})]
    conversation = StoredConversation(classroom, classroom.learner)
    conversation.add_turn(result.transcript, result=result.model_copy(update={"words": words}))
    conversation.add_turn("How to say I have a dog", kind="word_request").finalize()
    assert list_texts(classroom) == [TENNIS_FACT]


def test_oldest_facts_are_evicted(classroom, run_conversation):
    hobbies = "golf chess yoga judo rugby karate tennis soccer hockey cricket".split()
    for hobby in hobbies:
        run_conversation(f"I like {hobby}.")
    assert list_texts(classroom) == [
        f"You like {hobby}." for hobby in hobbies[::-1][:MAX_FACT_COUNT]
    ]


@pytest.mark.parametrize("is_free_talk", [True, False])
def test_bad_news_deletes_fact_and_blocks_restatement(classroom, run_conversation, is_free_talk):
    run_conversation("I have a dog.", "I like tennis.")
    conversation = StoredConversation(classroom, classroom.learner, is_free_talk=is_free_talk)
    conversation.add_turn("We lost our dog.", "sad").finalize()
    run_conversation("My dog is brown.")
    assert list_texts(classroom) == [TENNIS_FACT]


def test_negation_deletes_fact_until_restated(classroom, run_conversation):
    run_conversation("I like tennis.")
    run_conversation("I don't like tennis.")
    assert list_texts(classroom) == []
    run_conversation("I like tennis.")
    assert list_texts(classroom) == [TENNIS_FACT]


def test_deleted_fact_survives_neither_rescoring_nor_restore(
    classroom, store, run_conversation, tmp_path
):
    run_conversation("I like tennis.", "I have a dog.")
    # The backup has the fact, and an unfinished interview that states it again.
    unfinished = StoredConversation(classroom, classroom.learner).add_turn("I love my dog.")
    write_backup(store, tmp_path / "backup.zip")
    unfinished.finalize()
    dog_fact = store.facts.list_facts(classroom.learner.id)[0]
    classroom.create_client(learner=classroom.learners[1]).post(
        f"/profile/facts/{dog_fact.id}/delete"
    )
    assert list_texts(classroom) == [DOG_FACT, TENNIS_FACT]

    classroom.create_client(learner=classroom.learner).post(f"/profile/facts/{dog_fact.id}/delete")
    unfinished.rescore()
    assert list_texts(classroom) == [TENNIS_FACT]
    restore_store(store, tmp_path / "backup.zip")
    unfinished.rescore()
    assert list_texts(classroom) == [TENNIS_FACT]

    run_conversation("I have a dog.")
    assert list_texts(classroom) == [DOG_FACT, TENNIS_FACT]


def test_unnamed_learner_sees_exports_and_deletes_facts(
    classroom, store, run_conversation, tmp_path
):
    learner = store.learners.create_learner()
    run_conversation("I have a dog.", "I like tennis.", learner=learner)
    write_backup(store, tmp_path / "backup.zip")
    browser = classroom.create_client(learner=learner)
    assert DOG_FACT in browser.get("/profile").text
    with ZipFile(io.BytesIO(browser.get("/profile/export.zip").content)) as archive:
        exported_facts = json.loads(archive.read("learner.json"))["facts"]
    assert [fact["text"] for fact in exported_facts] == [TENNIS_FACT, DOG_FACT]

    browser.post("/profile/facts/delete")
    restore_store(store, tmp_path / "backup.zip")
    assert store.facts.list_facts(learner.id) == []


def test_erasure_removes_facts_tombstones_and_flags(classroom, store, run_conversation):
    run_conversation("I have a dog.", "I don't like tennis.")
    StoredConversation(classroom, classroom.learner).add_disclosure()
    table_names = ("facts", "fact_tombstones", "safety_flags")
    assert all(dump_rows(store)[name] for name in table_names)
    store.eraser.erase_learner(classroom.learner.id)
    assert not any(dump_rows(store)[name] for name in table_names)
