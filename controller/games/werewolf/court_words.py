"""What the table says of offices, of ties, and of whatever else bears on a day's votes."""

from typing import Final

from controller.wording.line import Line
from controller.wording.slots import THE_CARD, add_slots, one_of
from engine.events import Seat
from engine.messages import Message
from engine.werewolf.catalogue import SHERIFF, SHIPPED

add_slots(
    # An office, by its English name.
    office=one_of(
        {SHERIFF.name: THE_CARD(card=Message(SHERIFF.name))},
        lambda name: THE_CARD(card=Message(name)),
        Message("the holder of the office"),
    )
)

# The briefing.
SHERIFF_RULE = Line(
    "On the first day, you elect a Sheriff, who has one more vote. | A Sheriff who dies names the next."
)
AN_OFFICE = Line("This game has an office from your pack. | I will say who holds it.")
BREAKS_TIES = Line("A second tie is decided by | {office}.")

# An election.
CAMPAIGN = Line(
    "Today you will elect | {office}. | Talk over who it should be. |Press {yes} when you are ready to vote.",
    phones="Today you will elect | {office}. | Talk over who it should be. | Tap Ready when you are.",
    moderated="Today you will elect | {office}. | Talk over who it should be.",
)
ELECT = Line("Time to elect | {office}. | Everyone, point at the one you want. | It may be yourself.")
ELECT_AGAIN = Line("Point again, at one of those. | If it is still a tie, I draw lots.")
NOBODY_ELECTED = Line("Nobody is pointed at, so nobody is elected.")
LOTS = Line("I draw lots.")
HOLDS_OFFICE = Line("{seat} | is now | {office}.")
STILL_HOLDS_OFFICE = Line("{seat} | is | {office}.")
OFFICE_IS_EMPTY = Line("From now on, nobody is | {office}.")
NAME_THE_NEXT = Line("{seat}, | you were | {office}. | Name the next, or nobody.")
UNDO_CHOICE = Line("Take back the choice that was made by | {seat}.")

# Ties.
A_TIE = Line("That is a tie.")
DECIDE_THE_TIE = Line(
    "{seat}, | you are | {office}, | and you decide. | Pick which of them hangs, or nobody."
)
BLAMED = Line("Somebody must answer for a tie. | The blame falls on | {seat}.")

# The day's rounds.
VOTE_AGAINST = Line("Today, | {seat} | has one more vote against them.")
VOTES_AGAINST = Line("Today, | {seat} | has {n} more votes against them.")
NOBODY_HANGS_YET = Line("Nobody hangs this time.")
REPRIEVED_FOR_NOW = Line("The rope is put away. | {seat} | lives.")
ANOTHER_ROUND = Line("The day is not over. | Another round of talk and voting has been ordered.")
TOO_FEW = Line("Too few are alive for a vote.")
LAST_CHANCE = Line(
    "Press {yes} when you are ready for the night.",
    phones="Tap Ready when you are ready for the night.",
    moderated="",
)
NO_VOTE_TODAY = Line("The day ends with no vote.")

# What our roles announce, by its text.
ANNOUNCEMENTS: Final = {
    text: Line(text.replace("{who}", "| {seats}")) for role in SHIPPED.values() for text in role.announcements
}


def votes_against(seat: Seat, n: int) -> Line:
    return (VOTES_AGAINST if n > 1 else VOTE_AGAINST)(seat=seat, n=n)
