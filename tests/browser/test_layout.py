"""Every scene of every game, with long names, measured on each page at each size. See layout_faults.js."""

from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from controller.config.names import LONGEST_NAME, clean_name
from controller.table.prompt import SETTLING_MS
from tests.browser.playing import confirm, holding, light, press
from tools.phone_pictures.browser import LAPTOP, LARGE, MEDIUM, SMALL, TELEVISION, StagedPage
from tools.phone_pictures.moderated import MODERATED
from tools.phone_pictures.scenes import EVENINGS, LONG_NAMES, distinct

MEASURE = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
TABLET = (1024, 768)
SIZES = {
    "seat": (SMALL, MEDIUM, LARGE, LAPTOP),
    "host": (SMALL, LARGE, LAPTOP),
    "board": (SMALL, TABLET, LAPTOP, TELEVISION),
}
BOARD, NIGHT = "mercia-16/board-playing+vote-ballots", "werewolf-16/seat-playing-night-wolves+choices"
PHONES = pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE], ids=str)
# In pixels: the smallest type on a phone, and the board's as a part of its width.
SMALLEST_IN_THE_HAND, SMALLEST_ON_THE_WALL = 7, 1 / 140
CHOOSE = """() => {
    const choice = [...document.querySelectorAll('.table-panel > .choices:not(.groups) button')].at(-1);
    choice?.click();
    return Boolean(choice);
}"""
UNFOLD = """open => {
    const folds = [...document.querySelectorAll('details')];
    for (const fold of folds) fold.open = open;
    return new Promise(done => requestAnimationFrame(() => setTimeout(done, 0, folds.length > 0)));
}"""


@pytest.fixture(scope="module")
def evenings():
    """Every scene, by its evening's name and its own. Recorded in a thread that Playwright does not use."""
    with ThreadPoolExecutor(1) as pool:
        recorded = {evening: pool.submit(record).result() for evening, record in EVENINGS.items()}
    return {f"{evening}/{name}": it for evening, scenes in recorded.items() for name, it in scenes.items()}


@pytest.fixture
def stage(device):
    def stage(size, screen):
        page = device(size)
        page.emulate_media(reduced_motion="reduce")
        return StagedPage(page, screen)

    return stage


@pytest.fixture
def screen_of(evenings):
    """A copy of the first screen whose scene's name begins so."""

    def screen_of(start):
        return deepcopy(next(it for name, it in evenings.items() if name.startswith(start)).screen)

    return screen_of


def faults(staged):
    size, screen = staged.page.viewport_size, staged.screen
    on_the_wall = screen["page"] == "board" and size["width"] > size["height"]
    rules = {
        "names": [sitter["name"] for sitter in screen["room"]["sitters"]],
        "scrolls": not on_the_wall,
        "smallest": SMALLEST_ON_THE_WALL * size["width"] if on_the_wall else SMALLEST_IN_THE_HAND,
    }
    return staged.page.evaluate(MEASURE, rules)


def poses(page, thorough):
    """Work the page as its reader would, and yield a name for each state of it."""
    yield "as sent"
    for group in reversed(page.locator(".groups button").all()):
        group.dispatch_event("click")
        yield "a group open"
    if page.evaluate(CHOOSE):
        yield "chosen"
    if not thorough:
        return
    if page.evaluate(UNFOLD, True):
        yield "unfolded"
        page.evaluate(UNFOLD, False)
    if (card := page.locator(".card-back")).count():
        card.dispatch_event("keydown", {"key": " "})
        yield "held"
        card.dispatch_event("keyup", {"key": " "})


def test_the_scenes_have_the_longest_names_and_all_that_a_table_pictures(evenings):
    assert max(len(clean_name(name)) for name in LONG_NAMES) == LONGEST_NAME
    for evening in EVENINGS:
        sitters = evenings[f"{evening}/board+wordiest"].screen["room"]["sitters"]
        assert {sitter["name"] for sitter in sitters} <= set(LONG_NAMES)
        lobbies = [it for name, it in evenings.items() if name.startswith(evening) and "+standings" in name]
        assert {it.screen["page"] for it in lobbies} == set(SIZES)
        assert len(lobbies[0].screen["room"]["standings"]) == int(evening.split("-")[1])
    for page in SIZES:
        pictured = {name.partition("+")[2] for name in evenings if f"-16/{page}-" in name}
        assert pictured >= {"accusation", "vote-ballots", "vote-pointing", "death", "death-ballots"}
        assert pictured >= {"verdict", "some-cards", "all-cards"}


