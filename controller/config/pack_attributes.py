"""Finds an attribute of a pack's card that nothing reads, which is most likely misspelt."""

import ast
import difflib
import re
from collections.abc import Collection, Iterable, Iterator
from typing import Final

from engine.pack_format import CardFault

# The arguments that the table hands to a card's methods. Their attributes are not the card's.
_THE_TABLES: Final = ("game", "move", "holder", "public")


def names_read(tree: ast.AST) -> Iterator[str]:
    """Every name by which this code could read an attribute: `self.x`, `x`, `"{x}"` or `getattr(_, "x")`."""
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Name(id=owner)) if owner in _THE_TABLES:
                pass
            case ast.Attribute(attr=name, ctx=ast.Load()) | ast.Name(id=name, ctx=ast.Load()):
                yield name
            case ast.Constant(value=str(text)):
                yield from re.findall(r"{(\w+)", text)
            case ast.Call(
                func=ast.Name(id="getattr" | "hasattr"), args=[_, ast.Constant(value=str(name)), *_]
            ):
                yield name


def check_attributes(parts: Iterable[object], modules: Collection[str], read: Collection[str]) -> None:
    """`parts` are cards, roles and their actions. `modules` are the packs', and `read` is what they read."""
    for part in parts:
        own = [kind for kind in type(part).__mro__ if kind.__module__ in modules]
        ours = [kind for kind in type(part).__mro__ if kind not in own]
        known = sorted({name for kind in ours for name in vars(kind) if not name.startswith("_")})
        for kind in own:
            for name in vars(kind):
                if not (name.startswith("_") or name in known or name in read):
                    raise CardFault(_unread(name, known), kind, name)


def _unread(name: str, known: list[str]) -> str:
    near = difflib.get_close_matches(name.lower(), known, 1) or [it for it in known if it in name.split("_")]
    advice = f"did you mean `{near[0]}`?" if near else "docs/packs.md lists those that the table reads."
    return f"`{name}` is read neither by the table nor by the pack; {advice} To keep it, call it `_{name}`"
