"""What the table says in Wolves of Mercia."""

from controller.wording.line import Line, Words

TITLE = "Wolves of Mercia"
GAME_NAME = Words("Wolves of Mercia, with the table as referee.")
DECK_NAME = Words("The cards for Wolves of Mercia.")
OPTIONS: dict[str, dict[str | float, Words]] = {
    "phantoms": {True: Words("The dead return as Phantoms."), False: Words("There are no Phantoms.")},
    "true_love": {True: Words("True Love: both Lovers are dealt."), False: Words("True Love is off.")},
    "night": {
        "called": Words("Nights are called as printed, one count at a time, with eyes closed."),
        "together": Words("Nights are played together, with eyes open. | That is our own variant."),
    },
    "pace": {"printed": Words("The pace is the usual one.")},
}

# The briefing.
TEACH_CARDS = Words(
    "Each of you has a Villager, which everyone can see, and a Secret, which is yours alone. |"
    "Your Secret tells you how to win. | Meet its goal, and the game ends at once."
)
TEACH_SECRECY = Words(
    "Say what you like about your Secret, true or false. | But never show it, or your screen."
)
TEACH_DAY = Words(
    "There are five days, and five nights. |"
    "By day I call you in turn, to use your Villager, to douse the fire, or to pass. |"
    "Talk as much as you like."
)
TEACH_CALLED = Words(
    "By night all eyes close, and I count from one to twelve. |"
    "On your Secret's count, open your eyes, and act on your screen. |"
    "Those who are awake together may make signs, but no sound."
)
TEACH_TOGETHER = Words(
    "Our nights are a variant of our own. Eyes stay open, and nobody speaks or makes signs. |"
    "There are three short rounds, and in each, everyone picks on their own screen. |"
    "In the round that holds your Secret's count, you may use it. |"
    "In the others you only play a hunch, so that nobody can tell who acts."
)
TEACH_TRACKS = Words(
    "Watch the three tracks. | At five fire, the Arsonist wins. At three steps, the Fugitive does. |"
    "With three Rituals, the Cultists win. | If five nights pass and nobody else has won, the Werewolf does."
)
TEACH_DEAD = Words("The dead take no further part. | They do not talk, and keep their Secret hidden.")
TEACH_PHANTOMS = Words(
    "The dead take no part, and do not talk, unless they return as Phantoms. |"
    "A Phantom may talk, and has a new goal."
)
TEACH_LOOKING = Words(
    "At any time by day, hold No to see your Secret, or press Right to look up any card.",
    phones="At any time by day, hold your card to see your Secret. | You can look up every other card, too.",
)
OWN_TEXTS = Words(
    "We play by the card texts on your screens. | Most are stand-ins, and may differ from those in the box.",
    brief="",
)
SECRETS_AWAY = Words(
    "I do all the trading, so put your Secrets back in the box.", brief="Put your Secrets away."
)

# Dawn and dusk.
FIRST_DAY = Words("[dawn] | The first day dawns over Mercia.")
DAWN = Words("[dawn] | Everyone, open your eyes. | It is day {round}.")
LAST_DAWN = Words("[dawn] | Everyone, open your eyes. | The fifth and last day dawns.")
DAWN_AWAKE = Words("[dawn] | The night is over. | It is day {round}.")
LAST_DAWN_AWAKE = Words("[dawn] | The night is over. | The fifth and last day dawns.")
NOBODY_DIED = Words("Nobody died in the night.")
CHECK_SECRET = Words(
    "Hold No to check your Secret. It may have been traded.",
    brief="Check your Secrets.",
    phones=Words(
        "Hold your card to check your Secret. It may have been traded.", brief="Check your Secrets."
    ),
)
_READ_COUNT = "Hold No to read your count, then press Yes."
_READ_COUNT_PHONES = "Hold your card to read your count, then tap Ready."
DUSK = Words(
    "[dusk] | Dusk falls. | Hold No to read when you wake tonight, and what you may do. | Then press Yes.",
    brief="[dusk] | Dusk falls. |" + _READ_COUNT,
    phones=Words(
        "[dusk] | Dusk falls. | Hold your card to read when you wake tonight, and what you may do. |"
        "Then tap Ready.",
        brief="[dusk] | Dusk falls. |" + _READ_COUNT_PHONES,
    ),
)
NIGHT_GOES_ON = Words(
    "The night goes on from count {count}. |" + _READ_COUNT,
    phones="The night goes on from count {count}. |" + _READ_COUNT_PHONES,
)
LAST_DUSK = Words(
    "[dusk] | The last night is coming. |" + _READ_COUNT,
    phones="[dusk] | The last night is coming. |" + _READ_COUNT_PHONES,
)
# Left and Right choose nothing, so they are safe to tap even as one's own count begins.
NIGHTFALL = Words(
    "Everyone, close your eyes. | Keep tapping Left and Right, so that nobody can hear who acts. |"
    "Open your eyes only on your own count, and close them when I tell you.",
    brief="Everyone, close your eyes, and keep tapping Left and Right.",
    phones=Words(
        "Everyone, close your eyes. | Keep tapping your phone, so that nobody can tell who acts. |"
        "Open your eyes only on your own count, and close them when I tell you.",
        brief="Everyone, close your eyes, and keep tapping your phone.",
    ),
)
PHANTOMS_WAKE = Words("Phantoms of nightfall, open your eyes.")
COUNT = Words("Count {count}.")
COUNT_CLOSES = Words("Close your eyes.")
NIGHT_TOGETHER = Words("[dusk] | Night falls. Eyes on your own screen.")
LAST_NIGHT_TOGETHER = Words("[dusk] | The last night. Eyes on your own screen.")
STILL_NIGHT = Words("It is still night. Eyes on your own screen.")
ROUNDS = {
    1: Words("Counts one to six."),
    2: Words("Counts seven to nine."),
    3: Words("Counts ten to twelve."),
}

