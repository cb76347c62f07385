"""The village's roles that are drawn as animals."""

from controller.art.pen import ACCENT, INK, PAPER, Drawing, box, disc, even, fill, line


def fox() -> Drawing:
    return (
        even("M50 28 L37 29 L12 4 Q6 26 14 44 L3 62 Q26 70 42 90 L50 94", ACCENT)
        + fill("M15 13 L31 30 L18 38").paired()
        + fill("M11 61 Q34 52 44 70 L46 88 Q30 68 11 61", PAPER).paired()
        + fill("M26 47 Q38 47 41 58 Q29 58 26 47").paired()
        + even("M50 83 L41 84 Q42 94 50 97").edged(1.2)
    )


def raven() -> Drawing:
    bird = (
        "M3 28 Q10 18 23 18 C30 8 46 12 48 27 C66 32 78 52 97 80 L86 79 L88 86 L64 68 "
        "C44 72 28 60 26 46 L22 47 L25 39 L21 38 L23 31"
    )
    return (
        disc(66, 31, 27, ACCENT)
        + fill(bird).edged(2)
        + line("M44 64 L41 86 M55 66 L53 86", 3.5)
        + line("M10 91 Q40 83 70 91 M24 87 L14 78", 5)
        + line("M41 38 C40 54 56 60 74 63 M52 45 Q58 52 68 55", 2.2, PAPER)
        + line("M10 27 L23 25", 1.4, PAPER)
        + disc(32, 23, 3.2, PAPER)
    )


def scapegoat() -> Drawing:
    horn = fill("M46 32 C46 4 16 -4 5 20 C20 10 33 16 35 36")
    ear = fill("M35 37 Q16 32 4 50 Q22 58 36 47", ACCENT)
    head = even("M50 29 Q35 29 33 42 Q33 56 39 68 Q39 79 50 79", PAPER)
    return (
        (horn + ear).paired()
        + even("M50 78 L41 78 Q40 90 50 98")
        + head.edged(3.5, INK)
        + even("M50 27 L41 28 L50 41")
        + disc(41, 48, 3.2).paired()
        + line("M46 65 L50 69 L50 72 Q48 75 45 73", 2.4).paired()
    )


def bear_tamer() -> Drawing:
    """The bear, on its drum."""
    bear = (
        "M3 32 L12 25 Q16 16 28 16 Q38 16 44 10 Q54 6 62 11 C88 6 98 28 90 48 L88 68 L72 68 "
        "Q72 63 76 62 L70 50 Q62 53 54 51 L50 68 L32 68 Q32 63 37 62 L34 44 Q22 42 8 40"
    )
    return (
        fill(bear)
        + disc(26, 14, 6)
        + disc(18, 26, 2.3, PAPER)
        + line("M38 16 Q40 30 32 42", 5, ACCENT).edged(1.3)
        + box(28, 73, 92, 95, ACCENT)
        + line("M30 76 L40 92 L50 76 L60 92 L70 76 L80 92 L90 76", 2.5, PAPER)
        + line("M27 73 L93 73 M27 95 L93 95", 5)
    )


def hound() -> Drawing:
    dog = (
        "M12 19 L29 15 Q34 5 46 6 Q58 9 57 30 C60 50 84 60 80 95 L48 95 Q48 88 56 88 L46 72 "
        "L43 95 L26 95 Q26 89 32 88 C32 70 26 58 35 36 Q16 36 12 27"
    )
    return (
        line("M76 90 Q98 84 90 60", 6)
        + fill(dog)
        + disc(13, 21, 4.5)
        + line("M34 43 L59 39", 5.5, ACCENT).edged(1.3)
        + fill("M46 9 C58 6 68 24 61 35 C50 38 43 22 46 9", ACCENT).edged(1.5)
        + disc(35, 18, 2.6, PAPER)
        + disc(32, 51, 4.5, ACCENT).edged(1.3)
        + line("M70 68 Q54 68 58 86", 2.2, PAPER)
    )
