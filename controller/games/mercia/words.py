"""What the table says in Wolves of Mercia."""

from controller.wording.line import Line

TITLE = "Wolves of Mercia"
GAME_NAME = Line("Wolves of Mercia, with the table as referee.")
DECK_NAME = Line("The cards for Wolves of Mercia.")
OPTIONS: dict[str, dict[str | float, Line]] = {
    "phantoms": {True: Line("The dead return as Phantoms."), False: Line("There are no Phantoms.")},
    "true_love": {True: Line("True Love: both Lovers are dealt."), False: Line("True Love is off.")},
    "night": {
        "called": Line("Nights are called as printed, one count at a time, with eyes closed."),
        "together": Line("Nights are played together, with eyes open. | That is our own variant."),
    },
    "pace": {"printed": Line("The pace is the usual one.")},
}

# The briefing.
TEACH_CARDS = Line(
    "Each of you has a Villager, which everyone can see, and a Secret, which is yours alone. |"
    "Your Secret tells you how to win. | Meet its goal, and the game ends at once."
)
TEACH_SECRECY = Line(
    "Say what you like about your Secret, true or false. | But never show it, or your screen."
)
TEACH_DAY = Line(
    "There are five days, and five nights. |"
    "By day I call you in turn, to use your Villager, to douse the fire, or to pass. |"
    "Talk as much as you like."
)
TEACH_CALLED = Line(
    "By night all eyes close, and I count from one to twelve. |"
    "On your Secret's count, open your eyes, and act on your screen. |"
    "Those who are awake together may make signs, but no sound."
)
TEACH_TOGETHER = Line(
    "Our nights are a variant of our own. Eyes stay open, and nobody speaks or makes signs. |"
    "There are three short rounds, and in each, everyone picks on their own screen. |"
    "In the round that holds your Secret's count, you may use it. |"
    "In the others you only play a hunch, so that nobody can tell who acts."
)
TEACH_TRACKS = Line(
    "Watch the three tracks. | At five fire, the Arsonist wins. At three steps, the Fugitive does. |"
    "With three Rituals, the Cultists win. | If five nights pass and nobody else has won, the Werewolf does."
)
TEACH_DEAD = Line("The dead take no further part. | They do not talk, and keep their Secret hidden.")
TEACH_PHANTOMS = Line(
    "The dead take no part, and do not talk, unless they return as Phantoms. |"
    "A Phantom may talk, and has a new goal."
)
TEACH_LOOKING = Line(
    "At any time by day, hold No to see your Secret, or press Right to look up any card.",
    phones="At any time by day, hold your card to see your Secret. | You can look up every other card, too.",
)
OWN_TEXTS = Line(
    "We play by the card texts on your screens. | Most are stand-ins, and may differ from those in the box.",
    brief="",
)
SECRETS_AWAY = Line(
    "I do all the trading, so put your Secrets back in the box.", brief="Put your Secrets away."
)

# Dawn and dusk.
FIRST_DAY = Line("[dawn] | The first day dawns over Mercia.")
DAWN = Line("[dawn] | Everyone, open your eyes. | It is day {round}.")
LAST_DAWN = Line("[dawn] | Everyone, open your eyes. | The fifth and last day dawns.")
DAWN_AWAKE = Line("[dawn] | The night is over. | It is day {round}.")
LAST_DAWN_AWAKE = Line("[dawn] | The night is over. | The fifth and last day dawns.")
NOBODY_DIED = Line("Nobody died in the night.")
CHECK_SECRET = Line(
    "Hold No to check your Secret. It may have been traded.",
    brief="Check your Secrets.",
    phones=Line("Hold your card to check your Secret. It may have been traded.", brief="Check your Secrets."),
)
_READ_COUNT = "Hold No to read your count, then press Yes."
_READ_COUNT_PHONES = "Hold your card to read your count, then tap Ready."
DUSK = Line(
    "[dusk] | Dusk falls. | Hold No to read when you wake tonight, and what you may do. | Then press Yes.",
    brief="[dusk] | Dusk falls. |" + _READ_COUNT,
    phones=Line(
        "[dusk] | Dusk falls. | Hold your card to read when you wake tonight, and what you may do. |"
        "Then tap Ready.",
        brief="[dusk] | Dusk falls. |" + _READ_COUNT_PHONES,
    ),
)
NIGHT_GOES_ON = Line(
    "The night goes on from count {count}. |" + _READ_COUNT,
    phones="The night goes on from count {count}. |" + _READ_COUNT_PHONES,
)
LAST_DUSK = Line(
    "[dusk] | The last night is coming. |" + _READ_COUNT,
    phones="[dusk] | The last night is coming. |" + _READ_COUNT_PHONES,
)
# Left and Right choose nothing, so they are safe to tap even as one's own count begins.
NIGHTFALL = Line(
    "Everyone, close your eyes. | Keep tapping Left and Right, so that nobody can hear who acts. |"
    "Open your eyes only on your own count, and close them when I tell you.",
    brief="Everyone, close your eyes, and keep tapping Left and Right.",
    phones=Line(
        "Everyone, close your eyes. | Keep tapping your phone, so that nobody can tell who acts. |"
        "Open your eyes only on your own count, and close them when I tell you.",
        brief="Everyone, close your eyes, and keep tapping your phone.",
    ),
)
PHANTOMS_WAKE = Line("Phantoms of nightfall, open your eyes.")
COUNT = Line("Count {count}.")
COUNT_CLOSES = Line("Close your eyes.")
NIGHT_TOGETHER = Line("[dusk] | Night falls. Eyes on your own screen.")
LAST_NIGHT_TOGETHER = Line("[dusk] | The last night. Eyes on your own screen.")
STILL_NIGHT = Line("It is still night. Eyes on your own screen.")
ROUNDS = {
    1: Line("Counts one to six."),
    2: Line("Counts seven to nine."),
    3: Line("Counts ten to twelve."),
}

