"""Plays evenings with bots, on virtual time, and keeps one of each kind of screen that a page is sent."""

import asyncio
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from controller.config.settings import Settings
from controller.games.registry import kit_for
from controller.moderating.choices import Choices
from controller.moderating.parts import TableParts
from controller.storage import Store
from controller.table.prompt import SETTLING_MS
from hardware.phones.messages import Answer, Pause, SetGame, Start
from sim.clock import VirtualLoop
from sim.phones import SimPage
from sim.plan import PHONES, Plan
from sim.table import SimTable

LONGEST_MS = 4 * 3600 * 1000
# A screen that stands for less than this is on its way to another.
GLIMPSE_MS = 300
# Pairs that differ only at the end, long single words, and the most letters that a name may have.
LONG_NAMES = (
    *(
        "Christopher Adams",
        "Christopher Allen",
        "Elizabeth",
        "Maria Magdalena de los Angeles 2",
        "Bartholomew",
    ),
    *("Maximiliana", "Maximiliano", "Maria Magdalena de los Angeles 3", "Jo", "Anne-Marie Montgomery"),
    *("Alexandria", "Alexandrina", "Wolfgang Amadeus", "Muhammad Abdullah", "Guillaume", "Gwendolyn W."),
    *(
        "Margaret",
        "Marguerite",
        "Li",
        "Oluwaseun Adeyemi",
        "Konstantinos",
        "Tom",
        "Tomasz",
        "Siobhan O'Neill",
    ),
    *("Will", "William Wordsworth", "Priyanka", "Mohammed", "Ana", "Annabelle", "Jean-Baptiste", "Yuki"),
    *("Francesca", "Sam B.", "Sam W.", "Hannelore", "Ignatius", "Zoë", "Bernadette Murphy", "Raj"),
)


@dataclass(frozen=True)
class Scene:
    screen: dict[str, Any]
    now: int


def scene_name(screen: Mapping[str, Any]) -> str:
    """Screens with the same name have the same layout."""
    public, own = screen["public"], screen.get("own")
    asks = own["asks"] if own else [] if screen["page"] == "seat" else public["asks"]
    parts = [screen["page"], "stranger" if screen.get("status") == "stranger" else public["stage"]]
    parts += ["night"] * public["night"] + ["over"] * public["table"]["over"]
    parts += [ask["kind"] + "-answered" * (ask["answer"] is not None) for ask in asks]
    parts += dict.fromkeys(it["ask"]["kind"] for it in screen.get("questions", ()))
    parts += ["note"] * bool((own and own["note"]) or screen.get("notes"))
    return "-".join(parts)


def pictured(screen: Mapping[str, Any]) -> str:
    """What else takes room: standings, as much of the ending as is told, a moment, or a list of choices."""
    room, table = screen["room"], screen["public"]["table"]
    if room["seating"] and not room["rematch"]:
        return "standings" if room["standings"] else ""
    if table["over"]:
        shown = [place["card"] is not None for place in table["places"] if place["alive"]]
        return "all-cards" if all(shown) else "some-cards" if any(shown) else "verdict"
    if screen["public"]["night"] or not (moment := table["moment"]):
        return (
            "choices"
            if any(ask["style"] == "pick" for ask in (screen.get("own") or {}).get("asks", ()))
            else ""
        )
    ballots = moment["ballots"]
    voting = "-pointing" if any(ballot["at"] for ballot in ballots) else "-ballots" if ballots else ""
    return f"{moment['kind']}{voting}"


def distinct(scenes: Mapping[str, Scene]) -> dict[str, Scene]:
    """A scene may be kept under several names. This has it under the last."""
    return dict({id(scene): (name, scene) for name, scene in scenes.items()}.values())


class TableOfPeople(SimTable):
    """Its players pass for people, since bots have no standings."""

    @contextmanager
    def running(self) -> Iterator[TableParts]:
        with super().running() as parts:
            asyncio.get_running_loop().call_soon(setattr, parts.roster, "simulated", ())
            yield parts


