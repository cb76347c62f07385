"""The Werewolf roles that start on the village's side, but for those drawn as animals."""

from itertools import pairwise

from controller.art.motifs import candle, crescent, eye, heart, skull, wolf_head
from controller.art.pen import ACCENT, INK, PAPER, Drawing, box, disc, even, fill, hoop, line, star, together


def doctor() -> Drawing:
    return (
        line("M35 32 C33 6 67 6 65 32", 6)
        + even("M50 28 L20 28 Q9 30 8 44 L4 82 Q4 91 14 91 L50 91")
        + line("M9 42 L91 42", 2.5, PAPER)
        + box(44, 36, 56, 46, ACCENT).edged(1.5)
        + disc(50, 69, 17, PAPER)
        + box(46, 57, 54, 81, ACCENT).fanned((0, 90), (50, 69))
    )


def witch() -> Drawing:
    hat = "M27 70 C35 50 36 26 52 8 Q68 2 84 22 Q72 17 64 23 C62 38 70 54 73 70"
    return (
        fill("M2 80 C16 62 80 58 98 72 C90 94 24 100 2 80")
        + (fill(hat) + fill("M31 60 Q50 66 70 58 L74 72 Q50 82 26 74", ACCENT).edged(1.8))
        + line("M44 63 L56 63 L56 77 L44 77 L44 63", 3, PAPER)
        + crescent(PAPER).moved(dx=1, dy=-10, scale=0.19)
        + star(16, 30, 11, ACCENT)
        + star(86, 46, 7, ACCENT)
    )


def hunter() -> Drawing:
    horn = "M6 30 C4 84 58 104 94 56 L70 36 C56 66 24 68 14 29"
    return (
        line("M17 52 C18 0 62 0 68 52", 3.5, ACCENT)
        + fill(horn).edged(1.5)
        + line("M3 28 L16 25", 6).moved(dx=1)
        + disc(50, 50, 18, ACCENT, 0.42).edged(3, INK).moved(31, -6, turn=41)
        + line("M12 59 L23 50 M62 81 L54 59", 5, ACCENT).edged(1.3)
        + line("M27 69 Q36 76 48 75", 2.5, PAPER)
    )


def cupid() -> Drawing:
    feathers = fill("M48 -1 L40 -8 L40 8 L48 15").paired()
    shaft = feathers + line("M50 0 L50 96", 4) + even("M50 112 L39 90 L50 94")
    entry = line("M50 17 L50 42", 4).edged(1.5)
    return (
        shaft.moved(scale=0.92, turn=-52) + heart().moved(dy=2, scale=0.76).edged(2) + entry.moved(turn=-52)
    )


def mason() -> Drawing:
    rows = ((53, (4, 36, 68, 99)), (68, (4, 20, 52, 84, 99)), (83, (4, 36, 68, 99)))
    wall = together(
        box(left, y, right - 3, y + 12, ACCENT) for y, joints in rows for left, right in pairwise(joints)
    )
    trowel = even("M50 104 L31 54 L50 44") + line("M50 48 L50 32", 4) + line("M50 30 L50 8", 11)
    return wall + (trowel.edged(2.2) + line("M50 56 L50 82", 2.2, PAPER)).moved(4, -8, 0.92, 42)


def prince() -> Drawing:
    crown = even("M50 10 L38 33 L22 17 L27 50 L50 50") + disc(50, 10, 5) + disc(21, 16, 5).paired()
    cushion = even("M50 53 Q28 55 9 50 Q16 68 9 84 Q28 80 50 84", ACCENT)
    return (
        cushion
        + even("M50 82 L45 96 L50 96").moved(dx=-40).paired()
        + disc(10, 83, 4).paired()
        + (crown + even("M50 50 L27 50 L28 63 Q38 67 50 67")).edged(2)
        + line("M28 50 Q50 55 72 50", 2.5, PAPER)
        + star(50, 38, 7, PAPER, waist=0.6)
    )


def mayor() -> Drawing:
    links = ((13, 10), (14, 25), (20, 39), (32, 50))
    return (
        together(hoop(x, y, 6.5, 4.2) for x, y in links).paired()
        + star(50, 71, 25, ACCENT, 14, 0.84).edged(2)
        + disc(50, 71, 16, PAPER)
        + even("M50 63 L47 63 L47 60 L42 60 L42 66 L44 68 L43 81 L50 81")
        + even("M50 72 Q47 72 47 76 L47 82 L50 82", PAPER)
    )


def gunner() -> Drawing:
    pistol = (
        hoop(42, 62, 8, 3)
        + fill("M34 39 L80 39 L90 34 L90 54 L80 49 L34 50")
        + fill("M36 44 C14 46 8 62 6 82 L22 86 C24 68 30 59 46 58 L70 55 L70 49", ACCENT).edged(1.3)
        + disc(14, 84, 9.5).edged(1.3)
        + line("M33 44 Q22 36 30 27 L37 30 M42 58 L41 64", 4)
        + disc(34, 50, 4).edged(1.3)
    )
    return pistol.moved(-3, 0, 0.88, -18) + star(86, 22, 12, ACCENT, 7, 0.45)


