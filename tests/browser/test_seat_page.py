"""The seat page, shown screens from a simulated evening one at a time."""

import io
from contextlib import contextmanager
from copy import deepcopy

import tests.browser.needs  # noqa: F401

# isort: split
import pygame
import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, holding, light, press
from tools.phone_pictures.browser import LARGE, SMALL, StagedPage

MARKS = ("PAGE-MARK", "NOTE-MARK", "PLACE-MARK", "CARD-MARK", "art/card-mark")


def ask(number=1, style="pick", labels=("One", "Two", "Three"), **more):
    choices = [
        {
            "value": n,
            "label": label,
            "seat": 0,
            "help": "",
            "picked_by": [],
            "barred": False,
            "cover_marks": 0,
        }
        for n, label in enumerate(labels, 1)
    ]
    blank = dict.fromkeys(("deadline", "back", "answer", "answered"))
    plain = {"kind": "test", "title": "Which?", "text": "", "button": "", "seats": [1], "start": 0}
    flags = {"private": False, "aside": False}
    return blank | plain | flags | {"number": number, "style": style, "choices": choices} | more


@pytest.fixture
def day(scenes):
    """Makes a screen by day that has these prompts."""

    def day(*asks, **public):
        screen = deepcopy(scenes["seat-playing-vote"].screen)
        screen["own"]["asks"] = list(asks)
        screen["public"] |= {"asks": [], **public}
        return screen

    return day


@pytest.fixture
def marked(day):
    """A screen with a mark in each kind of secret."""
    screen = day()
    own = screen["own"]
    card = {"id": "card-mark", "name": "CARD-MARK", "text": "", "kind": "", "source": ""}
    own["secrets"] = [{"title": "", "text": "PAGE-MARK\n" * 60, "corner": "", "big": "", "emblem": ""}]
    own["note"] = {"text": "NOTE-MARK", "big": "", "seat": 0, "flashing": False}
    own["table"]["own_card"] = card
    own["table"]["places"][own["seat"] % 9] |= {"note": "PLACE-MARK", "card": card}
    return screen


def marks_in(page):
    return [mark for mark in MARKS if mark in page.content()]


def answers(staged):
    return [(it["number"], it["value"]) for it in staged.sent]


def with_receipt(screen, staged, outcome, text):
    return screen | {"receipts": [{"id": staged.sent[-1]["id"], "outcome": outcome, "text": text}]}


def test_secrets_are_in_the_document_only_while_the_card_is_held(device, marked):
    page = StagedPage(device(), marked).page
    for tab in ("Log", "Cards", "More", "Table"):
        press(page, tab)
    assert marks_in(page) == []
    with holding(page) as secrets:
        expect(secrets).to_be_visible()
        assert marks_in(page) == list(MARKS)
        page.mouse.move(200, 400)
        expect(page.get_by_text("PLACE-MARK")).to_be_in_viewport()
    assert marks_in(page) == []


