"""Mercia's seventeen Villagers, each by a tool of their trade."""

from controller.art.motifs import cross, eye, heart
from controller.art.pen import ACCENT, INK, PAPER, Drawing, box, disc, even, fill, hoop, line, star, together


def bishop() -> Drawing:
    return (
        fill("M32 76 L44 76 L38 97 L31 92 L22 95", ACCENT).paired()
        + even("M50 3 C34 14 16 30 18 48 L25 80 L50 80")
        + line("M22 68 Q50 62 78 68", 3, PAPER)
        + cross(PAPER).moved(dy=-11, scale=0.46)
        + disc(50, 39, 5, ACCENT)
    )


def priest() -> Drawing:
    return (
        disc(50, 21, 18, ACCENT)
        + cross(PAPER).moved(dy=-31, scale=0.24)
        + even("M50 35 L20 35 C20 56 34 64 45 67 L45 80 Q42 88 27 91 L27 96 L50 96").edged()
        + disc(50, 73, 10, squash=0.45)
        + line("M24 43 L76 43", 2.5, PAPER)
        + line("M32 50 Q35 56 42 59", 2.5, PAPER)
    )


def noble() -> Drawing:
    return (
        even("M50 26 C26 24 16 44 22 62 L50 62", ACCENT)
        + even("M50 18 Q46 46 37 52 L27 36 Q28 52 22 54 L8 32 L17 72 L50 72").edged(2)
        + together(disc(x, y, 5.5) for x, y in ((50, 15), (8, 29), (92, 29), (26, 32), (74, 32)))
        + box(16, 75, 84, 87)
        + together(star(x, 81, 5, PAPER, waist=0.7) for x in (27, 42, 58, 73))
        + star(50, 60, 8, ACCENT, waist=0.7).edged(1.5)
    )


def knight() -> Drawing:
    return (
        fill("M46 26 C42 2 78 -2 92 22 Q84 17 78 19 Q88 26 88 38 C78 22 62 18 56 26", ACCENT)
        + even("M50 22 Q30 22 23 34 L20 84 L50 97").edged(2)
        + fill("M26 46 L46 49 L46 56 L26 53", PAPER).paired()
        + line("M50 28 L50 90", 2, PAPER)
        + together(disc(x, y, 2.2, PAPER) for x in (31, 40) for y in (66, 75)).paired()
    )


def inquisitor() -> Drawing:
    pan = line("M6 62 L20 28 L34 62", 2.5) + fill("M3 62 L37 62 C34 79 6 79 3 62", ACCENT)
    return (
        pan.paired()
        + line("M18 27 Q34 28 50 20 Q66 28 82 27", 6)
        + even("M50 4 L44 13 L47 20 L46 82 Q44 88 30 90 L30 96 L50 96")
        + disc(50, 22, 7)
        + disc(50, 22, 3, PAPER)
    )


def jailer() -> Drawing:
    key = (
        line("M50 34 L50 102", 8)
        + fill("M50 74 L74 74 L74 82 L65 82 L65 89 L74 89 L74 98 L50 98")
        + line("M41 42 L59 42", 5)
        + hoop(50, 16, 16, 8)
        + star(50, 16, 11, ACCENT, waist=0.5)
    )
    return key.moved(dx=-2, dy=2, turn=-42)


def artist() -> Drawing:
    board = "M52 14 C20 14 4 36 4 56 C4 84 38 94 54 86 C64 80 52 70 62 65"
    board += " C72 61 92 70 92 46 C92 26 74 14 52 14"
    brush = line("M92 92 L58 46", 5) + fill("M61 43 C60 34 50 34 44 28 C44 40 46 54 55 49", ACCENT)
    return (
        fill(board)
        + disc(38, 72, 7, PAPER)
        + together(disc(x, y, 6, ACCENT).edged(1.5) for x, y in ((19, 54), (29, 34), (73, 34)))
        + brush.edged(2)
    )


def scholar() -> Drawing:
    lines = together(line(f"M18 {y} Q32 {y - 3} 42 {y + 4}", 3) for y in (33, 44, 55))
    return (
        even("M50 30 L3 26 L3 82 L40 82 Q44 87 50 87")
        + fill("M48 27 Q34 14 11 20 L11 71 Q34 66 48 78", PAPER).edged(3, ACCENT).paired()
        + lines.paired()
        + fill("M56 78 L66 75 L66 96 L61 91 L56 96", ACCENT)
    )


