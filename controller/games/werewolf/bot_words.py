"""What the bots say by day. The table speaks for them, and the log has the same words under their names."""

from controller.wording.line import Line
from engine.messages import Message
from engine.werewolf.bots.remarks import Reason, Remark

SAYS = Line("{seat} | says:")
ANSWERS = Line("{seat} | answers | {other}:")
QUESTION = Message("Whom do you suspect, {seat}?")
ASK_HINT = Line(
    "You can ask a bot whom it suspects in the same way.",
    brief="",
    phones=Line("You can also ask a bot whom it suspects.", brief=""),
    moderated=Line("You can also ask a bot whom it suspects.", brief=""),
)
# In the spoken menu, for a seat with no screen.
I_ASK_A_BOT = Line("I ask a bot whom it suspects.")
WHICH_BOT = Line("Which bot do you ask?")

NO_CASE = Line("I have no case against anybody yet.")
NO_PROOF = Line("I have no proof. Call it a hunch.")
_REMARKS = {
    Reason.SHOWED_A_WOLF: Line("I suspect {seat} | for having shown a wolf's card."),
    Reason.I_NAMED_THEM: Line("I stand by my claim: | {seat} | is a wolf."),
    Reason.CALLED_ME_A_WOLF: Line("I suspect {seat} | for calling me a wolf."),
    Reason.CLAIMED_MY_CARD: Line("I suspect {seat} | for claiming the card that I say is mine."),
    Reason.CLAIMED_A_SHOWN_CARD: Line(
        "I suspect {seat} | for claiming the card that was shown by | {other}."
    ),
    Reason.CALLED_AN_INNOCENT_A_WOLF: Line(
        "I suspect {seat} | for crying wolf at | {other}, | who was innocent."
    ),
    Reason.VOUCHED_FOR_A_WOLF: Line("I suspect {seat} | for clearing | {other}, | who was a wolf."),
    Reason.WAS_CALLED_A_WOLF: Line("I suspect {seat} | because | {other} | has called them a wolf."),
    Reason.CLAIMED_THE_SAME_CARD: Line("I suspect {seat} | for claiming the same card as | {other}."),
    Reason.SPARED_A_WOLF: Line("I suspect {seat} | for voting to spare | {other}, | who was a wolf."),
    Reason.POINTED_AWAY_FROM_A_WOLF: Line(
        "I suspect {seat} | for pointing away from | {other}, | who was a wolf."
    ),
    Reason.ACCUSED_AN_INNOCENT: Line("I suspect {seat} | for accusing | {other}, | who was innocent."),
    Reason.WAS_ACCUSED_BY_A_VICTIM: Line(
        "I suspect {seat} | because | {other} | accused them, and died that night."
    ),
    Reason.WAS_POINTED_AT_BY_A_VICTIM: Line(
        "I suspect {seat} | because | {other} | pointed at them, and died that night."
    ),
    Reason.VOTED_AGAINST_AN_INNOCENT: Line(
        "I suspect {seat} | for voting to hang | {other}, | who was innocent."
    ),
    Reason.POINTED_AT_AN_INNOCENT: Line("I suspect {seat} | for pointing at | {other}, | who was innocent."),
    Reason.ACCUSED_ME: Line("I suspect {seat} | for accusing me."),
    Reason.POINTED_AT_ME: Line("I suspect {seat} | for pointing at me."),
    Reason.VOTED_AGAINST_ME: Line("I suspect {seat} | for voting to hang me."),
    Reason.GUESS: Line("It is only a guess, but I wonder about | {seat}."),
    Reason.I_ACCUSED_A_WOLF: Line("Remember that I accused | {other}, | who was a wolf."),
    Reason.I_VOTED_AGAINST_A_WOLF: Line("Remember that I voted to hang | {other}, | who was a wolf."),
    Reason.I_POINTED_AT_A_WOLF: Line("Remember that I pointed at | {other}, | who was a wolf."),
    Reason.I_SPARED_AN_INNOCENT: Line("Remember that I voted to spare | {other}, | who was innocent."),
    Reason.NO_MERIT: Line("Think again, and watch who votes for this."),
}


def worded(remark: Remark) -> Line:
    line, seats = _REMARKS[remark.reason], {"seat": remark.seat, "other": remark.other}
    return line(**{name: seat for name, seat in seats.items() if f"{{{name}}}" in line.english})
