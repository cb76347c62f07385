"""What `wolfmoot sim` does. pygame is imported only for a window or a picture of one."""

import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from controller.config.packs import load_packs
from controller.config.settings import Settings, data_folder, load_settings
from controller.languages import Languages
from controller.match.match import Match
from controller.storage import SavedGame, Store
from controller.table.observer import Stage
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.games import rules_for
from hardware import clock
from sim import headless
from sim.plan import Plan
from sim.table import SimTable
from wolfmoot.console import Captions, on_stop, show_warnings
from wolfmoot.flags import languages_of, with_options
from wolfmoot.outputs import check_outputs, open_store, open_trace
from wolfmoot.saved_decks import DeckFolder
from wolfmoot.sim_flags import Flags, make_plan


def simulate(flags: Flags) -> None:
    show_warnings()
    flags = flags._replace(headless=True) if flags.headless or flags.moderator else _unless_no_display(flags)
    folder = None if flags.headless and flags.data is None else data_folder(flags.data, sim=True)
    settings = load_settings(folder)
    with open_store(folder, "the game", threaded=False) as store:
        saved = store.unfinished() if flags.resume else None
        packs = _packs_for(saved, settings, flags)
        check_outputs({"--trace": flags.trace, "--screenshot": flags.screenshot}, inputs=packs, data=folder)
        flags.check_screenshot()
        cards = load_packs(packs)
        languages = languages_of(flags.language, settings, folder, cards.packs)
        plan = make_plan(flags, settings, cards, store)
        if saved:
            Match.resume(store.rehearsal(), saved, rules_for(saved.setup.game, saved.setup.options, cards))
        settings = with_options(settings, flags.options, plan.game, cards, DeckFolder(folder, store.recall))
        outcome = _play(flags, plan, store, settings, cards, languages)
    if folder is not None and store.unfinished():
        too = "" if flags.headless else ", and so does the start screen"
        outcome += f" It is saved: --resume goes on with it{too}."
    if outcome:
        print(outcome)


def _packs_for(resumed: SavedGame | None, settings: Settings, flags: Flags) -> tuple[Path, ...]:
    """A game goes on with the packs that it began with. If one has gone, those named now stand in."""
    named = (*settings.packs, *flags.packs)
    if resumed is None or "packs" not in resumed.setup.table:
        return named
    own = tuple(map(Path, resumed.setup.table["packs"]))
    if not (gone := [pack for pack in own if not pack.exists()]):
        return own
    if not set(map(Path.absolute, named)) - set(own):
        raise BadInput(
            f"game {resumed.id} was played with the card pack {gone[0]}, which is not there now; "
            "put it back, or name it with --pack. The game has been kept"
        )
    return named


def _play(
    flags: Flags, plan: Plan, store: Store, settings: Settings, cards: Catalogues, languages: Languages
) -> str:
    """Return a sentence on how it ended, if there is need of one."""
    until_ms = flags.until_ms
    with ExitStack() as stack:
        write = None if flags.trace is None else open_trace(flags.trace, stack)
        stops: list[None] = []
        stack.enter_context(on_stop(lambda: stops.append(None)))

        def on_table(table: SimTable) -> None:
            if write is not None:
                table.trace(write)
            print(f"Seed {table.plan.seed}", flush=True)
            table.watch(Captions(essential=flags.headless))

        if flags.headless:
            table = SimTable(plan, store, settings, cards, languages=languages)
            on_table(table)
            _play_headless(table, until_ms, flags.screenshot, lambda: bool(stops))
            return _outcome(table)
        from sim.window.app import App

        app = App(
            store,
            settings,
            cards,
            on_table,
            lambda: bool(stops),
            until_ms,
            flags.screenshot,
            languages=languages,
        )
        app.run(plan, start_screen=not flags.name_a_game)
        return "The game was left unfinished." if store.unfinished() else ""


def _unless_no_display(flags: Flags) -> Flags:
    from sim.window.app import find_display

    if find_display():
        return flags
    print("wolfmoot: there is no display, so bots play the game headless.", file=sys.stderr, flush=True)
    return flags._replace(headless=True, humans=None)


def _play_headless(
    table: SimTable, until_ms: int | None, screenshot: Path | None, stopped: Callable[[], bool]
) -> None:
    if screenshot is None:
        headless.play(table, until_ms, stopped)
        return
    from sim.window.picture import onlookers_picture, save
    from sim.window.watcher import Watcher

    watcher, pictures = Watcher(table), []
    headless.play(table, until_ms, stopped, lambda: pictures.append(onlookers_picture(watcher, clock.now())))
    save(pictures[0], screenshot)


def _outcome(table: SimTable) -> str:
    if table.store.unfinished():
        return "The game was left unfinished."
    return (
        "The game has ended."
        if table.now_at is Stage.ENDING
        else "The game was left unfinished, before the deal."
    )