def test_a_finger_or_a_key_holds_the_card_and_whatever_interrupts_hides_it(device, marked):
    page = StagedPage(device(), marked).page
    card, touch = page.get_by_label("Hold to see your card"), page.context.new_cdp_session(page)
    box = card.bounding_box()
    finger = {"type": "touchStart", "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 20}]}
    for ending in ("touchEnd", "touchCancel"):
        touch.send("Input.dispatchTouchEvent", finger)
        expect(page.locator("#secrets")).to_be_visible()
        touch.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
        expect(page.locator("#secrets")).to_have_count(0)

    card.focus()
    for interrupt in (
        lambda: page.keyboard.up("Space"),
        lambda: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
    ):
        page.keyboard.down("Space")
        expect(page.locator("#secrets")).to_be_visible()
        interrupt()
        assert marks_in(page) == []


def test_a_screen_reader_is_given_the_secrets_with_nothing_drawn(device, marked):
    page = StagedPage(device(), marked).page
    before = page.screenshot()
    button(page, "Read my card with a screen reader").dispatch_event("click")
    expect(page.get_by_role("region", name="Your secrets")).to_be_focused()
    assert "NOTE-MARK" in page.locator("body").aria_snapshot()
    assert abs(light(page.screenshot()) - light(before)) < 1e-5
    button(page, "Put my card away").dispatch_event("click")
    assert marks_in(page) == []


def test_nothing_is_sent_until_it_is_confirmed_and_it_has_arrived_only_when_the_table_says_so(device, day):
    staged = StagedPage(device(), day(ask()))
    page = staged.page
    press(page, "Two")
    staged.show(day(ask(number=2), caption="Something else is said."))
    assert staged.sent == []
    page.get_by_role("button", name="Confirm").dblclick()
    expect(page.get_by_role("status")).to_have_text("Sending…")
    staged.show(with_receipt(day(ask(number=2, answer=2)), staged, "taken", "The table has your answer."))
    expect(page.get_by_role("status")).to_have_text("The table has your answer.")
    assert answers(staged) == [(2, 2)]


def test_a_socket_that_hangs_is_replaced_and_the_answer_is_sent_again(device, day):
    staged = StagedPage(device(), day(ask(style="keys", labels=("Aye", "Nay"))))
    staged.deaf = True
    press(staged.page, "Nay")
    expect(staged.page.get_by_role("alert")).to_contain_text("Out of touch")
    staged.deaf = False
    expect(staged.page.get_by_role("alert")).to_be_empty()
    staged.show(staged.screen)
    assert len(staged.sockets) > 1
    assert set(answers(staged)) == {(1, 2)}


@pytest.mark.parametrize("outcome", ["taken", "late", "refused"])
def test_when_a_prompt_goes_the_page_waits_to_be_told_what_became_of_the_answer(device, day, outcome):
    staged = StagedPage(device(), day(ask(style="keys", labels=("Aye", "Nay"))))
    status = staged.page.get_by_role("status")
    press(staged.page, "Aye")
    staged.show(day())
    expect(status).to_have_text("Sending…")
    staged.show(with_receipt(day(), staged, outcome, "What the table says."))
    expect(status).to_have_text("What the table says.")
    assert staged.page.locator(".receipt[data-arrived]").count() == (outcome == "taken")


def test_an_answer_whose_receipt_was_missed_is_sent_again_under_its_id(device, day):
    staged = StagedPage(device(), day(ask(style="keys", labels=("Aye", "Nay"))))
    press(staged.page, "Aye")
    expect(staged.page.get_by_role("status")).to_have_text("No reply from the table yet…")
    staged.show(staged.screen)
    assert len(staged.sent) > 1 and all(it == staged.sent[0] for it in staged.sent)


def test_a_new_choice_is_not_shown_as_taken_until_it_is_confirmed(device, day):
    page = StagedPage(device(), day(ask(answer=1), night=True, closes_at=None)).page
    expect(page.get_by_role("status")).to_have_text("The table has your answer.")
    press(page, "Two")
    expect(page.get_by_role("status")).to_have_text("Not changed until you confirm.")


def test_an_answer_is_not_sent_again_to_a_table_that_has_been_started_anew(device, day):
    staged = StagedPage(device(), day(ask(style="keys", labels=("Aye", "Nay"))))
    staged.deaf = True
    press(staged.page, "Aye")
    staged.sockets[-1].send('{"type": "welcome", "token": "staged", "run": "another"}')
    staged.show(day(ask(style="keys", labels=("Hang", "Spare"))))
    expect(staged.page.get_by_role("status")).to_contain_text("the table restarted")
    staged.deaf = False
    staged.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(button(staged.page, "Hang")).to_be_enabled()
    assert (len(staged.sockets), staged.sent) == (2, [])


@contextmanager
def no_time_passing(staged):
    staged.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    yield
    staged.page.wait_for_timeout(500)
    staged.page.evaluate("delete performance.now")
    staged.show(staged.screen)


def test_the_second_half_of_a_double_tap_does_not_answer_the_next_prompt(device, day):
    staged = StagedPage(device(), day())
    with no_time_passing(staged):
        staged.show(day(ask(style="keys", labels=("Aye", "Nay"))))
        button(staged.page, "Aye").dispatch_event("click")
    press(staged.page, "Nay")
    staged.show(staged.screen)
    assert answers(staged) == [(1, 2)]


def test_a_double_tap_on_an_aside_does_not_answer_it(device, day):
    staged = StagedPage(device(), day(ask(style="both", labels=(), aside=True, title="Win", button="I win")))
    staged.page.wait_for_timeout(500)
    with no_time_passing(staged):
        staged.page.locator(".asides summary").click()
        staged.show(staged.screen)
        button(staged.page, "I win").dispatch_event("click")
    assert staged.sent == []
    expect(button(staged.page, "I win")).to_be_enabled()


def test_a_new_screen_keeps_the_panel_its_place_and_its_typing(device, day):
    screen = day()
    page = {"text": "Words.\n" * 5, "corner": "", "big": "", "emblem": ""}
    screen["own"]["reference"] = [{**page, "title": f"Card {n}"} for n in range(20)]
    staged = StagedPage(device(), screen)
    page = staged.page
    press(page, "Cards")
    page.get_by_label("Find a card").fill("card")
    page.locator(".cards-panel").evaluate("it => it.scrollTop = 500")
    screen["own"]["asks"] = [ask()]
    staged.show(screen)
    expect(page.get_by_label("Find a card")).to_be_focused()
    page.get_by_role("button", name="You are asked").click()
    expect(button(page, "One")).to_be_visible()
    press(page, "Cards")
    expect(page.get_by_label("Find a card")).to_have_value("card")
    assert page.locator(".cards-panel").evaluate("it => it.scrollTop") == 500


def test_an_aside_is_folded_away_and_a_barred_choice_cannot_be_chosen(device, day):
    pick = ask()
    pick["choices"][0]["barred"] = True
    staged = StagedPage(device(), day(ask(2, "both", (), aside=True, title="Declare", button="I win"), pick))
    page = staged.page
    expect(button(page, "Two")).to_be_enabled()
    expect(button(page, "One")).to_be_disabled()
    expect(button(page, "I win")).to_have_count(0)
    page.locator("summary", has_text="Declare").click()
    press(page, "I win")
    staged.show(staged.screen)
    assert answers(staged) == [(2, "yes")]


def test_at_night_a_barred_choice_looks_like_the_rest_and_cannot_be_confirmed(device, day):
    pick = ask()
    staged = StagedPage(device(), day(pick, night=True, closes_at=None))
    page = staged.page
    expect(button(page, "One")).to_be_enabled()
    plain = page.screenshot()
    pick["choices"][0]["barred"] = pick["choices"][2]["barred"] = True
    staged.show(staged.screen)
    assert page.screenshot() == plain
    press(page, "One")
    page.get_by_role("button", name="Not this one").click(force=True)
    staged.show(staged.screen)
    assert staged.sent == []


def test_with_eyes_closed_a_question_waits_until_the_tapping_has_stopped(device, day):
    night = {"night": True, "awake": False, "closes_at": None}
    staged = StagedPage(device(), day(**night))
    page = staged.page
    with no_time_passing(staged):
        page.locator(".table-panel .option").first.tap()
        staged.show(day(ask(), **night))
        for target in (".table-panel .option", ".actions .button.main") * 3:
            page.locator(target).first.tap()
        expect(page.get_by_text("Stop tapping")).to_be_visible()
    expect(button(page, "One")).to_be_enabled()
    assert staged.sent == []


def test_the_browsers_bars_get_their_day_colour_back_at_dawn(device, day):
    staged = StagedPage(device(), day())
    bars = staged.page.locator("meta[name=theme-color]")
    by_day = bars.get_attribute("content")
    staged.show(day(night=True))
    assert bars.get_attribute("content") != by_day
    staged.show(day())
    assert bars.get_attribute("content") == by_day


def test_sixteen_names_and_nobody_are_all_in_sight_at_night_on_a_small_phone(device, day):
    pick = ask(
        labels=[*(f"Elizabeth {n}" for n in range(16)), "Nobody"], text="Words that fill the box. " * 4
    )
    page = StagedPage(device(SMALL), day(pick, night=True, closes_at=600_000)).page
    expect(button(page, "Nobody")).to_be_in_viewport(ratio=1)


def test_a_name_from_right_to_left_is_isolated_in_the_tables_sentences(device, day):
    screen = day(caption="ليلى (3) is dead.")
    screen["room"]["sitters"][2]["name"] = "ليلى"
    assert StagedPage(device(), screen).page.text_content(".caption") == "\u2068ليلى\u2069 (3) is dead."


def test_a_private_choice_by_day_changes_no_tile_but_for_a_small_tick(device, day):
    page = StagedPage(device(), day(ask(private=True))).page
    expect(button(page, "Two")).to_be_enabled()
    before = pygame.surfarray.array3d(pygame.image.load(io.BytesIO(button(page, "Two").screenshot())))
    button(page, "Two").tap()
    after = pygame.surfarray.array3d(pygame.image.load(io.BytesIO(button(page, "Two").screenshot())))
    assert 0 < (before != after).any(axis=2).mean() < 0.01


@pytest.mark.parametrize("size", [SMALL, LARGE])
def test_at_night_every_screen_has_the_same_tiles_and_nearly_the_same_light(device, scenes, size):
    nights = [it for name, it in scenes.items() if name.startswith("seat-playing-night")]
    assert len(nights) >= 4
    nights.append(deepcopy(nights[0]))
    wordy = "A card with much to say fills the screen with words. " * 20
    nights[-1].screen["own"]["secrets"] = [
        {"title": "", "text": wordy, "corner": "", "big": "", "emblem": ""}
    ]
    staged, lights, layouts = StagedPage(device(size), nights[0].screen), [], set()
    page = staged.page
    for scene in nights:
        # As if all were seen at one moment.
        screen = deepcopy(scene.screen)
        screen["public"]["closes_at"] = scene.now + 600_000
        staged.show(screen, scene.now)
        lights.append(light(page.screenshot()))
        boxes = "all => JSON.stringify(all.map(it => it.getBoundingClientRect()))"
        # Everybody knows who is dead, so a ghost's screen need only be as dim.
        if not screen["own"]["ghost"]:
            layouts.add(page.locator(".table-panel .option, .answering > .actions").evaluate_all(boxes))
        with holding(page):
            lights.append(light(page.screenshot()))
    print(f"{size[0]} px: from {min(lights):.2%} to {max(lights):.2%} of white")
    assert len(layouts) == 1
    assert max(lights) < 0.02
    assert max(lights) / min(lights) < 1.2
