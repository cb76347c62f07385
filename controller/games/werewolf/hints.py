"""How a screen presents Werewolf."""

from collections.abc import Mapping
from typing import Any

from controller.games.werewolf.table_view import face
from controller.moderating.pages import Guide
from engine.catalogues import Catalogues
from engine.errors import BadInput
from engine.messages import Message
from engine.werewolf.catalogue import roles_in
from engine.werewolf.rules import WerewolfRules


def _roles(options: Mapping[str, Any], cards: Catalogues, seats: int) -> dict[str, Message]:
    try:
        deck = WerewolfRules(options, roles_in(cards)).deck(seats)
    except BadInput:
        return {}
    return {id: Message(role.name) for id, role in roles_in(cards).items() if id in deck}


GUIDE = Guide(
    emblem="werewolf",
    blurb=Message("Wolves hide among you. Find them by day, before they eat you by night. Start here."),
    face=lambda cards, id: face(id, roles_in(cards)),
    roles=_roles,
    options={
        "first_kill": (Message("First night's kill"), Message("Whether the wolves kill on the first night.")),
        "deck": (Message("Deck"), Message("Which roles are dealt.")),
        "night": (
            Message("Night"),
            Message("Eyes closed and one call at a time, or everybody picks at once."),
        ),
        "vote": (Message("Voting"), Message("Accuse, second and vote, or all point at once.")),
        "reveal": (Message("Cards shown"), Message("Whose card is shown when they die.")),
        "day_limit": (Message("Time limit"), Message("How long the village may talk each day.")),
        "call_dead_seer": (Message("Dead Seer"), Message("Whether a Seer who died unseen is still called.")),
        "poisoned_hunter_shoots": (
            Message("Poisoned Hunter"),
            Message("Whether a Hunter who is poisoned still shoots."),
        ),
        "witch_cures_herself": (Message("Witch's cure"), Message("Whether the Witch may cure herself.")),
    },
    picks={
        "wolves": Message("Choose your victim"),
        "seer": Message("Choose whom to look at"),
        "nominate": Message("Choose whom to accuse"),
        "point": Message("Choose who should hang"),
    },
    keys={
        "second": Message("Press {Y} to second the accusation, or wait and let it drop."),
        "defend": Message("You stand accused. Say your piece, then press {Y}."),
    },
    accuse=Message("Who is a wolf? Hold {Y} for a second to accuse somebody, or wait for the others."),
)