@pytest.mark.parametrize(("page", "size"), [(page, it) for page in SIZES for it in SIZES[page]], ids=str)
def test_nothing_overlaps_is_clipped_or_breaks_and_no_two_seats_read_alike(stage, evenings, page, size):
    scenes = {name: it for name, it in distinct(evenings).items() if it.screen["page"] == page}
    staged, found = stage(size, next(iter(scenes.values())).screen), {}
    for name, scene in scenes.items():
        staged.show(scene.screen, scene.now)
        for pose in poses(staged.page, thorough=size == SMALL and ("-16/" in name or "-40/" in name)):
            for fault in faults(staged):
                found.setdefault(fault, f"{name}, {pose}")
    assert not found, "\n".join(f"{fault} ({where})" for fault, where in found.items())


@pytest.mark.parametrize("evening", MODERATED)
def test_the_moderators_page_fits_a_small_phone(stage, evening):
    with ThreadPoolExecutor(1) as pool:
        scenes = distinct(pool.submit(MODERATED[evening]).result())
    staged, found = stage(SMALL, next(iter(scenes.values())).screen), {}
    for name, scene in scenes.items():
        staged.show(scene.screen, scene.now)
        found |= dict.fromkeys(faults(staged), name)
    for tab in ("Cards", "So far"):
        press(staged.page, tab)
        found |= dict.fromkeys(faults(staged), tab)
    assert any(it.screen["step"] for it in scenes.values()) and not found


@pytest.mark.parametrize("size", [SMALL, LAPTOP], ids=str)
def test_every_group_of_the_deck_builder_and_a_search_fit(stage, screen_of, size):
    screen = screen_of("werewolf-16/host-joining")
    staged = stage(size, screen)
    staged.page.evaluate(UNFOLD, True)
    assert staged.page.locator(".shelf li:visible").count() == len(screen["setup"]["deck"]["cards"])
    assert faults(staged) == []
    staged.page.get_by_label("Find a card").fill("wolf")
    assert faults(staged) == []


def test_the_moderator_finds_a_new_card_in_its_group_or_by_a_search(stage):
    with ThreadPoolExecutor(1) as pool:
        scenes = pool.submit(next(iter(MODERATED.values()))).result()
    screen = next(it.screen for it in scenes.values() if it.screen["cards"])
    staged = stage(SMALL, screen)
    page, tiles = staged.page, staged.page.locator(".card-list .option:visible")
    press(page, "Cards")
    page.locator(".seats > li > button").first.click()
    page.evaluate(UNFOLD, True)
    assert tiles.count() == len(screen["cards"]) - 1
    assert faults(staged) == []
    page.get_by_label("Find a card").fill("wild-ch")
    expect(tiles.first).to_have_text("Wild Child")
    confirm(page, "Wild Child")
    staged.show(screen)
    assert staged.sent == [{"type": "make-ruling", "kind": "change", "seat": 1, "card": "wild-child"}]


@PHONES
def test_the_other_panels_of_a_full_table_fit(stage, screen_of, size):
    staged = stage(size, screen_of("mercia-16/seat-playing-vote"))
    for tab in ("Log", "Cards", "More"):
        staged.page.get_by_role("navigation").get_by_role("button", name=tab).click()
        staged.page.evaluate(UNFOLD, True)
        assert faults(staged) == [], tab