# Turns.
_YOUR_TURN = "{seat}, | {villager}. | Your turn."
TURNS = {
    "day": Line(
        "{seat}, | {villager}. | It is your turn. Move with Left and Right, and press Yes to choose.",
        brief=_YOUR_TURN,
        phones=Line("{seat}, | {villager}. | It is your turn. Choose on your phone.", brief=_YOUR_TURN),
    ),
    "granted": Line("{seat}, | you may act at once. Choose on your screen."),
    "response": Line("{seat}, | you may turn that on someone else. Choose on your screen."),
    "phantom": Line("{seat}, | you may return as a Phantom. Choose on your screen."),
}
STILL_WAITING = Line(
    "We are waiting for | {seat}. | Choose on your screen. | Or the host can press Next, to pass for them.",
    no_keys="We are waiting for | {seat}. | Choose on your screen. | Or the host can pass for them.",
)
PASSED = {
    "day": Line("{seat} | takes no action."),
    "granted": Line("{seat} | takes no action."),
    "response": Line("{seat} | lets it be."),
    "phantom": Line("{seat} | rests in peace."),
}
# Every phone captions a line, so one that is meant for some players names them.
READ_RESULT = Line(
    "{seat}, | hold No to read what you learned.", phones="{seat}, | hold your card to read what you learned."
)
READ_NEW_SECRET = Line(
    "{seat}, | hold No to read your new Secret.", phones="{seat}, | hold your card to read your new Secret."
)
BOTH_CHECK = Line(
    "{seats} | must hold No to check their Secrets.",
    phones="{seats} | must hold their cards to check their Secrets.",
)
ACTIONS = {
    "douse": Line("Water goes on the fire."),
    "bishop": Line("The Bishop blesses | {seat}."),
    "priest": Line("The Priest absolves | {seat}."),
    "curfew": Line("The Noble orders a Curfew."),
    "arrest": Line("The Noble arrests | {seat}."),
    "conscript": Line("The Noble conscripts | {seat}."),
    "clear-edicts": Line("The Noble clears the Edicts, to use them again."),
    "knight": Line("The Knight stands guard over | {seat}."),
    "inquisitor": Line("The Inquisitor questions | {seat}."),
    "jailer": Line("The Jailer locks up | {seat}. | They cannot act tonight."),
    "artist": Line("The Artist paints | {seat}."),
    "scholar": Line("The Scholar studies | {seat}."),
    "merchant": Line("The Merchant has a gift for | {seat}."),
    "jester": Line("The Jester readies a trick."),
    "dissident": Line("The Dissident denounces | {seat}."),
    "widow": Line("The Widow's two Secrets change places."),
    "lunatic": Line("The Lunatic shuffles Secrets with | {seat}."),
    "beggar": Line("The Beggar holds out a hand to | {seat}."),
    "barkeep": Line("The Barkeep pours a drink for | {seat}."),
    "courtesan": Line("The Courtesan will be watching, on one count tonight."),
    "silver-dagger": Line("The Silver Dagger is drawn on | {seat}."),
    "bucket": Line("The Bucket drowns the fire."),
}
# Said once the action has had its effect, since the Shield or the Jester may stop it.
AFTER_ACTIONS = {
    "inquisitor": READ_RESULT,
    "barkeep": READ_RESULT,
    "widow": READ_NEW_SECRET,
    "lunatic": BOTH_CHECK,
}
BORROWS = Line("The Medium calls up the ghost of | {seat}.")
USES = Line("{seat} | uses | {card}.")
USES_ON = Line("{seat} | uses | {card}. | The target is | {other}.")
UNDER_ARREST = Line("{seat} | is under arrest, and cannot act.")
BARRED = Line("{seat} | cannot act, for they hold | {thing}.")
TURNED = Line("The Jester turns it on | {seat}.")
ABSORBED = Line("But the Shield stops it.")
FIZZLED = Line("It comes to nothing.")
CARD_FAILED = Line(
    "[oops] | A card's code has failed, so its effect is dropped. |"
    "We play on. Check your card pack afterwards."
)
GETS = Line("{seat} | gets {thing}.")
LOSES = Line("{seat} | loses {thing}.")
HANDED = Line("{other} | gets {thing}. | It comes from | {seat}.")
CURSE_MEANS = Line("If the Werewolf kills, it must take someone who is cursed.", brief="")
TRACK_AT = Line("{track} | stands at {few}.")
TRACKS_EMPTY = Line("All three tracks are empty.")
TRACK_RISES = {
    "fire": Line("The fire spreads. | It stands at {few}."),
    "ritual": Line("The chanting grows. | The Ritual stands at {few}."),
    "fugitive": Line("There are footprints on the road. | The Fugitive stands at {few}."),
}
FIRE_FALLS = Line("The fire is down to {few}.")
RITUAL_EMPTIED = Line("The Ritual track is empty again.")
FIRE_OUT = Line("The fire is out.")
RITUAL_PLAYED = Line("[knell] | The Cultists have completed a Ritual: | {ritual}.")
CURFEW = Line("Tonight there is no count {count}.")
USED_UP = Line("That action is used up.")
PHANTOM_TAKEN = Line("{seat} | returns as a Phantom.")
REVEALED = Line("{seat} | is revealed as | {card}.")
FOUND_DEAD = Line("[knell] | {seat}, | {villager}, | has died in the night.")
DEATHS = (
    FOUND_DEAD,
    Line("[knell] | {seat}, | {villager}, | did not live to see the dawn."),
    Line("[knell] | {seat}, | {villager}, | is found dead by the well."),
    Line("[knell] | {seat}, | {villager}, | lies dead behind a broken door."),
    Line("[knell] | {seat}, | {villager}, | is dead, and the hearth is cold."),
)
KILLED = Line("[knell] | {seat}, | {villager}, | is dead.")
LEFT = Line("{seat} has left the village.")
DEFEND = Line(
    "{seat}, | the village will vote on your life. Speak in your defence. |Press Yes when you have finished.",
    phones="{seat}, | the village will vote on your life. Speak in your defence. |"
    "Tap Done when you have finished.",
)
VOTE = Line("Everyone alive votes now. | Yes to kill | {seat}. | No to spare them.")

