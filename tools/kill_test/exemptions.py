"""The fields of a page that may differ after a restart, and why. Every other field must be the same.

A field is named by the end of its path, with no places in lists, and stands for all that is beneath it.
"""

from typing import Final

Exemptions = dict[tuple[str, ...], str]

ALWAYS: Final[Exemptions] = {
    ("public.caption", "script"): "the last lines spoken, and a table that starts has lines of its own",
    (
        "public.quiet_at",
        "public.closes_at",
        "asks.deadline",
        "ask.deadline",
    ): "times on a clock that starts again",
    (
        "asks.number",
        "ask.number",
        "seats.number",
        "step.number",
    ): "they are numbered for one run, so that an old answer cannot count",
    ("cover_marks",): "cover means nothing, and is drawn afresh as a turn starts again",
    ("notice", "receipts", "namesake"): "replies to what a page sent in the last run",
    ("requests", "asked_for"): "a request for a seat lapses with the socket that it came by",
    ("ghost.secrets",): "they are sent only to a ghost who has asked in this run",
    ("shared.handover",): "a shared phone's changes of hands are counted for one run",
    ("hints",): "they show when no phone has connected for a while in this run",
}

# The table was speaking, or was in a menu beneath another. It goes back to the start of the turn or pause.
ASKS_AFRESH: Final[Exemptions] = {
    ("asks", "questions", "step", "public.status", "lamps"): "they show what is being asked",
    ("can_step_back",): "between two turns there is none to call again",
    ("room.rematch", "can_pause", "room.held_up"): "they follow the rematch menu",
    ("own.note", "notes"): "a result shows for a few seconds, and is kept among the seat's secrets",
}

# A count of the boxed game starts again too.
COUNTS_AFRESH: Final[Exemptions] = {
    ("asks.text", "ask.text"): "after a counter is moved, the prompt holds the reply to it",
}

# A night that was cut off begins again at dusk, and one that was about to begin has.
EYES_MOVE: Final[Exemptions] = {
    ("public.night", "public.awake", "table.phase"): "they say whether eyes are closed",
    ("can_step_back",): "it is offered only while eyes are closed",
    ("room.host", "away", "groups", "may_moderate", "in_line"): "they are hidden at night",
    ("own.reference",): "what a seat has seen in the night is hidden while eyes are open",
}

# The engine runs ahead of the voice, and a restart catches up with it.
PLAYS_ON: Final[Exemptions] = {
    ("public.log", "own.secrets", "own.ghost"): "they may only grow",
    ("table", "reference", "public.corner", "own.title"): "they show the game as far as it has been told",
    ("own.card_news",): "it comes with a ruling, and goes at dusk or at the ending",
    ("may_stand_up", "removable", "may_moderate", "groups", "lamps"): "they follow who is still in the game",
    ("secrets.seats", "secrets.chapters"): "the moderator too is shown the game as far as it has been told",
    ("rulings", "cards", "can_step_back"): "they follow the turn that the game has come to",
}

# The game was decided, and its ending is told from the start.
ENDS: Final[Exemptions] = {
    ("public.stage", "room.recap"): "the game is over",
    ("room.standings",): "they may only grow",
    ("sitters.gone",): "those who left are marked as the game ends",
}

# The ending was being told, and the game is now stored as finished.
FINISHES: Final[Exemptions] = {
    ("how_to_play",): "between games they are the next game's rules, whose options may differ",
}

# The ending had been told, and the pages had yet to get its results.
RESULTS_FOLLOW: Final[Exemptions] = {
    ("room.recap",): "there was none yet",
    ("room.standings",): "they may only grow",
}

# No game was stored, or the host had ended it.
BACK_TO_THE_LOBBY: Final[Exemptions] = {
    ("public.stage", "public.game", "room.seating", "setup", "spelling"): "the seats are open again",
    ("may_stand_up", "removable", "may_moderate", "groups"): "anybody may give up a seat between games",
    ("room.recap",): "the last game's is put away as the next begins",
}

# As the seats open, those who have gone lose theirs and those who wait sit down. The rest keep their order.
SEATS_CHANGE: Final[Exemptions] = {
    ("room.sitters", "room.waiting", "guests", "own"): "checked by name instead",
    ("status", "name", "sent_away", "regulars", "how_to_play", "in_line"): "they follow the seats",
    ("shared.seats", "moved_seat"): "they are seats' numbers",
    ("host_path", "room.host"): "nobody keeps the host's page without a place",
}

# A game pauses by itself when every phone that still plays is away, and goes on when they are back.
PHONES_ARE_LOST: Final[Exemptions] = {
    ("public.stage", "can_pause"): "they say whether the game is paused",
}

# The moderator's page was taken back and signed out, by a change that did not reach the disk.
SIGNED_OUT_EARLY: Final[Exemptions] = {
    ("room.moderator", "room.held_up", "setup.obstacle"): "they say whether their page is open",
}

# On a shared phone. Nobody knows whose hands it is in after a restart, so it comes back covered.
COVERED_AGAIN: Final[Exemptions] = {
    ("own", "name", "may_stand_up"): "they are the holder's",
    (
        "shared.holder",
        "shared.called",
        "shared.covered",
    ): "it goes round again, to those who have not answered",
}

# On every page, while any phone is shared.
PASSED_AGAIN: Final[Exemptions] = {
    ("room.passing",): "it says whom a shared phone is waiting for",
}

# At night, while any phone is shared. A turn that starts again calls its sharers again, from the first.
CALLED_AGAIN: Final[Exemptions] = {
    ("step", "notes", "questions"): "the moderator's page shows those who are being called",
}
