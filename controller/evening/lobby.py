"""The host's spoken menus before a game."""

from collections.abc import Sequence

from controller.evening.deck_menu import SAVED_DECKS, choose_saved_deck
from controller.evening.next_game import NextGame
from controller.games.registry import GAMES
from controller.moderating.parts import TableParts
from controller.table.prompt import Option, spoken
from controller.table.table import Table
from controller.wording import evening as words
from controller.wording import phones
from controller.wording.line import SILENCE

ENROL = "enrol"
VOLUME = "volume"
POWER_OFF = "power-off"
PHONES = "phones"

POWER_OFF_OPTION = Option(POWER_OFF, speech=words.POWER_OFF, cost=phones.COST_OF_POWER_OFF)


async def main_menu(parts: TableParts, next_game: NextGame, more: Sequence[Option], are_seated: bool) -> str:
    """A game's id, ENROL, VOLUME, POWER_OFF or one of `more`. The last game played is offered first."""
    has_screens = parts.roster.has_screens if are_seated else parts.roster.offers_screens
    games = [game for game, kit in GAMES.items() if has_screens or not kit.needs_screens]
    options = [Option(game, speech=GAMES[game].spoken_name) for game in games]
    options += [*spoken(enrol=words.TEACH_CARDS), *more]
    options += [*spoken(volume=words.VOLUME), POWER_OFF_OPTION]
    start = games.index(next_game.game) if next_game.game in games else 0
    return str(await parts.table.menu("game", options, words.WHAT_SHALL_WE_PLAY, start))


async def choose_options(table: Table, next_game: NextGame, are_seated: bool) -> bool:
    """Whether to begin, rather than go back."""
    begin = words.BEGIN_SEATED if are_seated else words.BEGIN
    while True:
        options = spoken(begin=begin, options=words.CHANGE_OPTIONS)
        if "deck" in next_game.offered() and next_game.choices.decks.all():
            options += spoken(decks=SAVED_DECKS)
        match await table.menu("begin", [*options, *spoken(back=words.GO_BACK)], next_game.line("dealing")):
            case "options":
                await _change_options(table, next_game)
            case "decks":
                await choose_saved_deck(table, next_game.choices)
            case chosen:
                return chosen == "begin"


async def _change_options(table: Table, next_game: NextGame) -> None:
    offered, choices = next_game.offered(), next_game.choices
    intro, place = words.OPTIONS_INTRO, 0
    while True:
        options = [Option(name, speech=next_game.line(name)) for name in offered]
        name = str(await table.menu("options", [*options, *spoken(done=words.OPTIONS_DONE)], intro, place))
        if name == "done" or next_game.choices is not choices:
            return
        values, now = offered[name], next_game.value(name)
        choices.pick(name, values[(values.index(now) + 1) % len(values) if now in values else 0])
        intro, place = SILENCE, list(offered).index(name)