class Recorder:
    """The last of each name has the longest log and the most to show. The `first` has the most players.

    After a `+` in a name comes what is pictured, of which the first is kept, or `wordiest` for the page's
    longest caption.
    """

    def __init__(self, loop: VirtualLoop, first: bool) -> None:
        self.scenes: dict[str, Scene] = {}
        self._loop, self._first = loop, first
        self._standing: dict[SimPage, tuple[bytes, int]] = {}

    def follow(self, page: SimPage) -> None:
        others = page.on_screen

        def on_screen() -> None:
            others()
            self.keep(page)

        page.on_screen = on_screen

    def keep(self, page: SimPage) -> None:
        sent, since = self._standing.get(page, (b"", 0))
        if sent and self._loop.ms - since >= GLIMPSE_MS:
            self._file(Scene(json.loads(sent), since))
        self._standing[page] = page.sent, self._loop.ms

    def _file(self, scene: Scene) -> None:
        plain, picture = scene_name(scene.screen), pictured(scene.screen)
        if not self._first or plain not in self.scenes:
            self.scenes[plain] = scene
        if picture:
            self.scenes.setdefault(f"{plain}+{picture}", scene)
        wordiest = f"{scene.screen['page']}+wordiest"
        rivals = (self.scenes.get(wordiest, scene), scene)
        self.scenes[wordiest] = max(rivals, key=lambda it: len(it.screen["public"]["caption"]))


def record(
    game: str,
    seats: int,
    seed: int = 1,
    dealing: str = "table",
    first: bool = False,
    names: Sequence[str] = (),
    language: str = "en",
    **options: Any,
) -> dict[str, Scene]:
    """An evening at a laptop, with a briefing, a game, and the lobby again. `options` are the host's."""
    plan = Plan(game, seats, PHONES, seed=seed, dealing=dealing, briefing=True, laptop=True)
    loop, store = VirtualLoop(), Store.open(None, threaded=False)
    settings = Settings(names=tuple(names), language=language)
    for name, value in options.items():
        Choices(kit_for(game), settings, store).choose(name, value)
    table, recorder = TableOfPeople(plan, store, settings), Recorder(loop, first)
    assert table.phones is not None
    evening = loop.create_task(table.run())
    try:
        loop.advance(1)
        host = loop.call(table.phones.host_page)
        pages = [*table.phones.pages.values(), host, loop.call(table.phones.board_page)]
        for page in pages:
            recorder.follow(page)
        table.host.wishes.pop("gather", None)
        loop.call(partial(host.send, SetGame(game)))
        loop.advance(LONGEST_MS, lambda: len(table.hands.numbers) == seats)
        loop.advance(2 * GLIMPSE_MS)
        loop.call(partial(host.send, Start()))
        loop.advance(LONGEST_MS, lambda: evening.done() or table.now_at == "playing")
        _pause_briefly(loop, table, host)
        loop.advance(LONGEST_MS, lambda: evening.done() or table.told_ending)
        loop.advance(2 * GLIMPSE_MS)
        _back_to_the_lobby(loop, table, host)
        if evening.done():
            evening.result()
        for page in pages:
            recorder.keep(page)
        return recorder.scenes
    finally:
        loop.close()
        store.close()


def _pause_briefly(loop: VirtualLoop, table: SimTable, host: SimPage) -> None:
    table.host.wishes["pause"] = "go-on"
    loop.advance(1000)
    loop.call(partial(host.send, Pause()))


def _back_to_the_lobby(loop: VirtualLoop, table: SimTable, host: SimPage) -> None:
    table.host.wishes.clear()
    loop.advance(SETTLING_MS)
    if (offer := table.asking("rematch")) and (ask := host.ask_for(offer)):
        loop.call(partial(host.send, Answer(ask.number, "lobby")))
    loop.advance(10_000)


_MANY_PICKS = "werewolf,great-wolf,hag,thief,hound,piper,detective,raven,judge,bear-tamer,doppelganger"
_long = partial(record, names=LONG_NAMES)
# Every game at its smallest and its largest table, with both kinds of night and both ways to vote.
EVENINGS: dict[str, Callable[..., dict[str, Scene]]] = {
    "werewolf-5": partial(_long, "werewolf", 5, night="called", vote="point"),
    "werewolf-16": partial(_long, "werewolf", 16, night="together"),
    "pointing-16": partial(_long, "werewolf", 16, dealing="own-cards", night="called", vote="point"),
    "sheriff-16": partial(
        _long, "werewolf", 16, first=True, night="together", sheriff=True, deck=_MANY_PICKS
    ),
    "werewolf-40": partial(_long, "werewolf", 40, first=True, night="together", deck="potions"),
    "pointing-40": partial(_long, "werewolf", 40, first=True, night="called", vote="point"),
    "mercia-5": partial(_long, "mercia", 5, night="called"),
    "mercia-16": partial(_long, "mercia", 16, night="together"),
    "box-5": partial(_long, "mercia-box", 5, dealing="menu"),
    "box-16": partial(_long, "mercia-box", 16, dealing="menu"),
}
