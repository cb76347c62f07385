"""Each game's cards, as the owner's packs leave them."""

import re
from dataclasses import dataclass
from types import ModuleType
from typing import Final, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Catalogues:
    """Shared code hands this on unread. A game takes its own catalogue out of it."""

    # The paths of the packs that were loaded, and the catalogues that came of them.
    packs: tuple[str, ...] = ()
    changed: tuple[object, ...] = ()

    def in_place_of(self, shipped: T) -> T:
        """What the packs have made of a game's shipped catalogue."""
        return next((each for each in self.changed if isinstance(each, type(shipped))), shipped)


NO_PACKS: Final = Catalogues()


def classes_in(module: ModuleType, base: type[T]) -> list[type[T]]:
    """The cards that a module defines. A class whose name starts with `_` is only a base for others."""
    return [
        value
        for name, value in vars(module).items()
        if isinstance(value, type)
        and issubclass(value, base)
        and value.__module__ == module.__name__
        and not name.startswith("_")
    ]


def id_from(name: str) -> str:
    """The id of a card that gives none: its name in lower case, with hyphens."""
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))
