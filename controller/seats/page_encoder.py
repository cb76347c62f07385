"""Puts the pages' screens into JSON. Each tap makes every page afresh, and most of each is as it was."""

from functools import partial
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from controller.seats.phone_screens import BoardPage, HostPage, SeatPage
from controller.seats.screens import encode
from engine.messages import Language
from hardware.phones.shown import NO_LOG, Log, Shown


class PageEncoder:
    """A large part is encoded once for as long as it is the very same object, which is frozen.

    So the bytes are those that `encode` would give, and no page gets a part that its model lacks.
    """

    def __init__(self, language: Language) -> None:
        self._encode = partial(encode, language=language)
        self._log = NO_LOG
        # By id. Each part is held too, so that no other object can get its id.
        self._parts: dict[int, tuple[object, Raw]] = {}
        self._earlier = self._parts

    def begin(self) -> None:
        """Before each drawing of the pages. What the last one did not use is forgotten."""
        self._earlier, self._parts = self._parts, {}

    def shown(self, page: object) -> Shown:
        """The log is left to the driver, which encodes only the lines that a page lacks."""
        assert isinstance(page, SeatPage | BoardPage | HostPage)
        public, part = page.public, self._part
        if public.log is not self._log.lines:
            self._log = Log(public.log, self._encode)
        parts: dict[str, Any] = {
            "room": part(page.room),
            "public": replace(public, log=(), table=part(public.table), asks=part(public.asks)),
        }
        if isinstance(page, SeatPage):
            parts["how_to_play"] = part(page.how_to_play)
            parts["own"] = page.own and replace(
                page.own, table=part(page.own.table), asks=part(page.own.asks)
            )
        return Shown(self._encode(replace(page, **parts)), self._log)

    def _part(self, part: object) -> Raw:
        if (key := id(part)) not in self._parts:
            self._parts[key] = self._earlier.get(key) or (part, Raw(self._encode(part)))
        return self._parts[key][1]
