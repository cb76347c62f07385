"""The deck builder's words."""

from engine.werewolf.role import Role

SIDES = {"village": "Village", "wolves": "Wolves", "lovers": "Lovers", "": "Nobody"}
OWN_SIDE = "On their own"
WORKING = "The bots are trying this deck…"
NO_ODDS = "The bots' odds could not be worked out. The deck can still be played."
ODDS = "The bots' odds, from {games} games. People play otherwise."
SEEKING = " Looking for a change that would even it…"
NO_ADVICE = " No one change would even it."
LOPSIDED = {
    "village": "Lopsided: the village wins {percent}% of the bots' games.",
    "wolves": "Lopsided: the wolves win {percent}% of the bots' games.",
}
LOPSIDED_OTHER = "Lopsided: {percent}% of the bots' games go to the {side}."


def advice(role: Role, by: int, village: int, wolves: int) -> str:
    if abs(by) > 1:
        what = f"{by} {role.plural}" if by > 0 else f"the {role.plural}"
    else:
        what = f"{'the' if role.most == 1 else 'one'} {role.name}"
    return f"{'Add' if by > 0 else 'Take out'} {what}: village {village}%, wolves {wolves}%"


def sentence(reason: str) -> str:
    return f"{reason[:1].upper()}{reason[1:]}."
