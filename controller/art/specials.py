"""Mercia's Rituals, Items, Phantoms, Edicts and Misinformation."""

from controller.art.motifs import candle, flame, heart
from controller.art.pen import ACCENT, INK, PAPER, Drawing, box, disc, even, fill, hoop, line, star, together


def mark_of_the_wolf() -> Drawing:
    toe = disc(50, 32, 9, squash=1.45) + even("M50 3 L45 17 L50 16", ACCENT)
    outer = toe.moved(-30, 22, 0.95, -24, (50, 32))
    pad = even("M50 52 C38 52 36 66 27 74 C16 88 30 98 42 93 Q46 91 50 91")
    return (toe.moved(-12, 0, 1, -7, (50, 32)) + outer).paired() + pad


def black_mass() -> Drawing:
    return (
        candle().moved(-30, 0, 0.7, about=(50, 70)).paired()
        + candle().moved(dy=-3)
        + box(4, 80, 96, 88).edged(1.5)
        + box(14, 88, 86, 97)
        + even("M50 80 L34 80 L50 97", ACCENT).edged(1.2)
    )


def summoning() -> Drawing:
    return (
        disc(50, 50, 47)
        + hoop(50, 50, 41, 2.5, PAPER)
        + star(50, 50, 39, ACCENT, 5, 0.382).moved(turn=180)
        + line("M50 89 L27 18.5 L87 62 L13 62 L73 18.5 L50 89", 3, PAPER)
    )


def vampiric_ring() -> Drawing:
    return (
        hoop(50, 66, 26, 9)
        + fill("M37 42 L47 42 L42 64").paired()
        + fill("M38 38 Q22 16 3 20 Q12 26 11 34 Q20 32 22 42 Q30 38 34 46").paired()
        + even("M50 8 L39 8 L30 21 L50 44", ACCENT).edged(2)
        + line("M33 21 L67 21 M44 10 L42 21 L50 39 L58 21 L56 10", 1.5, PAPER)
    )


def silver_dagger() -> Drawing:
    dagger = (
        even("M50 -6 Q38 18 41 64 L50 64")
        + fill("M50 4 Q43 22 44.5 62 L50 62", PAPER)
        + line("M50 70 L50 92", 8, ACCENT)
        + line("M29 61 Q50 73 71 61", 7)
        + disc(50, 97, 7)
    )
    return dagger.moved(turn=45) + star(24, 24, 13, ACCENT) + star(80, 70, 8, ACCENT)


def wolfsbane() -> Drawing:
    hood = fill("M50 62 C30 60 34 30 52 30 C66 30 64 46 76 52 Q64 54 62 60 Q66 70 50 62", ACCENT)
    leaf = fill("M48 88 L30 94 L34 88 L10 86 L27 80 L14 66 L34 74 L34 64")
    return (
        line("M50 96 L50 24 M50 62 L64 52 M50 62 L36 52", 4)
        + leaf.paired()
        + hood.moved(17, -4, 0.8).edged(2, INK).paired()
        + hood.moved(-2, -29, 0.72).edged(2, INK)
    )


def bucket() -> Drawing:
    return (
        line("M18 42 C14 -4 86 -4 82 42", 4.5)
        + even("M50 40 L16 40 L25 90 Q36 96 50 96")
        + disc(50, 40, 34, squash=0.26)
        + disc(50, 40, 28, PAPER, squash=0.17)
        + line("M35 52 L38 91 M50 53 L50 93 M65 52 L62 91", 2, PAPER)
        + line("M21 58 Q50 69 79 58 M25 79 Q50 90 75 79", 5.5, ACCENT).edged(1.2)
    )


def lantern() -> Drawing:
    return (
        hoop(50, 12, 7.5, 3.5)
        + even("M50 17 L42 18 L24 35 L29 37 L32 84 L26 90 L26 96 L50 96")
        + even("M50 39 L35 39 L37 82 L50 82", PAPER)
        + flame().moved(dy=11, scale=0.36)
        + line("M19 46 L7 40 M19 60 L4 60 M20 74 L8 80", 4, ACCENT).paired()
    )


def _phantom(badge: Drawing) -> Drawing:
    shroud = (
        "M38 3 C18 3 14 20 15 36 Q14 46 3 52 Q12 56 17 54 C16 70 14 80 4 88 Q18 88 25 80 Q26 92 18 97 "
        "Q36 94 41 82 Q46 90 44 97 C62 86 62 62 61 44 Q74 42 80 30 Q68 34 61 28 C60 12 52 3 38 3"
    )
    face = fill("M24 28 Q26 17 35 20 Q35 31 24 28 M52 28 Q50 17 41 20 Q41 31 52 28", PAPER)
    return (
        fill(shroud)
        + face
        + disc(38, 42, 4.5, PAPER, squash=1.9)
        + (disc(73, 72, 24) + disc(73, 72, 21.5, PAPER)).edged(2)
        + badge.moved(23, 22, 0.37)
    )


def phantom_of_heresy() -> Drawing:
    return _phantom(star(50, 50, 54, ACCENT, 5, 0.4).moved(turn=180))


def phantom_of_mercy() -> Drawing:
    return _phantom(heart().moved(dy=4, scale=0.95))


def phantom_of_ashes() -> Drawing:
    return _phantom(flame())


def phantom_of_hunger() -> Drawing:
    ends = together(disc(14, y, 13, ACCENT) for y in (39, 61)).paired()
    return _phantom((box(14, 40, 86, 60, ACCENT) + ends).moved(turn=-40))


def edicts() -> Drawing:
    return (
        box(20, 14, 80, 76, PAPER).edged(3.5, INK)
        + line("M12 13 L88 13 M12 76 L88 76", 11)
        + together(line(f"M30 {y} L{x} {y}", 3.5) for x, y in ((70, 30), (70, 41), (52, 52)))
        + (fill("M58 72 L50 96 L59 92 L64 80 L70 92 L79 95 L70 72", ACCENT)).edged(1.5)
        + star(64, 68, 14, ACCENT, 12, 0.85).edged(1.5)
        + star(64, 68, 7, PAPER, 5, 0.45)
    )


def misinformation() -> Drawing:
    face = "M50 14 Q30 14 16 6 C8 50 22 86 50 95"
    return (
        even(face).edged(2, INK)
        + fill(face, ACCENT)
        + fill("M23 42 Q32 26 43 42 Q33 38 23 42 M57 36 Q68 52 78 40 Q66 40 57 36", PAPER).edged(1)
        + fill("M28 58 Q38 67 50 66 Q64 64 70 78 Q60 73 50 77 Q34 78 28 58", PAPER)
    )