UNDO_TURN = Line("Take back the turn of | {seat}.")
UNDO_RESPONSE = Line("Take back the response of | {seat}.")
UNDO_PHANTOM = Line("Take back the choice of a Phantom by | {seat}.")

# The ending. Each reason is for the card as we ship it.
WHY = {
    "arsonist": Line("The fire has reached five, and the village burns."),
    "fugitive": Line("The Fugitive has taken a third step, and is gone."),
    "cultist": Line("The third Ritual is complete."),
    "slayer": Line("The Slayer has found the Werewolf, and killed it."),
    "assassin": Line("The Assassin's marks are dead: | {seats}."),
    "werewolf": Line("Five nights have passed, the Werewolf lives, and nobody else has won."),
    "lover": Line("Five nights have passed, and love has outlived them."),
}
WHY["lonely-heart"] = WHY["lover"]
GOAL_MET = Line("A card from your pack has met its goal.")
WEREWOLF_YIELDS = Line("The Werewolf lives, but wins only if nobody else does.")
WINS = Line("{seat} | wins, as | {card}.")
RIDES = Line("{seat} | shares the win, as | {card}.")
WHY_RIDES = {
    "hierophant": Line("The Hierophant wins when the Cultists do."),
    "blackmailer": Line("A winner holds the Blackmail token."),
    "martyr": Line("The Martyr died for a winner."),
    "lover": Line("A Lover who is left alone wins with the Lonely Heart."),
    "phantom-of-heresy": Line("That Phantom wins when the Cultists do."),
    "phantom-of-ashes": Line("That Phantom wins when the Arsonist does."),
    "phantom-of-hunger": Line("That Phantom wins when the Werewolf does."),
    "phantom-of-mercy": Line("That Phantom last chose a winner."),
}
NOBODY_WINS = Line("Five nights have passed, and no living player holds the Werewolf. | Nobody has won.")
NOBODY_LEFT = Line("Nobody is left alive, and nobody has won.")
EVERY_SECRET = Line("These were your Secrets.")
HELD = Line("{seat}, | {card}.")


def dawn(day: int, eyes_open: bool = False) -> Line:
    if day == 1:
        return FIRST_DAY()
    if day == 5:
        return LAST_DAWN_AWAKE() if eyes_open else LAST_DAWN()
    return (DAWN_AWAKE if eyes_open else DAWN)(round=day)


def dusk(night: int) -> Line:
    return LAST_DUSK() if night == 5 else DUSK()


def track(name: str, value: int, before: int) -> Line:
    if value > before:
        return TRACK_RISES[name](few=value)
    if name == "fire":
        return FIRE_FALLS(few=value) if value else FIRE_OUT()
    return RITUAL_EMPTIED() if (name, value) == ("ritual", 0) else TRACK_AT(track=name, few=value)
