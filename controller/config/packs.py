"""Card packs: Python files in which an owner replaces or adds a game's cards."""

import ast
import re
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import blake2b
from pathlib import Path
from types import ModuleType
from typing import Final

from controller.config.pack_attributes import check_attributes, names_read
from controller.config.pack_loops import limited
from controller.config.textfile import read_text
from engine.catalogues import Catalogues, classes_in
from engine.errors import BadInput
from engine.pack_format import CardFault, PackFormat, names_defined

LIMIT_BYTES: Final = 256 * 1024


def load_packs(paths: Sequence[Path | str]) -> Catalogues:
    """The shipped cards and roles with these packs laid over them, in order. A pack is code, and is run."""
    return _laid_over([_Pack(Path(path)) for path in paths])[0]


def packs_for_resume(began_with: Sequence[str] | None, in_use: Catalogues) -> Catalogues:
    """A game goes on with the packs that it began with. If one has gone, those in use stand in.

    `began_with` is None for a game that is older than that record.
    """
    if began_with is None or tuple(began_with) == in_use.packs:
        return in_use
    has_gone = not all(Path(pack).exists() for pack in began_with)
    return in_use if has_gone and in_use.packs else load_packs(began_with)


def check_packs(paths: Sequence[Path | str]) -> list[str]:
    """Load them, and return a line for each card that they change.

    An attribute that nothing reads is a fault here, though it does no harm in play.
    """
    packs = [_Pack(Path(path)) for path in paths]
    catalogues, formats = _laid_over(packs)
    changed = list(zip(formats, catalogues.changed, strict=True))
    parts = [part for format, catalogue in changed for part in format.parts(catalogue)]
    read = {name for pack in packs for name in names_read(pack.tree)}
    with _blaming(packs):
        check_attributes(parts, [pack.module.__name__ for pack in packs], read)
    return [line for format, catalogue in changed for line in format.changes(catalogue)]


def _laid_over(packs: list["_Pack"]) -> tuple[Catalogues, list[PackFormat]]:
    """With the format of each catalogue that has changed."""
    formats = list(dict.fromkeys(format for pack in packs for format in pack.classes))
    changed = []
    for format in formats:
        own = [pack for pack in packs if format in pack.classes]
        # Each game has its own digest, so that a pack for one does not set a saved game of the other back.
        digest = blake2b("".join(pack.digest for pack in own).encode()).hexdigest()
        with _blaming(packs):
            changed.append(format.lay_over([pack.classes[format] for pack in own], digest))
    return Catalogues(tuple(str(pack.path.resolve()) for pack in packs), tuple(changed)), formats


class _Pack:
    def __init__(self, path: Path) -> None:
        from engine.pack_formats import PACK_FORMATS  # It brings the bots, which most commands never need.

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
        found = {format: classes_in(self.module, format.base) for format in PACK_FORMATS.values()}
        self.classes = {format: classes for format, classes in found.items() if classes}
        if not self.classes:
            examples = ", or ".join(PACK_FORMATS[game].example for game in sorted(PACK_FORMATS))
            raise BadInput(f"{path}, line 1: it has no card; a card is a class, as in {examples}")

    def line_in(self, details: str) -> int:
        """The innermost of this file's lines in a traceback, or 0."""
        lines = re.findall(rf'File "{re.escape(str(self.path))}", line (\d+)', details)
        return int(lines[-1]) if lines else 0

    def line_of(self, kind: type, attribute: str) -> int:
        for node in reversed(list(ast.walk(self.tree))):
            if isinstance(node, ast.ClassDef) and node.name == kind.__name__:
                return next(
                    (part.lineno for part in node.body if attribute in names_defined(part)), node.lineno
                )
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
