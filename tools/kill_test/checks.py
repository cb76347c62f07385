"""What must hold of each life of a game. Every check yields what it finds wrong."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from controller.games.phrases import every_line
from controller.games.registry import kit_for
from controller.storage import Archive, SavedGame, Setup, Status, Store
from controller.storage.records import Entry, Rewind
from controller.wording import evening as words
from controller.wording import sharing
from controller.wording.keys import in_every_naming
from controller.wording.line import Line
from controller.wording.moderator import APPOINTED
from controller.wording.slots import NUMBERS
from engine.catalogues import NO_PACKS
from engine.events import Ended
from engine.games import rules_for
from engine.view import ONLOOKER, View
from tools.kill_test import handsets
from tools.kill_test.life import Life
from tools.kill_test.witness import plain

_A_SEAT = re.compile(rf"\bseats? ({'|'.join(map(str, NUMBERS))})\b", re.IGNORECASE)
_CLOSE_EYES = re.compile("everyone, close your eyes", re.IGNORECASE)


class Kept(NamedTuple):
    """What is on the disk between two lives."""

    game: SavedGame | None = None
    journal: list[Entry] = []
    damaged: bool = False


def kept(folder: Path) -> Kept:
    """Read from a copy, so that the next life finds the files just as the kill left them."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(folder, Path(scratch, "copy")))
        with Store.open(copy, threaded=False) as store:
            damaged = store.trouble is not None or store.set_aside is not None
            if game := store.unfinished():
                return Kept(game, store.latest_journal(), damaged)
        with Archive(copy) as archive:
            game = next(iter(archive.games(1)), None)
            return Kept(game, archive.journal(game) if game else [], damaged)


def faults(before: Kept, life: Life, after: Kept) -> Iterator[str]:
    if life.complaint:
        yield f"the table complained: {life.complaint}"
    if after.damaged:
        yield "the file was found damaged"
    if not life.killed and not (after.game and after.game.status is Status.FINISHED):
        yield "the game was not played to its end"
    yield from _nothing_lost(life, after)
    if not (after.game and after.game.setup.options.get("night") == "together"):
        yield from _eyes_closed_first(life)
    if before.game is not None:
        yield from _same_game(before.game, before.journal, after)
        yield from _same_seats(before.game.setup, life)
        yield from _summed_up_in_public(before.game.setup, before.journal, life)
        yield from _no_card_named(before.game.setup, before.journal, life)


def _nothing_lost(life: Life, after: Kept) -> Iterator[str]:
    written = {report["entry"]["number"]: report["entry"] for report in life.of_kind("entry")}
    for report in life.of_kind("acknowledged"):
        if report["number"] > len(after.journal):
            yield f"lost: {report['how']}, but {written[report['number']]['move']} is not in the journal"
    for entry in after.journal:
        if entry.number in written and written[entry.number] != plain(entry):
            yield f"entry {entry.number} is not what was played"
    for report in life.of_kind("dealt"):
        dealt = report["deal"], report["seed"]
        if after.game and (list(after.game.setup.deal), after.game.setup.seed) != dealt:
            yield "the deal on the disk is not the one that was dealt"


def _same_game(old: SavedGame, journal: list[Entry], after: Kept) -> Iterator[str]:
    """The journal holds the chance outcomes too. It only grows, and nothing in it is drawn twice."""
    new = after.game
    if new is None or (new.id, new.setup.deal, new.setup.seed) != (old.id, old.setup.deal, old.setup.seed):
        yield "another game was played than the one that was saved"
    elif after.journal[: len(journal)] != journal:
        yield "the saved part of the journal has changed"
    if any(isinstance(entry.move, Rewind) for entry in after.journal):
        yield "the game went back to a checkpoint"
    keys = [key for entry in after.journal for key in entry.chance]
    if len(keys) != len(set(keys)):
        yield "a chance outcome was drawn again"


def _same_seats(setup: Setup, life: Life) -> Iterator[str]:
    """A phone's id follows from its token, and only a phone that the table lets in can play on."""
    carriers = dict(setup.table.get("sharing", {}).get("carriers", ()))
    played_on = [carriers.get(device, device) for device in setup.table["devices"]]
    if any(report["devices"] != played_on for report in life.of_kind("seated")):
        yield "a seat came back with another device"


