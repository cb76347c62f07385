"""The Werewolf roles that side with the wolves, and those who play for themselves."""

from controller.art.motifs import crescent, drop, wolf_head
from controller.art.pen import ACCENT, INK, PAPER, Drawing, box, disc, even, fill, hoop, line, star, together


def _paw() -> Drawing:
    toe = disc(50, 24, 10, squash=1.4) + even("M50 -3 L46 8 L50 7")
    pad = even("M50 48 C38 48 36 60 26 70 C16 86 32 96 50 87")
    return toe.fanned((-48, -16, 16, 48), (50, 72)).moved(dy=3, scale=0.94) + pad


def wolf_cub() -> Drawing:
    return (
        even("M50 28 L40 28 Q28 10 10 10 Q6 32 16 46 L7 64 L15 66 L13 76 Q30 92 50 92")
        + fill("M17 19 Q28 23 32 33 L21 40", ACCENT).paired()
        + fill("M44 30 L47 18 L51 25 L57 20 L56 30")
        + (disc(34, 55, 7.5, PAPER) + disc(35.5, 56, 4.2, ACCENT)).paired()
        + even("M50 62 C38 62 32 76 38 82 Q44 86 50 85", PAPER)
        + even("M50 66 L43 67 Q44 74 50 75")
        + line("M50 74 Q48 81 42 78", 2).paired()
    )


def alpha() -> Drawing:
    crown = even("M50 3 L42 18 L31 8 L35 34 L50 32", ACCENT)
    return wolf_head().moved(dy=6, scale=0.9) + crown.edged(1.8) + star(50, 23, 4.5, PAPER, waist=0.6)


def sly_wolf() -> Drawing:
    """In sheep's clothing."""
    fleece = disc(50, 16, 11.5, PAPER).fanned(range(0, 360, 36)) + disc(50, 50, 34, PAPER)
    curls = line("M45 15 Q50 9 55 15", 2, ACCENT).fanned(range(0, 360, 36))
    return fleece.edged(3, INK) + curls + wolf_head().moved(dy=2, scale=0.66)


def minion() -> Drawing:
    """A collar, with the pack's tag on it."""
    spikes = fill("M7 24 L2 40 L15 33 M20 34 L20 52 L32 39", INK).paired()
    return (
        spikes
        + disc(50, 22, 44, squash=0.42)
        + even("M50 46 C26 46 6 38 6 22 L50 22")
        + disc(50, 19, 35, PAPER, 0.28)
        + together(disc(x, y, 2.4, PAPER) for x, y in ((15, 31), (27, 36), (41, 38.5))).paired()
        + line("M50 42 L50 54", 5)
        + disc(50, 74, 23, ACCENT).edged(1.5)
        + _paw().moved(dy=24, scale=0.34).edged(0.8)
    )


def sorcerer() -> Drawing:
    """A staff, and the wolf's eye that looks from it."""
    claws = fill("M50 72 C10 66 4 28 28 5 C18 30 24 54 50 58").paired()
    return (
        disc(50, 33, 20, ACCENT)
        + even("M50 16 Q39 33 50 50").edged(1.5)
        + claws
        + even("M50 64 L43 64 L46 98 L50 98")
        + line("M41 76 L59 73 M42 84 L58 81", 3.5, ACCENT).edged(1)
        + star(15, 78, 11, ACCENT)
        + crescent(ACCENT).moved(34, 28, 0.24)
    )


def traitor() -> Drawing:
    """A smiling mask, and the wolf behind it."""
    mask = (
        even("M50 12 Q32 14 16 6 C8 50 22 86 50 96", PAPER).edged(4, INK)
        + fill("M24 40 Q33 26 43 40 Q33 36 24 40").edged(1, INK).paired()
        + even("M50 66 Q36 66 28 58 Q34 82 50 82", ACCENT)
    )
    return wolf_head().moved(14, -13, 0.68, 10) + mask.moved(-17, 17, 0.58, -14).edged(1.5)


def tanner() -> Drawing:
    """A hide, stretched on its frame."""
    hide = "M50 17 L43 18 Q40 28 32 27 L22 22 L19 31 Q34 48 21 68 L24 78 Q38 70 46 78 L50 86"
    return (
        line("M24 26 L10 12 M23 73 L10 88 M27 50 L10 50 M50 18 L50 10 M50 84 L50 90", 2).paired()
        + line("M10 4 L10 96 M90 4 L90 96 M4 10 L96 10 M4 90 L96 90", 5.5)
        + even(hide, ACCENT)
        + line("M50 31 L50 37 M50 44 L50 51 M50 58 L50 66", 2.2, PAPER)
    )


