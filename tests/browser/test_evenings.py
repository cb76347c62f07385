"""Whole evenings: the real command, its real server, and a browser for each player."""

import re

import tests.browser.needs  # noqa: F401

# isort: split
from playwright.sync_api import expect

from tests.browser.playing import button, confirm, holding, play_until, press, skip_briefing
from tools.phone_pictures.browser import HOST

DEAL = ("--deal", "seer,werewolf,villager,werewolf,villager,villager,villager")


def dealt(host, *names):
    """A game of seven that waits, paused, with the first player holding the Seer."""
    evening = host("--speed", 4, *DEAL)
    phones, laptop = [evening.join(name) for name in names], evening.laptop()
    for count in range(len(names) + 1, 8):
        press(laptop, "Add a bot")
        expect(laptop.get_by_role("heading", name=f"{count} players")).to_be_visible()
    skip_briefing(laptop)
    expect(button(phones[0], "Ready")).to_be_visible()
    press(laptop, "Pause")
    expect(phones[0].locator(".phase")).to_have_text("Paused")
    return evening, laptop, *phones


def holds_the_seer(phone):
    with holding(phone) as secrets:
        expect(secrets).to_contain_text("Seer")


def test_five_browsers_play_werewolf_to_the_end_and_begin_a_rematch(host):
    evening = host("--speed", 6, "--seed", 1)
    names = ["Ada", "Ben", "李雷", "ليلى", "<b>Zoë</b>"]
    phones, laptop, board = [evening.join(it) for it in names], evening.laptop(), evening.laptop("Board")
    assert phones[0].evaluate("isSecureContext") is False
    expect(board.locator(".name")).to_have_text(names)

    skip_briefing(laptop)
    answers = play_until(button(phones[0], "Play again").count, phones, laptop)

    assert all(answers.values())
    for page in (*phones, laptop, board):
        expect(page.locator(".recap .chapter").first).to_be_visible()
        expect(page.locator(".standings tbody tr")).to_have_count(5)
    expect(board.locator(".centre h2")).to_contain_text("win")
    expect(board.locator(".player", has_text="Werewolf").first).to_be_visible()
    for phone in phones:
        press(phone, "Play again")
    expect(button(phones[0], "Ready")).to_be_visible()
    expect(board.locator(".recap")).to_have_count(0)


def test_three_browsers_and_three_bots_play_a_round_of_mercia(host):
    evening = host("--speed", 8, "--seed", 1, "--game", "mercia", "--bot-seats", 3)
    phones, laptop = [evening.join(name) for name in ("Ada", "Ben", "Cleo")], evening.laptop()
    board = evening.laptop("Board")
    skip_briefing(laptop)

    dawn = board.locator(".phase", has_text=re.compile("Day 2|The end"))
    answers = play_until(dawn.count, phones, laptop)

    assert min(answers.values()) >= 3
    expect(board.locator(".track").first).to_be_visible()
    press(phones[0], "Log")
    expect(phones[0].locator(".log")).to_contain_text("Night 1")
    press(phones[0], "Cards")
    phones[0].get_by_label("Find a card").fill("arsonist")
    expect(phones[0].locator(".cards-panel h3").first).to_contain_text("Arsonist")


def test_a_reload_a_second_tab_and_a_killed_table_keep_the_seat(host):
    evening, laptop, ada = dealt(host, "Ada")
    ada.reload()
    holds_the_seer(ada)

    tab = ada.context.new_page()
    tab.goto(f"http://{HOST}:{evening.port}/")
    holds_the_seer(tab)
    tab.close()

    evening.kill()
    expect(ada.get_by_role("alert")).to_contain_text("Out of touch")
    evening.start()
    expect(ada.get_by_role("alert")).to_be_empty()
    expect(ada.locator(".phase")).to_have_text("Paused")
    press(laptop, "Go on")
    expect(button(ada, "Ready")).to_be_visible()
    holds_the_seer(ada)