def _eyes_closed_first(life: Life) -> Iterator[str]:
    """In every night, nobody is woken or asked until this life has told all to close their eyes."""
    night, closed_at = False, None
    for report in life.reports:
        match report:
            case {"kind": "phase", "name": name}:
                night, closed_at = name.startswith("night"), None
            case {"kind": "say", "text": text} if closed_at is None and _CLOSE_EYES.search(text):
                closed_at = report["t"] + report["ms"]
            case {"kind": "called", "t": t} if night and (closed_at is None or t < closed_at):
                yield "a night turn was called before all had been told to close their eyes"
                return


def _summed_up_in_public(setup: Setup, journal: list[Entry], life: Life) -> Iterator[str]:
    """All that is said before play goes on must be what a moderator says who has only the public events."""
    said = []
    for report in life.reports:
        if report["kind"] == "stage" and report["stage"] in ("playing", "ending"):
            break
        said += [report["text"]] if report["kind"] == "say" else []
    try:
        summary = _public_summary(setup, journal)
    except AttributeError as error:
        yield f"the summary needs more than the public events: {error}"
        return
    living = _public_view(setup, journal).living
    decided = any(isinstance(event, Ended) for entry in journal for event in entry.events)
    if not (life.killed or decided) and (passed_over := handsets.seats_not_called(said, setup, living)):
        yield f"on resume the table did not call the seats {passed_over}"
    said = handsets.without_their_lines(said, setup)
    if setup.table.get("moderators"):
        said = [line for line in said if line != str(APPOINTED)]  # It is said as their page comes back.
    expected = [str(words.READY), *handsets.offer_to_resume(setup), str(words.RESUMING), *summary]
    if said != (expected[: len(said)] if life.killed else expected):
        yield f"on resume the table said {said}, where the public events give {expected}"


def _public_view(setup: Setup, journal: list[Entry]) -> View:
    view = rules_for(setup.game, setup.options).view(ONLOOKER)
    for entry in journal:
        if any(isinstance(event, Ended) for event in entry.events):
            break
        view.hear_all(entry.events)
    return view


def _public_summary(setup: Setup, journal: list[Entry]) -> list[str]:
    view = _public_view(setup, journal)
    moderator: Any = object.__new__(kit_for(setup.game).moderator)
    moderator.play = SimpleNamespace(public=view, ending=None)
    moderator.view = {ONLOOKER: view}.__getitem__
    moderator.match = SimpleNamespace(setup=setup)
    return [str(moderator.summary() + moderator.after_a_break())] if view.round else []


def _no_card_named(setup: Setup, journal: list[Entry], life: Life) -> Iterator[str]:
    """A coarser net, from there to the ending.

    At night a line names seats only to pass a shared phone. None names a seat and a hidden card, unless a
    public event has.
    """
    deck = kit_for(setup.game).deck
    # Cards that are dealt face up need no exception, since a public event names them.
    hidden = {facts.name: card for card, facts in deck.cards(NO_PACKS).items()} if deck else {}
    events = (event for entry in journal for event in entry.events)
    public = repr([event for event in events if event.to is None and not isinstance(event, Ended)])
    summed_up = False
    for report in life.reports:
        match report:
            case {"kind": "stage", "stage": "ending"}:
                return
            case {"kind": "stage", "stage": "playing"}:
                summed_up = True
            case {"kind": "told", "event": event}:
                public += repr(event)
            case {"kind": "say", "text": text} if summed_up and _A_SEAT.search(text):
                news = _without_rules(text)
                named = any(name in news and repr(card) not in public for name, card in hidden.items())
                if named or (report["asleep"] and not _calls_sharers(setup, text)):
                    yield f"the table said a secret: {text}"


def _calls_sharers(setup: Setup, text: str) -> bool:
    """Whether the line does nothing but call players who share a phone to it."""
    sharers = {device for pair in setup.table.get("sharing", {}).get("carriers", ()) for device in pair}
    numbers = {str(number): seat for seat, number in enumerate(NUMBERS)}
    seats = [numbers[word] for word in re.findall(r"[\w-]+", text) if word in numbers]
    calls = (sharing.pass_to(seats), sharing.TAKE_THE_PHONE(seats=seats), words.WAITING_FOR(seats=seats))
    lines = (str(line) for line in (*calls, sharing.FOR_THE_RESULTS(seats=seats)))
    return text in lines and all(setup.table["devices"][seat - 1] in sharers for seat in seats)


def _without_rules(text: str) -> str:
    """A line with no slot may follow the news to state a rule, such as what the Werewolf must do."""
    return next((text.removesuffix(rule) for rule in _fixed_lines() if text.endswith(rule)), text)


@cache
def _fixed_lines() -> list[str]:
    templates = (template for each in every_line() for template in in_every_naming(each.english))
    return [text for template in templates if "{" not in template and (text := str(Line(template)))]
