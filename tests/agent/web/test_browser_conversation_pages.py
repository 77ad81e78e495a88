"""The safety flag, remembered facts and flow trials in Chromium, with fake models."""

from playwright.sync_api import expect

from tests.support.browser import (
    assert_page_accessible,
    click_button,
    click_link,
    open_as_teacher,
    open_page,
)
from tests.support.factories.conversation_factories import DISCLOSURE, StoredConversation


def test_open_live_view_shows_new_flag_until_seen(school):
    assignment = school.create_assignment(school.teacher, school.class_id, flow="cards")
    with open_page(f"{school.url}/sign-in") as page:
        page.on("dialog", lambda dialog: dialog.accept())
        open_as_teacher(page, school, f"/school/assignments/{assignment.id}/live")
        expect(page.locator("#safety-flags")).to_be_empty()
        StoredConversation(school, school.learner).add_turn("I like tennis.").add_disclosure()
        expect(page.locator("#safety-flags")).to_contain_text("Learner One")
        assert_page_accessible(page, "safety-live")

        click_link(page, "Learner One")
        expect(page.locator(".safety blockquote")).to_have_text(DISCLOSURE)
        assert_page_accessible(page, "safety-attempt")
        click_button(page, "Mark as seen")
        expect(page.get_by_text("teacher marked this as seen")).to_be_visible()
        assert page.errors == []


def test_learner_reads_conversation_report_and_deletes_fact(school):
    conversation = StoredConversation(school, school.learner)
    conversation.add_turn("I have a dog.").add_turn("What is hobby?", kind="meaning")
    conversation.add_turn(
        "I like tennis.", lead_in="A hobby is something you do for fun."
    ).finalize()
    with open_page(f"{school.url}/join/{school.learner.code}") as page:
        expect(page.locator(".choice", has_text="Conversation")).to_contain_text("free talk")
        assert_page_accessible(page, "conversation-start")
        page.goto(f"{school.url}/reports/{conversation.id}")
        expect(page.locator(".remark")).to_contain_text("something you do for fun")
        expect(page.locator(".dimension", has_text="Task")).to_have_count(0)
        assert_page_accessible(page, "conversation-report")

        click_link(page, "Profile")
        assert_page_accessible(page, "facts")
        page.locator(".facts li", has_text="dog").get_by_role("button").click()
        expect(page.locator(".facts li span")).to_have_text(["You like tennis."])
        assert page.errors == []


def test_teacher_tries_flow_with_keyboard(school):
    with open_page(f"{school.url}/sign-in") as page:
        open_as_teacher(page, school, "/school/flows")
        assert_page_accessible(page, "trial-list")
        page.locator('a[href="/school/try/cards"]').click()
        page.get_by_label("Your reply").fill("Can you repeat that?")
        page.keyboard.press("Enter")
        expect(page.locator(".typed-line")).to_contain_text("a request to repeat")
        expect(page.get_by_label("Your reply")).to_be_focused()
        page.keyboard.insert_text(
            "I am fine today, and this morning I walked to school with my sister."
        )
        page.keyboard.press("Enter")
        expect(page.locator("#card img")).to_be_visible()
        assert_page_accessible(page, "trial")

        page.get_by_label("Your reply").fill(
            "A man is in the park and he go to the lake with a dog."
        )
        click_button(page, "Finish")
        expect(page.locator("#result ins")).to_have_text("he goes")
        assert_page_accessible(page, "trial-result")
        assert page.errors == []
