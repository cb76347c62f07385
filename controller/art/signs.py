"""Tokens, tracks, the badge, sun and moon, and a card's back. The Fugitive's track has his card's emblem."""

from controller.art.motifs import candle, crescent, cross, flame
from controller.art.pen import ACCENT, INK, PAPER, Drawing, box, disc, even, fill, hoop, line, star, together


def blackmail() -> Drawing:
    letter = (
        box(7, 22, 93, 78)
        + line("M9 24 L50 56 L91 24 M9 76 L37 47 M91 76 L63 47", 2.5, PAPER)
        + star(50, 54, 13, ACCENT, 10, 0.85).edged(2)
    )
    return letter.moved(turn=-8)


def consecration() -> Drawing:
    return star(50, 50, 42, ACCENT, 16, 0.75) + cross().edged(2) + disc(50, 50, 4, PAPER)


def shield() -> Drawing:
    outline = "M50 4 Q32 14 11 12 C9 56 20 82 50 97"
    return (
        even(outline)
        + even(outline, PAPER).moved(scale=0.84)
        + even("M50 34 L23 60 Q26 68 31 73 L50 55", ACCENT)
        + star(32, 31, 8, INK, 5, 0.45).paired()
        + star(50, 74, 8, INK, 5, 0.45)
    )


def patronage() -> Drawing:
    leaves = fill("M50 86 Q42 73 28 75 Q34 88 50 86 M50 86 Q40 98 28 94 Q36 84 50 86")
    return (
        leaves.fanned(range(8, 140, 26)).moved(scale=0.95).paired()
        + disc(50, 50, 19, ACCENT)
        + star(50, 50, 13, PAPER, 5, 0.45)
    )


def study() -> Drawing:
    return (
        fill("M44 54 C42 26 66 6 94 4 Q88 20 78 28 L68 30 L74 35 Q64 50 44 54", ACCENT)
        + line("M50 46 Q62 24 82 12", 2, PAPER)
        + line("M38 70 L48 48", 3.5)
        + fill("M25 63 L51 63 L51 71 Q66 76 66 96 L10 96 Q10 76 25 71")
        + line("M19 89 Q20 81 27 78", 2.5, PAPER)
    )


def sheriff() -> Drawing:
    """The badge."""
    tips = disc(50, 10, 6.5).fanned(range(0, 360, 72), (50, 54))
    return star(50, 54, 44, INK, 5, 0.52) + tips + disc(50, 54, 13, ACCENT).edged(2.5)


def sun() -> Drawing:
    return (
        even("M50 2 L43 24 L50 24").fanned(range(0, 360, 45))
        + fill("M46 25 Q44 17 51 9 Q50 17 54 25", ACCENT).fanned(n * 45 + 22.5 for n in range(8))
        + disc(50, 50, 22, ACCENT)
        + hoop(50, 50, 16, 2, PAPER)
    )


def moon() -> Drawing:
    return crescent() + star(70, 38, 15, ACCENT) + star(87, 17, 8, ACCENT)


def fire() -> Drawing:
    house = even("M50 46 L20 72 L28 72 L28 96 L50 96")
    return flame().moved(dy=-3) + house.edged(2) + even("M50 74 Q43 74 43 82 L43 96 L50 96", PAPER)


def ritual() -> Drawing:
    return (
        hoop(50, 78, 43, 5, squash=0.36)
        + together(disc(x, y, 5.5, ACCENT).edged(1.5) for x, y in ((8, 76), (26, 91))).paired()
        + candle().moved(dy=-3).edged(2)
    )


def back() -> Drawing:
    """A wolf howling at the moon."""
    wolf = (
        "M24 84 L30 72 L22 73 L31 60 L24 59 L35 49 L25 40 L41 39 L40 33 L50 32 L68 13 L73 18 L64 32 L77 25 "
        "L77 30 L66 46 Q66 56 73 64 L68 64 L75 76 L70 75 L73 86 Q48 99 24 84"
    )
    return (
        disc(50, 50, 48)
        + disc(50, 50, 44, PAPER)
        + disc(50, 50, 41, ACCENT)
        + fill(wolf)
        + fill("M49 40 L56 35 L54 40", PAPER)
        + hoop(50, 50, 45.5, 5)
    )