# Turns.
_YOUR_TURN = "{seat}, | {villager}. | Your turn."
TURNS = {
    "day": Words(
        "{seat}, | {villager}. | It is your turn. Move with Left and Right, and press Yes to choose.",
        brief=_YOUR_TURN,
        phones=Words("{seat}, | {villager}. | It is your turn. Choose on your phone.", brief=_YOUR_TURN),
    ),
    "granted": Words("{seat}, | you may act at once. Choose on your screen."),
    "response": Words("{seat}, | you may turn that on someone else. Choose on your screen."),
    "phantom": Words("{seat}, | you may return as a Phantom. Choose on your screen."),
}
STILL_WAITING = Words(
    "We are waiting for | {seat}. | Choose on your screen. | Or the host can press Next, to pass for them.",
    no_keys="We are waiting for | {seat}. | Choose on your screen. | Or the host can pass for them.",
)
PASSED = {
    "day": Words("{seat} | takes no action."),
    "granted": Words("{seat} | takes no action."),
    "response": Words("{seat} | lets it be."),
    "phantom": Words("{seat} | rests in peace."),
}
# Every phone captions a line, so one that is meant for some players names them.
READ_RESULT = Words(
    "{seat}, | hold No to read what you learned.", phones="{seat}, | hold your card to read what you learned."
)
READ_NEW_SECRET = Words(
    "{seat}, | hold No to read your new Secret.", phones="{seat}, | hold your card to read your new Secret."
)
BOTH_CHECK = Words(
    "{seats} | must hold No to check their Secrets.",
    phones="{seats} | must hold their cards to check their Secrets.",
)
ACTIONS = {
    "douse": Words("Water goes on the fire."),
    "bishop": Words("The Bishop blesses | {seat}."),
    "priest": Words("The Priest absolves | {seat}."),
    "curfew": Words("The Noble orders a Curfew."),
    "arrest": Words("The Noble arrests | {seat}."),
    "conscript": Words("The Noble conscripts | {seat}."),
    "clear-edicts": Words("The Noble clears the Edicts, to use them again."),
    "knight": Words("The Knight stands guard over | {seat}."),
    "inquisitor": Words("The Inquisitor questions | {seat}."),
    "jailer": Words("The Jailer locks up | {seat}. | They cannot act tonight."),
    "artist": Words("The Artist paints | {seat}."),
    "scholar": Words("The Scholar studies | {seat}."),
    "merchant": Words("The Merchant has a gift for | {seat}."),
    "jester": Words("The Jester readies a trick."),
    "dissident": Words("The Dissident denounces | {seat}."),
    "widow": Words("The Widow's two Secrets change places."),
    "lunatic": Words("The Lunatic shuffles Secrets with | {seat}."),
    "beggar": Words("The Beggar holds out a hand to | {seat}."),
    "barkeep": Words("The Barkeep pours a drink for | {seat}."),
    "courtesan": Words("The Courtesan will be watching, on one count tonight."),
    "silver-dagger": Words("The Silver Dagger is drawn on | {seat}."),
    "bucket": Words("The Bucket drowns the fire."),
}
# Said once the action has had its effect, since the Shield or the Jester may stop it.
AFTER_ACTIONS = {
    "inquisitor": READ_RESULT,
    "barkeep": READ_RESULT,
    "widow": READ_NEW_SECRET,
    "lunatic": BOTH_CHECK,
}
BORROWS = Words("The Medium calls up the ghost of | {seat}.")
USES = Words("{seat} | uses | {card}.")
USES_ON = Words("{seat} | uses | {card}. | The target is | {other}.")
UNDER_ARREST = Words("{seat} | is under arrest, and cannot act.")
BARRED = Words("{seat} | cannot act, for they hold | {thing}.")
TURNED = Words("The Jester turns it on | {seat}.")
ABSORBED = Words("But the Shield stops it.")
FIZZLED = Words("It comes to nothing.")
CARD_FAILED = Words(
    "[oops] | A card's code has failed, so its effect is dropped. |"
    "We play on. Check your card pack afterwards."
)
GETS = Words("{seat} | gets {thing}.")
LOSES = Words("{seat} | loses {thing}.")
HANDED = Words("{other} | gets {thing}. | It comes from | {seat}.")
CURSE_MEANS = Words("If the Werewolf kills, it must take someone who is cursed.", brief="")
TRACK_AT = Words("{track} | stands at {few}.")
TRACKS_EMPTY = Words("All three tracks are empty.")
TRACK_RISES = {
    "fire": Words("The fire spreads. | It stands at {few}."),
    "ritual": Words("The chanting grows. | The Ritual stands at {few}."),
    "fugitive": Words("There are footprints on the road. | The Fugitive stands at {few}."),
}
FIRE_FALLS = Words("The fire is down to {few}.")
RITUAL_EMPTIED = Words("The Ritual track is empty again.")
FIRE_OUT = Words("The fire is out.")
RITUAL_PLAYED = Words("[knell] | The Cultists have completed a Ritual: | {ritual}.")
CURFEW = Words("Tonight there is no count {count}.")
USED_UP = Words("That action is used up.")
PHANTOM_TAKEN = Words("{seat} | returns as a Phantom.")
REVEALED = Words("{seat} | is revealed as | {card}.")
FOUND_DEAD = Words("[knell] | {seat}, | {villager}, | has died in the night.")
DEATHS = (
    FOUND_DEAD,
    Words("[knell] | {seat}, | {villager}, | did not live to see the dawn."),
    Words("[knell] | {seat}, | {villager}, | is found dead by the well."),
    Words("[knell] | {seat}, | {villager}, | lies dead behind a broken door."),
    Words("[knell] | {seat}, | {villager}, | is dead, and the hearth is cold."),
)
KILLED = Words("[knell] | {seat}, | {villager}, | is dead.")
LEFT = Words("{seat} has left the village.")
DEFEND = Words(
    "{seat}, | the village will vote on your life. Speak in your defence. |Press Yes when you have finished.",
    phones="{seat}, | the village will vote on your life. Speak in your defence. |"
    "Tap Done when you have finished.",
)
VOTE = Words("Everyone alive votes now. | Yes to kill | {seat}. | No to spare them.")

