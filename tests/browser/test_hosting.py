"""A host with a heavy finger, and guests who come, go and change phones, at the real pages."""

import tests.browser.needs  # noqa: F401

# isort: split
from playwright.sync_api import expect

from tests.browser.playing import button, confirm, press

# Clicks the same spot at these intervals, and returns the words that were under each click.
HAMMER = """async ([x, y, gaps]) => {
    const under = [];
    for (const gap of gaps) {
        const target = document.elementFromPoint(x, y);
        under.push(target.closest('button')?.innerText ?? '');
        target.dispatchEvent(new PointerEvent('pointerdown', {bubbles: true}));
        target.click();
        await new Promise(done => setTimeout(done, gap));
    }
    return under;
}"""
# Presses one button, and then another as soon as that has been drawn.
AS_SOON_AS_DRAWN = """async ([first, second]) => {
    const named = words => [...document.querySelectorAll('button')].find(it => it.innerText === words);
    await new Promise(done => {
        new MutationObserver((_, observer) => {
            if (!named(second)) return;
            observer.disconnect();
            done(named(second).click());
        }).observe(document, {subtree: true, childList: true});
        named(first).click();
    });
}"""


def centre(target):
    box = target.bounding_box()
    return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]


def row(laptop, name):
    laptop.locator(".sitters summary", has_text=name).click()


def test_no_second_click_on_pause_lands_on_a_choice_and_turning_off_asks_first(host):
    evening = host("--bot-seats", 5)
    laptop = evening.laptop()
    press(laptop, "Start")
    expect(button(laptop, "Pause")).to_be_enabled()
    assert laptop.evaluate(HAMMER, [*centre(button(laptop, "Pause")), [700] * 4]) == ["Pause"] * 4

    expect(button(laptop, "Turn the table off")).to_be_enabled()
    laptop.evaluate(AS_SOON_AS_DRAWN, ["Turn the table off", "Yes"])
    expect(
        laptop.get_by_text("Turn the table off? Nobody can play until it is started again.")
    ).to_be_visible()
    press(laptop, "No")
    expect(button(laptop, "Go on")).to_be_visible()
    confirm(laptop, "Turn the table off")
    assert evening.exit_code() == 0


def test_a_second_click_chooses_nothing_in_the_menu_that_the_first_has_opened(host):
    laptop = host("--bot-seats", 5, "--speed", 4).laptop()
    press(laptop, "Start")
    expect(laptop.locator(".phase")).to_contain_text("Night")
    press(laptop, "Pause")
    expect(button(laptop, "Change the pace")).to_be_enabled()
    laptop.evaluate(AS_SOON_AS_DRAWN, ["Change the pace", "The pace is relaxed"])
    expect(button(laptop, "The pace is relaxed")).to_be_enabled()


def test_the_host_takes_the_page_back_removes_a_guest_and_changes_the_code(host):
    evening = host("--speed", 4)
    ada, ben, laptop = evening.join("Ada"), evening.join("Ben"), evening.laptop()
    row(laptop, "Ada")
    confirm(laptop, "Give them this page")
    expect(button(ada, "Host")).to_be_visible()
    expect(laptop.locator(".sitter", has_text="Ada")).to_contain_text("has this page")
    confirm(laptop, "Take this page back")
    expect(button(ada, "Host")).to_have_count(0)

    row(laptop, "Ada")
    row(laptop, "Ben")
    confirm(laptop, "Remove")
    expect(ben.get_by_text("The host has removed you from the table.")).to_be_visible()
    picture = laptop.locator("img.qr").get_attribute("src")
    confirm(laptop, "Change the code")
    expect(ben.get_by_role("alert")).to_contain_text("The table has a new code")
    expect(ben.get_by_text("The host has removed you from the table.")).to_be_visible()
    expect(laptop.locator("img.qr")).not_to_have_attribute("src", picture)
    ada.reload()
    expect(ada.get_by_role("heading", level=1)).to_contain_text("Ada")


def test_typing_ones_own_name_on_a_new_phone_leads_to_ones_seat(host):
    evening = host("--speed", 4)
    old, new, laptop = evening.join("Ada"), evening.open("Join"), evening.laptop()
    new.get_by_label("Your name").fill("ada")
    press(new, "Join")
    new.get_by_role("button", name="take over my seat").click()
    press(laptop, "Allow")
    expect(new.get_by_role("heading", level=1)).to_contain_text("Ada")
    expect(old.get_by_text("signed out")).to_be_visible()