def merchant() -> Drawing:
    purse = (
        even("M50 10 L42 5 L36 11 L28 8 L40 29 C18 42 10 62 14 76 Q18 92 50 92")
        + line("M38 29 L62 29", 5, ACCENT).edged(1.5)
        + hoop(50, 63, 15, 3, PAPER)
        + cross(PAPER).moved(dy=13, scale=0.22)
    )
    coins = together(line(f"M72 {y} L92 {y}", 6, ACCENT).edged(2) for y in (91, 83, 75))
    return purse.moved(dx=-7) + coins


def jester() -> Drawing:
    return (
        fill("M34 74 C30 44 38 16 62 12 C56 30 68 48 66 74", ACCENT)
        + fill("M25 76 C28 58 20 48 9 56 C10 24 48 32 50 76").edged(1.5).paired()
        + line("M25 83 Q50 76 75 83", 10).edged(2)
        + together(star(x, y, 4, PAPER, waist=0.7) for x, y in ((34, 81), (50, 79.5), (66, 81)))
        + disc(9, 63, 6, ACCENT).paired()
        + disc(68, 11, 6)
    )


def dissident() -> Drawing:
    fork = line("M30 36 L30 96", 6) + line("M15 6 L15 24 C15 42 45 42 45 24 L45 6 M30 4 L30 36", 5)
    flag = "M35 44 C52 36 66 52 94 40 L82 58 L96 72 C68 86 54 68 35 77"
    return (fill(flag, ACCENT) + line("M42 59 C54 56 62 66 76 62", 4, PAPER) + fork).moved(dx=-3)


def widow() -> Drawing:
    legs = line("M46 36 L32 22 L36 5 M44 40 L20 32 L10 14 M44 45 L16 50 L6 70 M44 50 L24 68 L26 94", 4.5)
    return (
        legs.paired()
        + disc(50, 66, 18, squash=1.2)
        + disc(50, 38, 10)
        + line("M46 30 L45 23", 3).paired()
        + even("M50 54 L41 54 L48 66 L41 79 L50 79", ACCENT).edged(1.2)
    )


def medium() -> Drawing:
    fingers = line("M33 52 L29 20 M45 50 L44 9 M57 50 L59 12 M68 54 L74 26 M32 74 L12 52", 10.5)
    palm = fill("M27 48 L73 48 C76 70 70 80 66 86 L35 86 C28 78 26 66 27 48")
    return fingers + palm + box(32, 89, 69, 97, ACCENT) + eye(PAPER).moved(dy=13, scale=0.4)


def lunatic() -> Drawing:
    whirl = "M50 52 C58 52 58 40 49 40 C34 40 34 64 51 64 C74 64 74 27 49 27"
    whirl += " C18 27 16 77 51 77 C80 77 88 48 78 30"
    stars = ((68, 13, 11), (14, 18, 10), (13, 82, 9), (86, 84, 11))
    return line(whirl, 7) + together(star(x, y, r, ACCENT, 5, 0.45) for x, y, r in stars)


def beggar() -> Drawing:
    return (
        even("M50 54 L7 54 C9 74 22 84 35 87 L33 94 L50 94")
        + line("M12 62 L88 62", 2.5, PAPER)
        + line("M68 54 L63 68 L70 73 L65 81", 2.5, PAPER)
        + disc(48, 31, 15, ACCENT)
        + cross(PAPER).moved(dx=-2, dy=-19, scale=0.22)
        + line("M36 6 L36 12 M48 3 L48 10 M60 6 L60 12", 3)
    )


def barkeep() -> Drawing:
    foam = together(
        disc(x, y, r, PAPER) for x, y, r in ((21, 26, 8), (34, 18, 10), (51, 19, 10), (62, 27, 7))
    )
    return (
        line("M66 42 C98 34 98 78 68 78", 8)
        + fill("M17 28 L67 28 L71 94 L13 94")
        + line("M31 42 L30 90 M42 42 L42 90 M53 42 L54 90", 2, PAPER)
        + (box(14, 47, 70, 54, ACCENT) + box(12, 77, 72, 84, ACCENT)).edged(1.2)
        + (foam + line("M24 28 L60 28 M26 28 L26 37", 9, PAPER)).edged(3, INK)
    )


def courtesan() -> Drawing:
    leaf = fill("M50 78 L41 28 C41 16 59 16 59 28")
    pivot = (50, 78)
    return (
        leaf.edged(1).fanned((-48, 48, -32, 32, -16, 16, 0), pivot).moved(dy=-2, scale=0.97)
        + disc(50, 29, 3, PAPER).fanned(range(-48, 49, 16), pivot)
        + even("M50 84 L44 97 L50 97", ACCENT)
        + heart().moved(dy=20, scale=0.36).edged(2)
    )
