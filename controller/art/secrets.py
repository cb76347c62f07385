"""Werewolf's three cards, and Mercia's Secrets."""

from controller.art.motifs import drop, eye, flame, heart, skull, wolf_head
from controller.art.pen import ACCENT, INK, PAPER, Drawing, box, disc, even, fill, hoop, line, star, together


def werewolf() -> Drawing:
    return wolf_head()


def seer() -> Drawing:
    return (
        even("M50 74 L32 74 L22 96 L50 96")
        + disc(50, 42, 37).edged()
        + eye(PAPER).moved(dy=-6, scale=0.62)
        + line("M50 12 L50 20", 3, PAPER).fanned((-44, -22, 0, 22, 44), (50, 44))
        + line("M32 89 L68 89", 3, ACCENT)
    )


def villager() -> Drawing:
    return (
        box(66, 14, 77, 40)
        + box(17, 50, 83, 92)
        + even("M50 10 L3 54 L50 54", ACCENT).edged(2)
        + disc(50, 37, 6, PAPER)
        + fill("M27 92 L27 72 C27 60 45 60 45 72 L45 92", PAPER)
        + box(55, 64, 74, 81, PAPER)
        + line("M64.5 64 L64.5 81 M55 72.5 L74 72.5", 2.5)
    )


def lover() -> Drawing:
    return heart(INK).moved(-15, -12, 0.7, -14) + heart().moved(13, 12, 0.72, 12).edged()


def lonely_heart() -> Drawing:
    return heart().moved(scale=0.94).edged(3, INK) + fill(
        "M44 20 L56 20 L49 40 L61 52 L50 65 L54 76 L50 90 L42 64 L50 53 L38 42", PAPER
    )


def hierophant() -> Drawing:
    arms = ((18, 13), (36, 22), (54, 31))
    return (
        star(50, 42, 41, ACCENT, 16, 0.72)
        + together(
            [line("M50 7 L50 93", 8), *(line(f"M{50 - w} {y} L{50 + w} {y}", 8) for y, w in arms)]
        ).edged(2.5)
        + even("M50 84 L42 86 L34 97 L50 97")
    )


def cultist() -> Drawing:
    return (
        even("M50 3 C34 14 20 36 21 62 Q8 72 5 96 L50 96")
        + line("M50 24 C36 34 30 48 32 58 Q38 68 50 73 Q62 68 68 58 C70 48 64 34 50 24", 3, PAPER)
        + fill("M37 47 L47 51 Q39 56 37 47", PAPER).paired()
        + line("M24 70 L44 82", 2, PAPER).paired()
        + even("M50 78 L40 78 L50 94", ACCENT).edged(1.3)
    )


def fugitive() -> Drawing:
    cloak = fill("M60 27 C44 14 26 28 6 18 L14 32 L4 40 C22 50 40 44 52 40", ACCENT)
    limbs = line("M60 33 L73 47 L88 39 M48 56 L67 67 L62 89 L72 90 M47 57 L36 76 L14 76 L11 85", 8.5)
    return cloak + (limbs + line("M59 34 L48 55", 15) + disc(69, 16, 10)).edged(1.5)


def arsonist() -> Drawing:
    torch = (
        flame().moved(dy=-22, scale=0.58)
        + even("M50 51 L33 51 L38 65 L44 66 L47 99 L50 99").edged(2)
        + line("M37 58 L63 58 M44 68 L56 68", 2, PAPER)
    )
    return torch.moved(turn=16) + star(18, 30, 8, ACCENT) + star(84, 58, 6, ACCENT)


def blackmailer() -> Drawing:
    return (
        even("M50 3 Q40 11 18 10 Q22 50 14 88 Q38 88 50 97")
        + disc(50, 38, 22, PAPER)
        + even("M50 50 L42 50 L34 81 L50 81", PAPER)
        + eye().moved(dy=-12, scale=0.42)
    )


def slayer() -> Drawing:
    bow = (
        line("M10 46 L50 66 L90 46", 2)
        + even("M50 25 Q24 25 6 48 Q28 35 50 35")
        + even("M50 28 L45 28 L45 74 L41 100 L50 103")
        + (line("M50 14 L50 64", 3.5, ACCENT) + even("M50 -4 L41 17 L50 14", ACCENT)).edged(1.2)
    )
    return bow.moved(turn=40)


def assassin() -> Drawing:
    return (
        even("M50 3 L41 3 L43 15 L50 15", ACCENT)
        + even("M50 17 L36 17 L36 23 L41 24 L41 35 C10 44 8 84 32 96 L50 96")
        + skull(PAPER, INK).moved(dy=16, scale=0.46)
        + drop().moved(dx=33, dy=-24, scale=0.26)
    )


def martyr() -> Drawing:
    thorns = fill("M45 14 L54 2 L54 14 M38 18 L42 28 L47 16").fanned(range(0, 360, 40))
    return thorns + hoop(50, 50, 35, 6) + drop().moved(dy=-1, scale=0.48)


def grave_robber() -> Drawing:
    spade = (
        line("M78 18 L78 60", 5)
        + line("M70 6 L86 6 L78 20 L70 6", 4)
        + fill("M66 56 L90 56 L90 74 Q88 84 78 90 Q68 84 66 74", ACCENT)
    )
    return (
        fill("M10 88 L10 40 C10 6 62 6 62 40 L62 88")
        + line("M36 30 L36 68 M24 42 L48 42", 6, PAPER)
        + fill("M3 96 Q12 82 40 84 Q80 82 97 96").edged(2)
        + spade.moved(dx=-3, dy=3, turn=8, about=(78, 70)).edged(2)
    )


def sinner() -> Drawing:
    snake = line("M8 76 C30 100 94 84 86 62 C80 46 22 74 14 52 C8 34 18 18 28 16", 7) + fill(
        "M22 14 Q34 4 45 14 Q36 26 25 22"
    )
    return (
        even("M50 36 C30 22 14 40 20 62 C26 86 40 90 50 85", ACCENT).moved(dx=3)
        + line("M53 36 Q53 26 58 20", 3.5)
        + fill("M59 26 Q64 8 84 12 Q78 30 59 26")
        + snake.edged(2)
        + disc(34, 14, 1.8, PAPER)
    )