def elder() -> Drawing:
    leaves = (
        (50, 21, 18),
        (29, 29, 16),
        (71, 29, 16),
        (18, 46, 14),
        (82, 46, 14),
        (38, 46, 16),
        (62, 46, 16),
    )
    trunk = even("M50 50 L41 50 Q45 70 39 82 Q32 90 18 95 L40 93 L50 97")
    boughs = line("M50 60 L50 24 M48 62 Q36 50 24 47 M49 46 Q40 38 34 28", 5).paired()
    return (
        together(disc(x, y, r, ACCENT) for x, y, r in leaves)
        + (boughs + trunk).edged(1.5)
        + line("M48 68 Q49 80 43 87 M54 74 Q54 82 57 87", 1.8, PAPER)
    )


def apprentice() -> Drawing:
    return (
        candle().moved(dx=-28, dy=-12, scale=0.78)
        + disc(64, 44, 26)
        + eye(PAPER).moved(14, -6, 0.42)
        + box(10, 68, 90, 80, ACCENT).edged(1.5)
        + box(4, 83, 96, 96)
        + line("M22 74 L88 74 M8 89.5 L78 89.5", 4, PAPER)
    )


def outcast() -> Drawing:
    walker = (
        fill("M52 28 C38 34 32 56 28 76 L66 76 C62 60 66 40 60 29")
        + disc(59, 17, 11)
        + line("M42 74 L33 93 L40 94 M56 74 L64 93 L72 92", 7)
    )
    bundle = fill("M22 22 C2 30 0 54 18 54 C36 54 36 32 22 22 M22 24 L12 13 L24 12", ACCENT)
    return walker + bundle + line("M14 20 L84 46", 3.5).edged(1.3) + line("M55 42 L66 52 L75 44", 7)


def cursed() -> Drawing:
    """Half a wolf and half a skull, which serves for Mercia's token too."""
    bones = skull(ACCENT).moved(dy=7, scale=0.84)
    return bones.half(max) + wolf_head().half(min) + line("M50 3 L50 98", 2.5, PAPER)


def wild_child() -> Drawing:
    hood = even("M50 16 L38 17 L17 3 Q11 20 17 33 L7 52 L14 53 L8 72 L18 70 L16 90 L34 85 L50 97")
    return (
        hood
        + fill("M21 13 L31 21 L22 27", PAPER).paired()
        + disc(50, 59, 24, PAPER)
        + even("M50 30 L24 36 L27 52 L34 43 L39 51 L44 43 L50 50")
        + disc(40, 59, 3.6).paired()
        + line("M29 66 L37 67 M31 72 L38 72", 2.6, ACCENT).paired()
        + even("M50 71 L43 70 Q44 78 50 78", ACCENT)
    )


def detective() -> Drawing:
    """A footprint, under the glass."""
    sole = even("M50 6 C30 6 28 40 37 62 L50 62", ACCENT) + even("M50 70 L37 70 Q35 94 50 94", ACCENT)
    return (
        line("M62 62 L72 72", 7)
        + line("M73 73 L90 90", 13)
        + hoop(40, 40, 32, 8)
        + sole.moved(-10, -10, 0.5, 24)
    )


def harlot() -> Drawing:
    """A door left open."""
    return (
        even("M50 4 C28 4 16 18 16 38 L16 88 L50 88")
        + even("M50 12 C34 12 24 22 24 38 L24 88 L50 88", PAPER)
        + heart().moved(9, 0, 0.34)
        + fill("M20 88 L20 36 Q22 22 40 24 L40 97", ACCENT).edged(1.5)
        + line("M46 91 L92 91 M8 91 L14 91", 6)
        + line("M22 44 L30 44 M22 76 L30 78", 3.5)
        + disc(34, 62, 2.8, PAPER)
    )


def judge() -> Drawing:
    gavel = (
        line("M50 40 L50 98", 8)
        + box(30, 16, 70, 42)
        + (line("M24 17 L24 41", 9) + box(33, 16, 38, 42, ACCENT).edged(1.2)).paired()
    )
    block = box(12, 80, 52, 87, ACCENT) + line("M7 93 L57 93", 7)
    return gavel.moved(4, -2, 0.98, -52) + block


def swordsman() -> Drawing:
    sword = (
        even("M50 -10 L43.5 2 L43.5 72 L50 72")
        + line("M50 6 L50 66", 1.8, PAPER)
        + line("M50 76 L50 96", 6)
        + line("M35 74 L65 74", 6.5, ACCENT)
        + disc(50, 99, 6, ACCENT)
    )
    return sword.moved(turn=-43) + sword.moved(turn=43).edged(1.5)


def thief() -> Drawing:
    """A mask, and the two spare cards."""
    card = box(33, 8, 67, 56, ACCENT).edged(1.8) + star(50, 26, 10, PAPER, waist=0.6)
    mask = even("M50 60 C36 48 14 52 9 66 C10 94 36 98 50 80")
    return (
        card.fanned((-17, 17), (50, 92))
        + (mask + fill("M12 66 L2 56 L2 70 M12 70 L3 84 L12 86").paired()).edged(2)
        + fill("M20 68 Q32 61 41 73 Q26 82 20 68", PAPER).paired()
    )


def doppelganger() -> Drawing:
    """One face, on both sides of a mirror."""
    face = (
        "M3 90 Q4 76 14 72 L14 60 C-2 48 2 14 22 14 Q38 14 38 34 L45 47 L38 50 L39 55 L37 57 "
        "Q40 67 28 66 L28 73 Q40 78 42 90"
    )
    return (
        fill(face)
        + fill(face, ACCENT).mirrored()
        + disc(30, 37, 3, PAPER).paired()
        + line("M50 5 L50 95", 2.5)
    )