@PHONES
def test_at_night_marks_and_long_words_fit_and_move_no_tile(stage, screen_of, size):
    screen = screen_of(NIGHT)
    staged = stage(size, screen)
    targets = staged.page.locator(".table-panel .option, .answering > .actions")
    boxes = "all => all.map(it => JSON.stringify(it.getBoundingClientRect()))"
    plain = targets.evaluate_all(boxes)
    assert len(plain) == 17
    ask = screen["own"]["asks"][0]
    ask["text"] = ("Christopher Adams is a wolf, and you have seen it. " * 5)[:250]
    for choice in ask["choices"]:
        choice["picked_by"] = [1 if screen["own"]["seat"] != 1 else 2]
    staged.show(screen)
    staged.page.wait_for_selector(".table-panel .option:not([aria-disabled])")
    targets.filter(has_text="Maria Magdalena").first.click()
    assert staged.page.locator(".picked").count() >= len(ask["choices"]) > 10
    assert faults(staged) == []
    assert targets.evaluate_all(boxes) == plain

    staged.page.locator(".confirm").click()
    staged.show(screen)
    refusal = "Too late: the round had closed before your answer came, so it was not taken."
    staged.show(screen | {"receipts": [{"id": staged.sent[0]["id"], "outcome": "late", "text": refusal}]})
    assert staged.page.get_by_role("status").text_content() == refusal
    assert faults(staged) == []
    assert targets.evaluate_all(boxes) == plain


@pytest.mark.parametrize("evening", ["werewolf-16", "mercia-16", "box-16"])
def test_the_rules_and_the_practice_fit_a_small_phone(stage, screen_of, evening):
    staged = stage(SMALL, screen_of(f"{evening}/seat-joining+standings"))
    page = staged.page
    press(page, "How to play")
    page.evaluate(UNFOLD, True)
    assert faults(staged) == []
    page.evaluate(UNFOLD, False)
    if evening == "box-16":
        return  # It has no practice.
    press(page, "Practise")
    assert faults(staged) == []
    with holding(page):
        assert faults(staged) == []
    press(page, "Ready")
    for name in ("Miller", "Smith"):
        page.locator(".option", has_text=name).click()
        assert faults(staged) == [], name
        page.locator(".confirm").click()
    for label in ("Next", "No", "Finish"):
        assert faults(staged) == [], label
        press(page, label)


@pytest.mark.parametrize("scene", ["werewolf-16/board-playing-vote", "werewolf-16/seat-playing-night"])
def test_a_name_that_is_one_endless_word_is_broken_and_not_cut(stage, screen_of, scene):
    screen = screen_of(scene)
    for sitter, last in zip(screen["room"]["sitters"], "AB", strict=False):
        sitter["name"] = "W" * (LONGEST_NAME - 1) + last
    screen.get("own", {})["asks"] = []
    assert faults(stage(LAPTOP if screen["page"] == "board" else SMALL, screen)) == []


def test_the_board_fits_any_number_of_seats(stage, screen_of):
    full = screen_of("mercia-16/board-playing-vote")
    full["public"]["table"]["moment"] = None
    staged = stage(LAPTOP, full)
    for seats in range(17):
        staged.show(full | {"room": full["room"] | {"sitters": full["room"]["sitters"][:seats]}})
        assert staged.page.locator(".player").count() == seats
        assert faults(staged) == [], seats


@pytest.mark.parametrize("size", [TABLET, LAPTOP], ids=str)
def test_and_so_it_does_above_sixteen(stage, screen_of, size):
    full = screen_of("werewolf-40/board-playing+vote-ballots")
    staged = stage(size, full)
    for seats in range(17, 41):
        staged.show(full | {"room": full["room"] | {"sitters": full["room"]["sitters"][:seats]}})
        assert faults(staged) == [], seats


@PHONES
def test_each_of_forty_names_is_picked_at_night_by_three_taps_with_no_scrolling(stage, screen_of, size):
    screen = screen_of("werewolf-40/seat-playing-night-seer+choices")
    staged, seen = stage(size, screen), []
    page, names = staged.page, staged.page.locator(".choices:not(.groups) button")
    assert names.count() == 0
    page.wait_for_timeout(SETTLING_MS)
    for group in page.locator(".groups button").all():
        group.tap()
        expect(group).to_have_attribute("aria-pressed", "true")
        expect(names.last).to_be_in_viewport(ratio=0.99)
        seen += map(int, names.locator("b > small").all_text_contents())
    assert sorted(seen) == sorted(choice["seat"] for choice in screen["own"]["asks"][0]["choices"])
    names.last.tap()
    page.locator(".confirm").tap()
    staged.show(screen)
    assert staged.sent[0]["value"] == seen[-1]


