"""The staff pages and the connection test page in Chromium."""

import csv
import re

import pytest
from playwright.sync_api import Error, expect

from tests.support.browser import (
    assert_page_accessible,
    click_button,
    click_link,
    open_page,
    open_separate_context,
    play_speech,
    submit_answer,
)
from tests.support.servers.viva_process import run_viva_process
from tests.support.synthetic_audio import ANSWER, QUESTION, WEAK_ANSWERS

SVG_WITH_SCRIPT = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 30">
<circle cx="40" cy="15" r="12" fill="gold"/><script>document.documentElement.id = "ran"</script></svg>"""


@pytest.mark.usefixtures("deferred_models")
def test_lesson_runs_from_first_account_to_rating(tmp_path):
    (tmp_path / "class.csv").write_text(
        "Class 7B\nID;Name\n001;Learner One\n002;Learner Two\n003;Absent\n", "utf-16"
    )
    (tmp_path / "sun.svg").write_text(SVG_WITH_SCRIPT)
    options = "--port", 0, "--data-dir", tmp_path / "data", "--llm", "none"
    with (
        run_viva_process("serve", *options, until=r"one-time link: (\S+)\n.*ready") as (
            invitation_url,
            _,
        ),
        open_page(invitation_url) as page,
    ):
        url = invitation_url.partition("/invitation")[0]
        page.on("dialog", lambda dialog: dialog.accept())
        assert_page_accessible(page, "first-account")
        page.get_by_label("User name").fill("teacher")
        page.get_by_label("Password").fill("a long password")
        click_button(page, "Create the account")

        click_link(page, "Prompts")
        assert_page_accessible(page, "flows")
        page.get_by_label("Title").fill("Weekend")
        click_button(page, "Create")
        page.get_by_label("What the examiner says").fill(QUESTION)
        page.get_by_label("Topic").fill("free time")
        page.get_by_label("Pictures, one or two").set_input_files(tmp_path / "sun.svg")
        with page.expect_response(re.compile("voice.wav")) as voice_response:
            click_button(page, "Hear it")
        assert voice_response.value.ok
        click_button(page, "Save the prompt")
        expect(page.get_by_text("Version 2")).to_be_visible()
        assert_page_accessible(page, "flow")

        click_link(page, "Classes")
        assert_page_accessible(page, "classes")
        page.get_by_label("class’s name").fill("7B")
        click_button(page, "Add the class")
        page.get_by_label("A class list").set_input_files(tmp_path / "class.csv")
        click_button(page, "Import")
        assert_page_accessible(page, "roster-preview")
        click_button(page, "Confirm the import")
        click_link(page, "Print the codes")
        assert_page_accessible(page, "codes")
        codes = page.locator(".slips code").all_inner_texts()[1:]
        page.go_back()
        click_link(page, "Set an assignment")
        page.get_by_label("Title").fill("Placement day")
        page.get_by_label("Interview").select_option(label="Weekend (version 2)")
        page.get_by_label("Start code").fill("kite")
        page.get_by_label("Cut scores").fill("Lower: 0\nUpper: B1")
        page.get_by_label("Hold results").check()
        assert_page_accessible(page, "assign")
        click_button(page, "Set the assignment")
        click_link(page, "Live view")
        # The view must keep updating while a control in its table has the keyboard focus.
        grant_button = page.get_by_role("row", name="Learner One 001").get_by_text("Grant one")
        page.keyboard.press("Tab")
        grant_button.focus()

        learner_pages = []
        for code, text in zip(
            codes,
            (
                f"{ANSWER} It was a lovely weekend for all of us.",
                WEAK_ANSWERS[2].replace(" ...", ""),
            ),
            strict=True,
        ):
            learner_page = open_separate_context(page, f"{url}/profile")
            learner_page.get_by_label("Your code").fill(code)
            click_button(learner_page, "Enter")
            expect(learner_page.locator("#notice")).to_contain_text("Your teachers")
            learner_page.get_by_label("Start code").fill("kite")
            assert_page_accessible(learner_page, "class-learner")
            click_button(learner_page, "Check my microphone")
            play_speech(learner_page, "Hello, can you hear me now?")
            click_button(learner_page, "Yes, start")
            expect(page.locator(".status.speaking")).to_have_count(1)
            picture_url = learner_page.locator("#pictures img").get_attribute("src")
            submit_answer(learner_page, text)
            expect(learner_page.locator("#level")).to_contain_text("will release the results")
            expect(page.locator(".status.speaking")).to_have_count(0)
            learner_pages.append(learner_page)
        expect(grant_button).to_be_focused()
        assert_page_accessible(page, "live")
        live_url = page.url
        assert (
            open_separate_context(page, url + picture_url).evaluate("document.documentElement.id")
            == ""
        )

        click_button(page, "End everyone’s and close")
        click_link(page, "Results")
        expect(page.locator("#queue li").first).to_contain_text("Learner Two 002: no level")
        assert_page_accessible(page, "results")
        click_link(page, "Learner Two")
        page.get_by_label("New value").fill("A1+")
        page.get_by_label("Reason").fill("Short, but clear enough")
        click_button(page, "Change the score")
        page.get_by_label("Comment for the learner").fill("Say more next time.")
        click_button(page, "Save the comment")
        expect(page.get_by_role("region", name="Changes")).to_contain_text("Say more next time.")
        assert_page_accessible(page, "attempt")
        click_link(page, "Learner Two")
        assert_page_accessible(page, "learner")
        page.go_back()
        click_link(page, "Placement day")
        click_button(page, "Release the results")
        with page.expect_download() as download:
            click_link(page, "CSV")
        rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        absent_row, first_row, second_row = (
            [row[key] for key in ("Student ID", "Status", "CEFR", "Placement")] for row in rows
        )
        assert (absent_row[1], first_row[1], second_row) == (
            "no-show",
            "complete",
            ["002", "complete", "A1+", "Lower"],
        )

        learner_pages[1].goto(f"{url}/progress")
        click_link(learner_pages[1], "Weekend")
        expect(learner_pages[1].locator(".band")).to_have_text("A1+")
        expect(learner_pages[1].locator(".comment")).to_contain_text("Say more next time.")

        page.get_by_role("link", name="Class", exact=True).click()
        assert_page_accessible(page, "class")
        click_link(page, "Account")
        page.get_by_label("Role").select_option("rater")
        click_button(page, "Make a link")
        rater_page = open_separate_context(page, page.locator("#secret").inner_text())
        assert_page_accessible(page, "account")
        rater_page.get_by_label("User name").fill("rater")
        rater_page.get_by_label("Password").fill("a long password")
        click_button(rater_page, "Create the account")
        assert_page_accessible(rater_page, "marking-list")
        for name in ("Classes", "7B", "Placement day", "Raters"):
            click_link(page, name)
        click_button(page, "Give every attempt")
        expect(page.get_by_text("has marked 0 of 2")).to_be_visible()
        assert_page_accessible(page, "raters")
        rater_page.reload()
        click_link(rater_page, "Interview")
        assert_page_accessible(rater_page, "marking")
        for path in ("/api/docs", "/sign-in"):
            page.goto(url + path)
            assert_page_accessible(page, path.rpartition("/")[2])
        assert page.errors == []

        page.goto(live_url)
        page.route(live_url, lambda route: route.abort())
        expect(page.locator("#live-error")).to_contain_text("cannot be reached")
        page.unroute(live_url)
        page.context.clear_cookies()
        expect(page.locator("#live-error")).to_contain_text("signed out")


def test_connection_page_reports_each_failure(tmp_path, server):
    with open_page(f"{server}/connection") as page:
        expect(page.locator("#socket")).to_have_text("✓ The websocket works.")
        page.route_web_socket("**/connection/socket", lambda socket: socket.close())
        page.add_init_script("Object.defineProperty(window, 'isSecureContext', {value: false})")
        page.reload()
        expect(page.locator("#address")).to_contain_text("not secure")
        expect(page.locator("#socket")).to_contain_text("blocked")

    options = "--classroom", "--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path
    no_model_options = "--asr", "none", "--llm", "none"
    with (
        run_viva_process("serve", *options, *no_model_options, until=r"Open (https\S+)") as (
            url,
            _,
        ),
        open_page(server) as page,
    ):
        page.goto("about:blank")
        with pytest.raises(Error, match="CERT_AUTHORITY_INVALID"):
            page.goto(f"{url}/connection")
        page.locator("#details-button").click()
        page.locator("#proceed-link").click()
        expect(page.locator("#certificate")).to_contain_text("does not trust")
        assert_page_accessible(page, "connection")
