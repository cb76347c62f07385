"""Judges a picture of the guest's screen by its pixels. The colours are those of the pages' style sheets."""

import os
from pathlib import Path

from tools.system_runs import Failed

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

PANEL, WOOD, GOLD, LAMP, DARK = "#1e1b26", "#6b462b", "#ecbe62", "#ffc860", "#000000"
# The least share of the screen that each has on the board by day.
_BY_DAY = {PANEL: 0.12, WOOD: 0.03, GOLD: 0.0002}
# The dots of one lamp are never this far apart, in pixels, and two lamps always are.
_LAMP_GAP = 15


def judge(dump: Path, phase: str, seats: int) -> str:
    """Keep it as a PNG, and return what it shows. Raises Failed if that is not this phase's board."""
    picture, kept = pygame.image.load(dump), dump.with_suffix(".png")
    pygame.image.save(picture, kept)
    dump.unlink()
    if phase == "night":
        claim, fault = f"{seats} lamps of equal light on black", _fault_at_night(picture, seats)
    else:
        claim, fault = "the board", _fault_by_day(picture)
    if fault:
        raise Failed(f"the screen does not show {claim}: {fault}. See {kept}")
    return f"the screen shows {claim} by {phase}: {kept}"


def _fault_by_day(picture: pygame.Surface) -> str:
    short = [colour for colour, least in _BY_DAY.items() if _share(picture, colour) < least]
    return f"it has too little of {' and '.join(short)}" if short else ""


def _fault_at_night(picture: pygame.Surface, seats: int) -> str:
    dots = _where(picture, LAMP)
    blurred = dots.convolve(pygame.Mask((_LAMP_GAP, _LAMP_GAP), fill=True))
    lights = [lamp.overlap_area(dots, (_LAMP_GAP // 2,) * 2) for lamp in blurred.connected_components()]
    # The legend's lamps are smaller than a seat's.
    if lights.count(max(lights, default=0)) != seats:
        return f"its lamps have {lights} pixels"
    return "it is not dark" if _share(picture, DARK) < 0.9 else ""


def _where(picture: pygame.Surface, colour: str) -> pygame.Mask:
    return pygame.mask.from_threshold(picture, colour, (2, 2, 2))


def _share(picture: pygame.Surface, colour: str) -> float:
    return _where(picture, colour).count() / (picture.width * picture.height)
