"""Figures that several emblems share. Each fills the square, to be moved and scaled."""

from controller.art.pen import ACCENT, INK, PAPER, Drawing, Tone, box, disc, even, fill, hoop, line, star


def heart(tone: Tone = ACCENT) -> Drawing:
    return even("M50 28 C42 6 6 8 6 38 C6 60 34 74 50 92", tone)


def flame() -> Drawing:
    outer = "M50 96 C22 96 12 70 24 44 Q27 54 34 57 C30 34 40 16 56 4"
    outer += " C52 24 68 32 70 48 Q76 42 77 33 C92 60 82 96 50 96"
    return fill(outer, ACCENT) + fill("M50 90 C32 88 38 68 50 54 C52 66 72 86 50 90", PAPER)


def drop(tone: Tone = ACCENT) -> Drawing:
    return even("M50 4 C44 28 22 44 22 66 C22 84 36 94 50 94", tone)


def eye(lid: Tone = INK) -> Drawing:
    return (
        even("M50 22 Q22 22 2 50 Q22 78 50 78", lid)
        + even("M50 30 Q28 30 13 50 Q28 70 50 70", PAPER)
        + disc(50, 50, 19, ACCENT)
        + disc(50, 50, 9)
    )


def cross(tone: Tone = INK) -> Drawing:
    arm = box(43, 16, 57, 57, tone) + disc(50, 13, 8, tone) + disc(41, 23, 7.5, tone).paired()
    return arm.fanned((0, 90, 180, 270))


def skull(bone: Tone = INK, hollow: Tone = PAPER) -> Drawing:
    return (
        even("M50 6 C24 6 12 24 12 44 C12 58 16 68 29 72 L30 90 Q40 94 50 94", bone)
        + fill("M22 42 L44 49 C44 66 20 66 22 42", hollow).paired()
        + even("M50 60 L43 73 L50 71", hollow)
        + line("M40 81 L40 91 M50 81 L50 92 M60 81 L60 91", 3, hollow)
    )


def candle() -> Drawing:
    return (
        box(41, 42, 59, 88)
        + line("M46 47 L46 60", 3, PAPER)
        + drop().moved(dy=-28, scale=0.36)
        + drop(PAPER).moved(dy=-22, scale=0.13)
    )


def crescent(tone: Tone = INK) -> Drawing:
    return fill("M58 6 C26 2 6 26 6 50 C6 92 68 112 92 68 C50 86 20 36 58 6", tone)


def wolf_head(fur: Tone = INK, marks: Tone = PAPER) -> Drawing:
    head = "M50 24 L39 25 L17 3 Q10 22 16 40 L5 56 L15 56 L8 70 L21 68 L19 80 L33 77 L41 93 L50 97"
    return (
        even(head, fur)
        + fill("M20 15 L32 28 L21 35", marks).paired()
        + fill("M25 43 L43 52 Q30 58 25 43", ACCENT).edged(1.3, marks).paired()
        + even("M50 60 L45 58 Q43 68 37 75 L42 83 L50 81", marks)
        + even("M50 69 L43 70 Q43 76 50 79", fur)
        + fill("M42 85 L47 84 L45 92", marks).paired()
    )


def sigil() -> Drawing:
    return (
        star(50, 50, 47, waist=0.707)
        + star(50, 50, 38, PAPER, waist=0.707)
        + star(50, 50, 22, ACCENT).moved(turn=45)
        + star(50, 50, 31).edged(1)
        + disc(50, 50, 4, PAPER)
    )


def seal(pips: int) -> Drawing:
    """A wax seal on its ribbons. The pips tell one from another."""
    ribbon = fill("M34 60 L20 94 L32 90 L39 98 L50 66")
    pip = disc(50, 27, 4.6, PAPER) if pips > 1 else disc(50, 42, 8, PAPER)
    return (
        ribbon.paired()
        + star(50, 42, 38, ACCENT, 14, 0.88).edged(2)
        + hoop(50, 42, 26, 2.5)
        + pip.fanned((360 * n / pips for n in range(pips)), about=(50, 42))
    )
