"""The words on a screen in Wolves of Mercia."""

from engine.messages import Message

TURNS = {
    "day": "{who} is taking their turn.",
    "granted": "{who} is conscripted, and may act.",
    "response": "{who} may respond.",
    "phantom": "{who} may take a Phantom.",
}
DAWN = Message("Dawn. Hold No to check your Secret.", phones="Dawn. Hold your card to check your Secret.")
DUSK = Message(
    "Hold No to read when you wake tonight. Then press Yes.",
    phones="Hold your card to read when you wake tonight. Then tap Ready.",
)
DUSK_STATUS = "Dusk. Night falls when everybody is ready."
DEFENDING = "{who} is speaking in their defence."
DEFEND = Message("Speak in your defence. Then press Yes.", phones="Speak in your defence. Then tap Done.")
DEFENCE = "Your defence"
DONE = Message("done", phones="Done")
VOTE = "Shall {who} die?"
VILLAGER_TITLE = "{card}, Villager {number}"
HELD_BY = "{who} has this card."

YOUR_SECRET = "Secret"
YOUR_PHANTOM = "Phantom"
YOUR_VILLAGER = "Villager"
BY_DAY = "{card}, by day"
BY_NIGHT = "{card}, by night"
LAST_NIGHT = "Last night"
TONIGHT = "Tonight so far"
YOU_ARE_DEAD = "You are dead"
DEAD_TEXT = "Take no part, and give no hint. Your Secret stays hidden until the end."
YOU_HAVE_LEFT = "This player has left"
SOURCES = {
    "printed": "As printed in the rulebook.",
    "partial": "Partly the rulebook's, and partly our own.",
    "stand-in": "A stand-in: our own effect.",
}
OUR_NAME = "The name is ours too."
NAMED_BY_US = "Its name is our own."
INACTIVE = "Inactive: {card}"
YOU_SAW = "What you have seen"
WAKES_ON = "Count {count}. "
NOTHING_TO_DO = "You have no action tonight."
STAY_ASLEEP = {"jailed": "You are in jail.", "curfew": "The Curfew skips your count."}

# A pack may give any of these another effect, so what a deed does is left to the lines that follow it.
DEEDS = {
    "douse": "douses the fire",
    "stab": "stabs {}",
    "curfew": "calls a Curfew on count {}",
    "arrest": "orders the arrest of {}",
    "conscript": "conscripts {}",
    "clear-edicts": "clears the Edicts",
    "bishop": "blesses {}",
    "priest": "prays over {}",
    "knight": "stands guard over {}",
    "inquisitor": "questions {}",
    "jailer": "comes for {}",
    "artist": "courts {} as a patron",
    "scholar": "studies {}",
    "merchant": "does business with {}",
    "jester": "readies a trick",
    "dissident": "denounces {}",
    "widow": "reaches for the inactive Secret",
    "lunatic": "seizes {}",
    "beggar": "begs from {}",
    "barkeep": "pours a drink for {}",
    "courtesan": "chooses to watch count {}",
    "sweetheart": "takes {} for a sweetheart",
    "protect": "watches over {}",
    "hierophant": "examines {}",
    "cultist": "works at the Ritual",
    "fugitive": "runs",
    "arsonist": "sets a fire, and soaks the house of {}",
    "blackmailer": "pries into the affairs of {}",
    "slayer": "strikes at {}",
    "werewolf": "hunts {}",
    "assassin": "marks {}",
    "martyr": "offers to die for {}",
    "grave-robber": "opens the grave of {}",
    "sinner": "tempts {}",
}
LOG_CURFEW = "orders a Curfew"
LOG_FIZZLED = "It comes to nothing."
LOG_WATCHES = "will watch a count tonight"
LOG_USES = "uses the {card}"
LOG_USES_ON = "uses the {card} on {other}"
LOG_BORROWS = "speaks for the dead {other}, and {doing}"
LOG_PASSED = {
    "day": "{who} passes.",
    "granted": "{who} passes.",
    "response": "{who} lets it be.",
    "phantom": "{who} takes no Phantom.",
}
LOG_ARRESTED = "{who} is under arrest, and has no turn."
LOG_BARRED = "{who} holds the {card}, and has no turn."
LOG_TURNED = "{who} turns it on {other}."
LOG_ABSORBED = "The Shield of {who} stops it."
LOG_GETS = "{who} gets {thing}."
LOG_TAKES = "{who} gets {thing} from {other}."
LOG_LOSES = "{who} loses {thing}."
LOG_TRACK = "The {name} track goes from {before} to {now}."
LOG_RITUAL = "Ritual {number} is played: {card}."
LOG_PHANTOM = "{who} returns as a Phantom."
LOG_REVEALED = "{who} is revealed as {card}."
LOG_FAILED = "A card's code failed, and its effect was dropped."
LOG_FOUND_DEAD = "{who} died in the night."
LOG_WON = '{who} wins as {card}, whose goal is: "{goal}"'

WHO_HOLDS_WHAT = "Who holds what"
TRACKS = "The tracks"
TOKENS = "Tokens"
CURFEW = "Curfew on count {count}"
COUNTER = "Counter on {card}"
PHANTOM = "Phantom"
STRUCK_DOWN = "struck down"
TRACK = "{name}: {value} of {length}"

BLURB = "Everybody has a public power and a secret goal. Most card effects are our stand-ins."
OPTIONS = {
    "phantoms": ("Phantoms", "The dead may come back as Phantoms, with a goal of their own."),
    "true_love": ("True Love", "Both Lovers are dealt."),
}
DUSK_TITLE = "Dusk {round}"
YOUR_COUNT = "Your count tonight is {count}."
SEEN = "seen: {card}"
TOKEN = "Token"
TRACK_KIND = "Track"
TRACK_TEXT = "The {name} track. It is full at {length}."
RITUAL = "Ritual {number}"
EDICT = "Edict"
CURFEW_NAME = "Curfew"
CURFEW_TEXT = "Count {count} is left out tonight."
NO_COUNT = "No count {count}"
ITEMS = "Items"
PHANTOMS = "Phantoms"
PILE = "Pile"
PILE_TEXT = "Left in the pile, face down: {left}."


def waking(count: int | None) -> str:
    return "Sleep on" if count is None else f"Wake on {count}" if count else "Wake at nightfall"


def source_of(source: str, our_name: bool = False) -> str:
    return f"{SOURCES[source]} {OUR_NAME}" if our_name else SOURCES[source]


def watches(count: int) -> str:
    return f"Also watch count {count}."


def several(name: str, count: int) -> str:
    return f"{name} ×{count}"


def card_kind(kind: str, number: int | None, wakes: bool) -> str:
    """A card's number is the count that it wakes on, if it is of a kind that wakes."""
    if not number:
        return kind.capitalize()
    return f"{kind.capitalize()}, count {number}" if wakes else f"{kind.capitalize()} {number}"


def labelled(label: str, text: str) -> str:
    return f"{label}: {text}"


def lines(*parts: str) -> str:
    return "\n".join(map(str, filter(None, parts)))