def killer() -> Drawing:
    """A cleaver."""
    cleaver = (
        line("M66 34 L98 34", 12)
        + fill("M4 26 L66 26 L66 66 Q36 72 4 64")
        + fill("M4 64 L4 50 Q12 44 17 52 Q24 58 30 52 Q38 48 42 57 Q52 62 54 68 Q30 70 4 64", ACCENT)
        + disc(14, 35, 4, PAPER)
        + box(66, 24, 68.5, 44, PAPER)
        + together(disc(x, 34, 2, PAPER) for x in (78, 91))
    )
    return cleaver.moved(-3, -1, 0.9, -26) + drop().moved(-8, 37, 0.22) + drop().moved(12, 30, 0.16)


def great_wolf() -> Drawing:
    """All jaws."""
    head = (
        "M3 36 L34 25 L42 18 L52 17 L68 3 L72 20 L84 12 L84 30 L97 38 L89 44 L98 58 L88 60 L94 78 L82 76 "
        "L82 94 L68 85 L60 97 L52 82 L42 86 L40 77 L17 82 L12 74 L50 56 L8 47"
    )
    fangs = fill("M12 46 L16 60 L22 48 M26 49 L30 58 L35 51 M19 72 L20 62 L28 68", PAPER)
    return (
        fill("M24 48 L54 54 L26 70 Q32 60 24 48", ACCENT)
        + fangs.edged(1.3, INK)
        + fill(head)
        + disc(7, 39, 5)
        + fill("M38 35 L56 27 Q54 40 38 35", ACCENT).edged(1.3)
        + fill("M65 13 L67 25 L59 22", PAPER)
        + line("M70 44 L76 54 L69 56 L72 68 L63 66", 2.2, PAPER)
    )


def hag() -> Drawing:
    """Her cauldron."""
    bubbles = ((36, 33, 10), (54, 31, 13), (69, 36, 7), (30, 12, 5), (66, 9, 6.5), (47, 8, 3))
    return (
        together(disc(x, y, r, ACCENT) for x, y, r in bubbles)
        + hoop(11, 58, 6.5, 3.5).paired()
        + line("M30 82 L23 94", 7).paired()
        + even("M50 46 L24 46 C6 66 18 90 50 90")
        + line("M19 42 L81 42", 8).edged(1.8)
        + crescent(PAPER).moved(dy=18, scale=0.28)
    )


def white_wolf() -> Drawing:
    muzzle = (
        even("M50 56 L42 56 L34 75 L41 92 L50 96", PAPER)
        + line("M44 58 Q43 68 36 75 L42 85 L50 84", 2.5).paired()
        + even("M50 70 L42 71 Q43 78 50 81")
    )
    return disc(50, 50, 48) + (wolf_head(PAPER, INK) + muzzle).moved(dy=2, scale=0.76)


def piper() -> Drawing:
    pipe = (
        even("M50 -6 L46 -6 L44 6 L44 78 Q42 94 33 102 L50 102")
        + together(disc(50, y, 2.8, PAPER) for y in (28, 40, 52, 64))
        + line("M44 14 L56 14 M43 78 L57 78", 4, ACCENT).edged(1.2)
    )
    note = disc(40, 76, 17, ACCENT, 0.8) + line("M53 74 L53 12 Q60 30 76 36", 9, ACCENT)
    return pipe.moved(-4, 3, 0.94, -48) + note.moved(6, -28, 0.46) + note.moved(32, -14, 0.46)


def angel() -> Drawing:
    wing = "M44 50 C34 32 18 32 4 20 Q1 38 11 44 L6 47 Q10 58 20 58 L17 63 Q26 72 40 66"
    return (
        fill(wing, ACCENT).paired()
        + even("M50 42 Q42 42 40 50 L27 92 Q38 97 50 97").edged(2)
        + disc(50, 29, 10.5)
        + hoop(50, 10, 15, 3.5, ACCENT, 0.33)
        + line("M42 56 L50 66 M43 76 L40 89", 2.2, PAPER).paired()
    )
