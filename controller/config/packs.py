"""Card packs: Python files in which an owner replaces or adds Mercia cards and Werewolf roles."""

import ast
import inspect
import re
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from types import ModuleType
from typing import Final, TypeVar

from controller.config.pack_attributes import check_attributes, names_read
from controller.config.pack_loops import limited
from controller.config.textfile import read_text
from engine import packs as api
from engine.card_faults import CardFault, check_printable
from engine.errors import BadInput
from engine.mercia import checks, secrets, specials, villagers
from engine.mercia.cards import Card
from engine.mercia.catalogue import SHIPPED, Catalogue, card_classes
from engine.rules import Source
from engine.werewolf.catalogue import SHIPPED as SHIPPED_ROLES
from engine.werewolf.catalogue import Roles, role_classes, roles_in
from engine.werewolf.role import Role

T = TypeVar("T")

LIMIT_BYTES: Final = 256 * 1024

_TEMPLATE_HEAD: Final = '''"""A Wolfmoot card pack: every Mercia card that is partly or wholly a stand-in.

As it stands it changes nothing. Correct a card from the one in your box: its name, its text and its code.
Keep its `id`, which says which card it replaces, and set `source = Source.PRINTED` once it is right.
Delete any card that you leave alone. docs/packs.md says what a card can do.

    wolfmoot pack --check THIS-FILE
    wolfmoot sim --game mercia --pack THIS-FILE
"""

from collections.abc import Sequence

from engine.packs import (
'''

ROLE_TEMPLATE: Final = '''"""A Wolfmoot role pack for Werewolf: one role changed and one added, to start from.

docs/packs.md says what a role can do.

    wolfmoot pack --check THIS-FILE
    wolfmoot sim --pack THIS-FILE --option deck=werewolf,werewolf,doctor,sleuth
"""

from engine.packs import Moot, Role, Seat, shipped_role


class Doctor(shipped_role("doctor")):
    effect = "Each night, protect another player from attack."
    summary = "The Doctor protects another player each night."

    def targets(self, game: Moot, me: Seat):
        return game.others(me)


class Sleuth(Role):
    name = "Sleuth"
    effect = "Once, at night, you may learn another player's card."
    summary = "The Sleuth may look at one player's card, once."
    call = "Sleuth, open your eyes. You may choose a player to follow."
    title = "Follow whom?"
    deed = "follows {who}"
    optional = True
    uses = 1
    needs_screens = True

    def act(self, game: Moot, me: Seat, target: Seat):
        role = game.role(target)
        game.tell(me, "{who} holds the card: " + role.name, [target], card=role.id)
'''


def load_packs(paths: Sequence[Path | str]) -> Catalogue:
    """The shipped cards and roles with these packs laid over them, in order. A pack is code, and is run."""
    return _laid_over([_Pack(Path(path)) for path in paths])


def check_packs(paths: Sequence[Path | str]) -> Catalogue:
    """As `load_packs`, but an attribute that nothing reads is a fault too. It does no harm in play."""
    packs = [_Pack(Path(path)) for path in paths]
    cards = _laid_over(packs)
    read = {name for pack in packs for name in names_read(pack.tree)}
    parts: list[object] = [part for card in cards for part in (card, *card.actions)]
    for role in roles_in(cards).values():
        parts += [part for call in (role, *role.calls) for part in (call, *call.powers)]
    with _blaming(packs):
        check_attributes(parts, [pack.module.__name__ for pack in packs], read)
    return cards


def _laid_over(packs: list["_Pack"]) -> Catalogue:
    if not packs:
        return SHIPPED
    with _blaming(packs):
        cards = _mercia_cards([pack for pack in packs if pack.card_classes])
        cards.roles = _werewolf_roles([pack for pack in packs if pack.role_classes])
    cards.packs = tuple(str(pack.path.resolve()) for pack in packs)
    return cards


def _digest(packs: list["_Pack"]) -> str:
    """Each game has its own, so that a pack for one does not set a saved game of the other back."""
    return blake2b("".join(pack.digest for pack in packs).encode()).hexdigest() if packs else ""


def _mercia_cards(packs: list["_Pack"]) -> Catalogue:
    cards, new = Catalogue(SHIPPED), []
    for pack in packs:
        new += pack.cards(cards)
        cards = Catalogue([*SHIPPED, *new], _digest(packs))
    new = [card for card in new if cards[card.id] is card]
    for card in new:
        checks.check_numbers(card, cards)
    if new:
        checks.try_out(cards, new)
    return cards


def _werewolf_roles(packs: list["_Pack"]) -> Roles:
    from engine.werewolf import checks  # It brings the bots, which most commands never need.

    roles, new = SHIPPED_ROLES, list[Role]()
    for pack in packs:
        own: list[Role] = []
        for kind in pack.role_classes[: checks.MOST_NEW_ROLES + 1]:
            checks.check_class(kind)
            role = _set_up(kind)
            checks.check_role(role, roles)
            if role.id in [each.id for each in own]:
                raise CardFault(f"this file has a role {role.id!r} already", kind)
            own.append(role)
            roles = Roles([*roles.values(), role], _digest(packs)[:16])
        new += own
    checks.try_out(roles, [role for role in new if roles[role.id] is role])
    return roles