def test_a_groups_title_takes_no_accent_for_another_letter(stage, screen_of):
    screen = screen_of("werewolf-40/seat-playing-night-seer+choices")
    # The first group ends between Élan and Elsa, whom "É" and "E" would not tell apart.
    names = [*(f"Ada {n}" for n in range(13)), "Élan", "Elsa", *(f"Zed {n}" for n in range(25))]
    for sitter, name in zip(screen["room"]["sitters"], names, strict=True):
        sitter["name"] = name
    titles = stage(SMALL, screen).page.locator(".groups button")
    for title in ("A to Éla", "Els to Zed"):
        expect(titles.filter(has_text=title)).to_have_count(1)


@pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)
def test_at_forty_every_night_screen_has_the_same_tiles_and_nearly_the_same_light(stage, evenings, size):
    nights = [
        it for name, it in distinct(evenings).items() if name.startswith("werewolf-40/seat-playing-night")
    ]
    assert len(nights) >= 8
    staged, lights, layouts = stage(size, nights[0].screen), [], set()
    page, boxes = staged.page, "all => JSON.stringify(all.map(it => it.getBoundingClientRect()))"
    for scene in nights:
        screen = deepcopy(scene.screen)
        screen["public"]["closes_at"] = scene.now + 600_000
        staged.show(screen, scene.now)
        for group in (None, *page.locator(".groups button").all()):
            if group:
                group.tap()
            lights.append(light(page.screenshot()))
            layouts.add(page.locator(".table-panel .option, .answering > .actions").evaluate_all(boxes))
    print(f"{size[0]} px: from {min(lights):.2%} to {max(lights):.2%} of white")
    assert len(layouts) == 1
    assert max(lights) < 0.02 and max(lights) / min(lights) < 1.2


def test_the_host_sees_who_will_watch_and_can_have_them_take_turns(stage, screen_of):
    screen = screen_of("werewolf-40/host-joining-join+standings")
    screen["setup"] |= {
        "can_rotate": True,
        "watchers": "Werewolf seats 40 at most. Zed will watch this game.",
    }
    screen["guests"].append(screen["guests"][0] | {"name": "Zed", "seat": 0})
    staged = stage(SMALL, screen)
    page = staged.page
    expect(page.get_by_text("Zed will watch this game.")).to_be_in_viewport()
    page.evaluate(UNFOLD, True)
    assert faults(staged) == []
    confirm(page, "Let those who watched take a turn")
    for label in ("Give them a seat", "Sit out one game"):
        page.get_by_role("button", name=label).first.click()
    staged.show(screen)
    first = screen["guests"][0]["name"]
    assert staged.sent == [
        {"type": "rotate"},
        {"type": "bring-in", "name": "Zed"},
        {"type": "sit-out", "name": first},
    ]


CUT_TO_TEN = "width: 6em; overflow: hidden; white-space: nowrap; text-overflow: ellipsis"


@pytest.mark.parametrize(
    ("scene", "selector", "style", "kind"),
    [
        (BOARD, ".name", CUT_TO_TEN, "alike"),
        (BOARD, ".name", CUT_TO_TEN, "cut"),
        (BOARD, ".centre", "inset: 0; font-size: 1.5em", "overlap"),
        (BOARD, ".caption", "font-size: 200px", "clipped"),
        (BOARD, ".nameplate", "height: 1em", "spills"),
        (BOARD, ".tally", "font-size: 6px", "too small"),
        ("mercia-16/board-joining-join+standings", ".turning", "flex: 0 0 3em", "clipped"),
        (NIGHT, ".option .labelled", "font-size: 20px; overflow-wrap: anywhere", "broken"),
        (NIGHT, ".question", "font-size: 60px", "out of sight"),
        (NIGHT, ".actions", "transform: translateY(-100px)", "overlap"),
        (NIGHT, ".tab", "min-height: 0; height: 30px", "small target"),
        (NIGHT, ".tabs", "width: 400px", "too wide"),
        ("mercia-16/seat-ending-over", ".panel", "overflow: hidden", "clipped"),
    ],
)
def test_a_planted_fault_is_found(stage, screen_of, scene, selector, style, kind):
    screen = screen_of(scene)
    staged = stage(LAPTOP if screen["page"] == "board" else SMALL, screen)
    assert faults(staged) == []
    plant = "(all, style) => all.forEach(it => it.style.cssText += style)"
    staged.page.locator(selector).evaluate_all(plant, style)
    assert kind in {fault.partition(":")[0] for fault in faults(staged)}
