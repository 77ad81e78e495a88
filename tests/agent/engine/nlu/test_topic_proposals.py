import pytest

from agent.engine.nlu.reply_retrieval import ReplyRetriever
from dialogue_flows.language_pack import load_pack


@pytest.mark.parametrize(
    ("text", "expected_topic"),
    [
        ("No, let's talk about my dog. His name is Rex.", "my dog"),
        ("I want talk about football please", "football"),
        ("I no want talk about football.", ""),
        ("I don't really want to talk about my father.", ""),
        ("I would rather not talk about school.", ""),
        ("Can we talk about something else?", ""),
    ],
)
def test_refused_or_unnamed_topic_is_not_a_proposal(text, expected_topic):
    assert ReplyRetriever(load_pack("en"), None).find_proposed_topic(text) == expected_topic