UNDO_TURN = Words("Take back the turn of | {seat}.")
UNDO_RESPONSE = Words("Take back the response of | {seat}.")
UNDO_PHANTOM = Words("Take back the choice of a Phantom by | {seat}.")

# The ending. Each reason is for the card as we ship it.
WHY = {
    "arsonist": Words("The fire has reached five, and the village burns."),
    "fugitive": Words("The Fugitive has taken a third step, and is gone."),
    "cultist": Words("The third Ritual is complete."),
    "slayer": Words("The Slayer has found the Werewolf, and killed it."),
    "assassin": Words("The Assassin's marks are dead: | {seats}."),
    "werewolf": Words("Five nights have passed, the Werewolf lives, and nobody else has won."),
    "lover": Words("Five nights have passed, and love has outlived them."),
}
WHY["lonely-heart"] = WHY["lover"]
GOAL_MET = Words("A card from your pack has met its goal.")
WEREWOLF_YIELDS = Words("The Werewolf lives, but wins only if nobody else does.")
WINS = Words("{seat} | wins, as | {card}.")
RIDES = Words("{seat} | shares the win, as | {card}.")
WHY_RIDES = {
    "hierophant": Words("The Hierophant wins when the Cultists do."),
    "blackmailer": Words("A winner holds the Blackmail token."),
    "martyr": Words("The Martyr died for a winner."),
    "lover": Words("A Lover who is left alone wins with the Lonely Heart."),
    "phantom-of-heresy": Words("That Phantom wins when the Cultists do."),
    "phantom-of-ashes": Words("That Phantom wins when the Arsonist does."),
    "phantom-of-hunger": Words("That Phantom wins when the Werewolf does."),
    "phantom-of-mercy": Words("That Phantom last chose a winner."),
}
NOBODY_WINS = Words("Five nights have passed, and no living player holds the Werewolf. | Nobody has won.")
NOBODY_LEFT = Words("Nobody is left alive, and nobody has won.")
EVERY_SECRET = Words("These were your Secrets.")
HELD = Words("{seat}, | {card}.")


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
