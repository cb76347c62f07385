"""What the board, and a phone's list of players, say of each moment."""

from copy import deepcopy

import tests.browser.needs  # noqa: F401

# isort: split
import pytest
from playwright.sync_api import expect

from tools.phone_pictures.browser import LAPTOP, LARGE, StagedPage

BOTH = pytest.mark.parametrize("page", ["board", "seat"])


def moment(kind, title="A title.", seat=0, accusers=(), ballots=()):
    ballots = [{"seat": voter, "vote": vote, "at": at} for voter, vote, at in ballots]
    return {"kind": kind, "title": title, "text": "", "seat": seat, "accusers": accusers, "ballots": ballots}


@pytest.fixture
def show(device, scenes):
    """Shows a day at which nobody is asked anything, with these changes to what is public."""

    def show(page="board", table=None, **public):
        screen = deepcopy(scenes[f"{page}-playing-vote"].screen)
        screen.get("own", {})["asks"] = []
        screen["public"] |= {"asks": [], "status": "", "caption": "", **public}
        for place in screen["public"]["table"]["places"]:
            place |= {"alive": True, "card": None, "note": ""}
        screen["public"]["table"] |= table or {}
        return StagedPage(device(LAPTOP if page == "board" else LARGE), screen)

    return show


def marks(staged, selector=".tag"):
    """The words on each player that has any, by seat."""
    read = "(all, which) => all.map(it => it.querySelector(which)?.textContent.trim())"
    words = staged.page.locator(".player").evaluate_all(read, selector)
    return {seat: it for seat, it in enumerate(words, 1) if it}


@BOTH
def test_an_accusation_names_each_part_in_it(show, page):
    staged = show(page, {"moment": moment("accusation", seat=5, accusers=[3, 1])})
    assert marks(staged) == {1: "seconds", 3: "accuses", 5: "accused"}


@BOTH
def test_each_ballot_is_in_words_on_its_voter(show, page):
    ballots = [(1, "yes", 0), (2, "no", 0), (4, "none", 0), (6, "yes", 0)]
    staged = show(page, {"moment": moment("vote", seat=5, ballots=ballots)})
    assert marks(staged) == {1: "Yes", 2: "No", 4: "no vote", 6: "Yes"}
    if page == "board":
        expect(staged.page.locator(".tally li")).to_have_text(["2said Yes16", "1said No2", "1gave no vote4"])


@BOTH
def test_a_vote_by_pointing_names_whom_each_pointed_at_and_is_no_yes(show, page):
    ballots = [(1, "yes", 2), (2, "yes", 3), (4, "yes", 3)]
    staged = show(page, {"moment": moment("vote", seat=3, ballots=ballots)})
    assert (marks(staged, ".pointing"), marks(staged)) == ({1: "Ben", 2: "Cleo", 4: "Cleo"}, {})
    if page == "board":
        expect(staged.page.locator(".tally li")).to_have_text(["2pointed at Cleo24", "1pointed at Ben1"])


def test_the_night_shows_no_moment(show):
    staged = show(table={"moment": moment("vote", seat=5, ballots=[(1, "yes", 0)])}, night=True)
    assert (staged.page.locator(".moment").count(), marks(staged)) == (0, {})


def test_the_ending_shows_only_as_much_as_has_been_told(show):
    staged = show(table={"moment": None, "over": True, "verdict": "Some win", "why": "For a reason."})
    page, places = staged.page, staged.screen["public"]["table"]["places"]
    places[1]["won"] = places[3]["won"] = True
    staged.show(staged.screen)
    expect(page.locator(".centre .words > *")).to_have_text(["Some win", "For a reason."])
    assert marks(staged) == {2: "won", 4: "won"}
    assert (page.locator(".centre .avatar").count(), page.locator(".stage .emblem").count()) == (2, 0)
    places[1]["card"] = {"id": "seer", "name": "Seer", "text": "", "kind": "", "source": ""}
    staged.show(staged.screen)
    assert (page.locator(".centre .avatar").count(), marks(staged, "small")) == (1, {2: "Seer"})


def test_no_sentence_is_on_the_board_twice(show):
    staged = show(
        table={"moment": moment("death", "Dr. Ben (2) is dead.", seat=2)},
        status="Dr. Ben (2) is dead. It is morning.",
        caption="It is morning. Dr. Ben (seat two) is dead. Dr. Cleo weeps.",
    )
    for sitter in staged.screen["room"]["sitters"][1:3]:
        sitter["name"] = f"Dr. {sitter['name']}"
    staged.show(staged.screen)
    said = ["Dr. Ben (2) is dead.", "It is morning.", "Dr. Cleo weeps."]
    expect(staged.page.locator(".centre h2, .now, .caption")).to_have_text(said)


def test_nothing_moves_for_those_who_ask_for_less_motion(show):
    staged = show(table={"moment": moment("vote", seat=5, ballots=[(1, "yes", 0)])})
    staged.screen["lamps"] = {"sun": "fast", "seat-2": "slow"}
    staged.show(staged.screen)
    moving = "all => all.filter(it => getComputedStyle(it).animationName !== 'none').length"
    assert staged.page.locator(".board *").evaluate_all(moving) == 4
    staged.page.emulate_media(reduced_motion="reduce")
    assert staged.page.locator(".board *").evaluate_all(moving) == 0