def _set_up(kind: type[T]) -> T:
    try:
        return kind()
    except Exception as error:
        words = "it cannot be set up (a name in {braces} in its text must be one of its attributes)"
        raise CardFault(words, kind, details="".join(traceback.format_exception(error))) from None


class _Pack:
    def __init__(self, path: Path) -> None:
        self.path = path
        text = read_text(path, LIMIT_BYTES, "card pack")
        try:
            self.tree = ast.parse(text, str(path))
            code = limited(self.tree, str(path))
        except SyntaxError as error:
            raise BadInput(f"{path}, line {error.lineno or 1}: {error.msg}") from None
        except (RecursionError, MemoryError):
            raise BadInput(f"{path}: it is nested too deeply to be read as Python") from None
        # Comments and layout are left out, so that tidying a pack does not set a saved game back.
        self.digest = blake2b(ast.unparse(self.tree).encode(errors="replace"), digest_size=16).hexdigest()
        self.module = ModuleType(f"wolfmoot_pack_{self.digest}")
        self.module.__file__ = str(path)
        sys.modules[self.module.__name__] = self.module
        try:
            exec(code, vars(self.module))
        except (Exception, SystemExit) as error:
            details = "".join(traceback.format_exception(error))
            raise BadInput(f"{path}, line {self.line_in(details) or 1}: {_error_in(details)}") from None
        self.card_classes, self.role_classes = card_classes(self.module), role_classes(self.module)
        if not self.card_classes and not self.role_classes:
            kinds = "class Witch(Secret): for Mercia, or class Piper(Role): for Werewolf"
            raise BadInput(f"{path}, line 1: it has no card; a card is a class, as in {kinds}")

    def cards(self, others: Catalogue) -> list[Card]:
        cards: dict[str, Card] = {}
        for kind in self.card_classes:
            checks.check_class(kind)
            card = _set_up(kind)
            checks.check_card(card, others)
            for part in (card, *card.actions):
                check_printable(part)
            if cards.setdefault(card.id, card) is not card:
                raise CardFault(f"this file has a card {card.id!r} already", kind)
        return list(cards.values())

    def line_in(self, details: str) -> int:
        """The innermost of this file's lines in a traceback, or 0."""
        lines = re.findall(rf'File "{re.escape(str(self.path))}", line (\d+)', details)
        return int(lines[-1]) if lines else 0

    def line_of(self, kind: type, attribute: str) -> int:
        for node in reversed(list(ast.walk(self.tree))):
            if isinstance(node, ast.ClassDef) and node.name == kind.__name__:
                return next((part.lineno for part in node.body if attribute in _names(part)), node.lineno)
        return 1


@contextmanager
def _blaming(packs: list[_Pack]) -> Iterator[None]:
    try:
        yield
    except CardFault as fault:
        owners = [pack for pack in packs if pack.module.__name__ == fault.culprit.__module__]
        pack = ([pack for pack in packs if pack.line_in(fault.details)] or owners or packs)[-1]
        line = pack.line_in(fault.details) or pack.line_of(fault.culprit, fault.attribute)
        cause = f": {_error_in(fault.details)}" if fault.details else ""
        raise BadInput(f"{pack.path}, line {line}: {fault.culprit.__name__}: {fault}{cause}") from None


def _error_in(details: str) -> str:
    return "".join(filter(str.isprintable, details.strip().splitlines()[-1]))


def _names(node: ast.stmt) -> list[str]:
    """What a statement defines."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return [node.name]
    return [part.id for part in ast.walk(node) if isinstance(part, ast.Name) and type(part.ctx) is ast.Store]


def template() -> str:
    """A pack that holds our own code for every card that the rulebook does not give in full."""
    body = "\n\n\n".join(part for module in (villagers, secrets, specials) for part in _copies(module))
    names = "".join(f"    {name},\n" for name in api.__all__[: api.__all__.index("shipped") + 1])
    return f"{_TEMPLATE_HEAD}{names})\n\n\n{body}\n"


def _copies(module: ModuleType) -> list[str]:
    """The module's unprinted cards, and whatever else of the module's they use."""
    text = inspect.getsource(module)
    ids = {kind.__name__: kind().id for kind in card_classes(module) if kind.source is not Source.PRINTED}
    lines, wanted, parts = text.splitlines(), set(ids), []
    for node in reversed(ast.parse(text).body):
        if wanted.intersection(names := _names(node)):
            wanted.update(part.id for part in ast.walk(node) if isinstance(part, ast.Name))
            part = "\n".join(lines[node.lineno - 1 : node.end_lineno])
            if names[0] in ids:
                part = part.replace("\n    name = ", f'\n    id = "{ids[names[0]]}"\n    name = ', 1)
            parts.append(part)
    return parts[::-1]


# By game: what `wolfmoot pack --out` writes.
TEMPLATES: Final[dict[str, Callable[[], str]]] = {"mercia": template, "werewolf": lambda: ROLE_TEMPLATE}
