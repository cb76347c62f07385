"""Games that are run from the moderator's page, and one of each kind of screen that it is sent."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from controller.config.settings import Settings, options_heading
from controller.storage import Store
from hardware.phones.messages import SetVoice
from sim.clock import VirtualLoop
from sim.plan import GUESTS, Plan
from tools.phone_pictures.scenes import LONG_NAMES, LONGEST_MS, Recorder, Scene, TableOfPeople


def record(
    game: str,
    seats: int,
    dealing: str = "table",
    names: Sequence[str] = (),
    language: str = "en",
    **options: Any,
) -> dict[str, Scene]:
    """The first two rounds, with nobody at a device and the voice off."""
    plan = Plan(game, seats, GUESTS, seed=1, dealing=dealing, laptop=True, moderator=True)
    settings = Settings(names=tuple(names), language=language, rules={options_heading(game): options})
    with closing(VirtualLoop()) as loop, Store.open(None, threaded=False) as store:
        table, recorder = TableOfPeople(plan, store, settings), Recorder(loop, first=True)
        evening = loop.create_task(table.run())
        loop.advance(100)
        page = table.host.page
        assert page is not None
        recorder.follow(page)
        loop.call(partial(page.send, SetVoice(False)))

        def is_done() -> bool:
            return (
                evening.done()
                or table.told_ending
                or str(table.screens.public(brief=True).corner).endswith("3")
            )

        loop.advance(LONGEST_MS, is_done)
        return recorder.scenes


_long = partial(record, names=LONG_NAMES)
MODERATED: dict[str, Callable[..., dict[str, Scene]]] = {
    "moderated-40": partial(_long, "werewolf", 40, deck=("potions",)),
    "moderated-pointing": partial(_long, "werewolf", 12, dealing="own-cards", vote="point"),
    "moderated-mercia": partial(_long, "mercia", 9),
    "moderated-box": partial(_long, "mercia-box", 9, dealing="menu"),
}