def test_a_new_phone_takes_over_a_seat_once_the_host_allows_it(host):
    evening, laptop, old = dealt(host, "Ada")
    new = evening.open("Join")
    new.get_by_text("Take over a seat").click()
    press(new, "Ada")
    expect(new.get_by_text("Waiting for the host")).to_be_visible()
    press(laptop, "Allow")

    holds_the_seer(new)
    expect(old.get_by_text("signed out")).to_be_visible()
    press(old, "Come back in")
    old.get_by_label("Your name").fill("Late")
    press(old, "Join")
    expect(old.get_by_text("You are watching").first).to_be_visible()
    expect(old.get_by_label("Hold to see your card")).to_have_count(0)


def test_a_wrong_code_and_a_doubled_name_are_explained_and_the_typing_stays(host, device):
    evening = host("--speed", 2)
    evening.join("Ada")
    phone = device()
    phone.goto(f"http://{HOST}:{evening.port}/")
    code = evening.urls["Join"].rpartition("/")[2]
    phone.get_by_label("The table's code").fill(code[::-1] + "1")
    press(phone, "Enter")
    expect(phone.get_by_role("alert")).to_contain_text("not tonight's code")
    phone.get_by_label("The table's code").fill(f"{code[:3]} {code[3:]}")
    press(phone, "Enter")

    phone.get_by_label("Your name").fill("ada")
    press(phone, "Join")
    expect(phone.get_by_role("alert").locator(".warning")).to_be_visible()
    phone.get_by_label("Your name").focus()
    evening.join("Ben")
    expect(phone.get_by_text("Here already")).to_contain_text("Ben")
    expect(phone.get_by_label("Your name")).to_have_value("ada")
    expect(phone.get_by_label("Your name")).to_be_focused()


def test_players_sit_in_order_and_one_of_them_hosts_from_their_seat(host):
    evening = host("--speed", 4)
    ada, _, cleo = (evening.join(name) for name in ("Ada", "Ben", "Cleo"))
    cleo.get_by_text("Who is on your right?").click()
    press(cleo, "Ada")
    expect(ada.locator(".players .name")).to_have_text(["Ada", "Cleo", "Ben"])

    laptop, sockets = evening.laptop(), []
    ada.on("websocket", lambda socket: sockets.append(socket))
    laptop.locator(".sitter summary", has_text="Ada").click()
    confirm(laptop, "Give them this page")
    press(ada, "Host")
    press(ada, "Move Ben up")
    expect(cleo.locator(".players .name")).to_have_text(["Ada", "Ben", "Cleo"])
    for count in (4, 5):
        press(ada, "Add a bot")
        expect(cleo.locator(".players .name")).to_have_count(count)
    skip_briefing(ada)
    ada.locator(".reminder").click()
    expect(button(ada, "Ready")).to_be_visible()
    assert not sockets, "the seat keeps its socket, and some browsers allow no second"


def test_the_deck_builder_changes_the_deck_and_gives_the_odds(host):
    evening = host("--speed", 2, "--bot-seats", 8)
    evening.join("Ada")
    laptop = evening.laptop()
    laptop.get_by_text("Add or take out cards").click()
    laptop.get_by_text("Village: at night").click()
    press(laptop, "Add Witch")
    expect(laptop.locator(".hand")).to_contain_text("Witch")
    expect(laptop.locator(".odds").first).to_contain_text("%")
    press(laptop, "Take out Witch")
    expect(laptop.locator(".hand")).not_to_contain_text("Witch")


def test_the_first_screen_is_small_and_comes_from_the_table_alone(host, device):
    evening, phone, requests = host("--speed", 2), device(), []
    phone.on("requestfinished", lambda request: requests.append(request))
    phone.goto(evening.urls["Join"], wait_until="networkidle")
    expect(phone.get_by_label("Your name")).to_be_visible()
    sizes = [request.sizes() for request in requests]
    total = sum(it["responseBodySize"] + it["responseHeadersSize"] for it in sizes)
    print(f"{total} bytes in {len(requests)} requests")
    assert 10_000 < total <= 200_000
    assert all(request.url.startswith(f"http://{HOST}:{evening.port}/") for request in requests)
