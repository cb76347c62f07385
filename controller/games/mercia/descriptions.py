"""The words for each event. Speech, the log, the moments, the notes and the recap take them from here."""

from collections.abc import Mapping
from typing import NamedTuple

from controller.games.mercia.card_words import BY_DAY, WITHOUT_ARGUMENT, words_for
from controller.moderating.pages import Who
from controller.recap.tale import Tone
from controller.wording.line import SILENCE, Line
from controller.wording.slots import with_article
from engine.events import Died, Event
from engine.mercia import events as e
from engine.mercia.board import ARRESTED, FIRE, FUGITIVE, RITUAL, SHIELD, TOKENS
from engine.mercia.card_text import fact_of, text_of
from engine.mercia.catalogue import TRACK_NAMES, Catalogue
from engine.messages import NOTHING, Message, sentences


class Description(NamedTuple):
    """The log has the spoken words unless it has its own, and the recap has the log's.

    `card` is the id of whatever card or token it is about. `{name}` is its name, and `{card}`, `{thing}`
    and `{ritual}` are that with its article.
    """

    spoken: Line = SILENCE
    logged: Message | None = None
    retold: Message | None = None
    tone: Tone = Tone.RESULT
    # For the seat that alone is told of it.
    private: Message = NOTHING
    card: str = ""
    values: Mapping[str, object] = {}

    def __call__(self, card: str = "", **values: object) -> "Description":
        return self._replace(card=card, values=values)

    def for_speech(self, cards: Catalogue) -> Line:
        name = cards.name(self.card).english
        return self.spoken(**self.values, card=name, thing=name, ritual=name)

    def for_log(self, cards: Catalogue, who: Who) -> Message:
        return self._on_screen(self._written, cards, who)

    def for_seat(self, cards: Catalogue, who: Who) -> Message:
        return self._on_screen(self.private, cards, who)

    def for_recap(self, name: Message, with_article: Message) -> Message:
        return (self.retold or self._written)(**self.values, name=name, card=with_article, thing=with_article)

    @property
    def _written(self) -> Message:
        return self.spoken if self.logged is None else self.logged

    def _on_screen(self, words: Message, cards: Catalogue, who: Who) -> Message:
        if self.card:
            card = a_card(cards, self.card)
            goal = text_of(cards[self.card], "goal") if self.card in cards else ""
            words = words(name=cards.name(self.card), card=card, thing=card, goal=goal)
        return words(**self.values).naming(lambda seat: sentences(who(seat)))


A_TOKEN = Message("a {name} token")
NUMERALS = {n: Message("I" * n, context="numeral") for n in range(1, 5)}


def a_card(cards: Catalogue, id: str) -> Message:
    """`the Werewolf`, `a Cultist`, `the Shield` or `a Cursed token`."""
    if TOKENS.get(id, 1) > 1:
        return A_TOKEN(name=cards.name(id))
    return with_article(cards.name(id), cards[id].copies if id in cards else 1)


def count_name(count: int) -> Message:
    return Message("Count {count}")(count=count) if count else Message("Nightfall")


# Actions. Each of ours has its words in card_words.py.
USES = Line("{seat} | uses | {card}.")
USES_ON = Line("{seat} | uses | {card}. | The target is | {other}.")
_USES = Message("{seat} uses the {name}.")
_USES_ON = Message("{seat} uses the {name} on {other}.")
BORROWS = Line("The Medium calls up the ghost of | {seat}.")
# The Curfew's count has a line of its own in the log, and the Courtesan's is a secret.
_ORDERS_CURFEW = Message("{seat} orders a Curfew.")
_WILL_WATCH = Message("{seat} will watch a count tonight.")


def borrowed(deed: Message) -> Message:
    """The same deed, done with the action of the dead `who`. It is translated as a sentence of its own."""
    return Message(deed.english.replace("{seat}", "{seat} speaks for the dead {who}, and", 1))


# Listed for the catalogue of messages.
_DAY_DEEDS = (_USES, _USES_ON, _ORDERS_CURFEW, _WILL_WATCH, *(row.deed for row in BY_DAY.values()))
_BORROWED = [borrowed(deed) for deed in _DAY_DEEDS if deed]

# Turns.
_PASSES = Description(Line("{seat} | takes no action."), Message("{seat} passes.", plural="{seat} pass."))
_DOES_NOTHING = Message("{seat} does nothing about it.")
PASSED = {
    "day": _PASSES._replace(tone=Tone.QUIET),
    "granted": _PASSES._replace(retold=_DOES_NOTHING),
    "response": Description(Line("{seat} | lets it be."), retold=_DOES_NOTHING),
    "phantom": Description(
        Line("{seat} | rests in peace."), Message("{seat} takes no Phantom."), tone=Tone.QUIET
    ),
}
UNDER_ARREST = Description(
    Line("{seat} | is under arrest, and cannot act."),
    Message("{seat} is under arrest, and has no turn."),
    tone=Tone.QUIET,
)
BARRED = Description(
    Line("{seat} | cannot act, for they hold | {thing}."),
    Message("{seat} holds the {name}, and has no turn."),
    tone=Tone.QUIET,
)
TURNED = Description(Line("The Jester turns it on | {other}."), Message("{seat} turns it on {other}."))
ABSORBED = Description(
    Line("But the Shield of | {other} | stops it."),
    Message("The Shield of {other} stops it."),
    Message("The {name} held by {other} takes it."),
    private=Message("The Shield stopped you."),
)
FIZZLED = Description(Line("It comes to nothing."), private=Message("Your action came to nothing."))
USED_UP = Description(Line("That action is used up."), NOTHING)
CARD_FAILED = Description(
    Line(
        "[oops] | A card's code has failed, so its effect is dropped. |"
        "We play on. Check your card pack afterwards."
    ),
    Message("A card's code failed, and its effect was dropped."),
    Message("The code of the {name} fails for {seat}, and the rest of its effect is dropped."),
    Tone.QUIET,
)

# The board.
GETS = Description(Line("{seat} | gets {thing}."))
LOSES = Description(Line("{seat} | loses {thing}."), retold=Message("{seat} discards {thing}."))
HANDED = Description(
    Line("{other} | gets {thing}. | It comes from | {seat}."), Message("{other} gets {thing} from {seat}.")
)
TRACK_AT = Line("{track} | stands at {few}.")
TRACK_RISES = {
    FIRE: Line("The fire spreads. | It stands at {few}."),
    RITUAL: Line("The chanting grows. | The Ritual stands at {few}."),
    FUGITIVE: Line("There are footprints on the road. | The Fugitive stands at {few}."),
}
_TRACK_FALLS = {FIRE: Line("The fire is down to {few}.")}
_TRACK_EMPTIED = {FIRE: Line("The fire is out."), RITUAL: Line("The Ritual track is empty again.")}
RITUAL_PLAYED = Description(
    Line("[knell] | The Cultists have completed a Ritual: | {ritual}."),
    Message("Ritual {number} is played: {name}."),
)
COUNT_LEFT_OUT = Message("Count {count} is left out tonight.")
CURFEW = Description(
    Line("Tonight there is no count {count}."),
    COUNT_LEFT_OUT,
    Message("A Curfew is called on count {count}."),
    Tone.DEED,
)

# Deaths. One by day is logged and retold as in any game.
KILLED = Description(Line("[knell] | {seat}, | {villager}, | is dead."), NOTHING)
DIED_IN_THE_NIGHT = Description(
    KILLED.spoken, Message("{seat} died in the night."), Message("{seat} is found dead."), Tone.DEED
)
DEATHS_AT_DAWN = (
    Line("[knell] | {seat}, | {villager}, | has died in the night."),
    Line("[knell] | {seat}, | {villager}, | did not live to see the dawn."),
    Line("[knell] | {seat}, | {villager}, | is found dead by the well."),
    Line("[knell] | {seat}, | {villager}, | lies dead behind a broken door."),
    Line("[knell] | {seat}, | {villager}, | is dead, and the hearth is cold."),
)
PHANTOM_TAKEN = Description(Line("{seat} | returns as a Phantom."))

# Secrets. One may have been traded since, so a seat is told of it in the past.
SEEN = Description(
    retold=Message("{seat} sees that {other} holds the {name}."),
    private=Message("You saw that {other} held {card}."),
)
MISLED = Description(
    retold=Message("{seat} is shown only {name}."),
    private=Message("You looked at {other}, and saw only Misinformation."),
)
REVEALED = SEEN._replace(
    spoken=Line("{seat} | is revealed as | {card}."), retold=Message("{seat} is shown to hold the {name}.")
)
WINS = Description(
    Line("{seat} | wins, as | {card}."),
    Message('{seat} wins as {card}, whose goal is: "{goal}"'),
    Message("{seat} declares, and wins with the {name}."),
    Tone.DEED,
)
RIDES = WINS._replace(
    spoken=Line("{seat} | shares the win, as | {card}."),
    retold=Message("{seat} wins alongside, with the {name}."),
)


def describe(event: Event) -> Description:
    """It has no words for an event that needs none, or that every game words alike."""
    match event:
        case e.Acted():
            return _acted(event)
        case e.Passed():
            return PASSED[event.turn](seat=event.seat)
        case e.TurnLost():
            return (UNDER_ARREST if event.cause == ARRESTED else BARRED)(event.cause, seat=event.seat)
        case e.Turned():
            return TURNED(seat=event.seat, other=event.target)
        case e.Absorbed():
            return ABSORBED(SHIELD, other=event.target)
        case e.Fizzled():
            return FIZZLED
        case e.UsedUp():
            return USED_UP
        case e.CardFailed():
            return CARD_FAILED(event.card, seat=event.seat)
        case e.Moved() if event.giver and event.taker:
            return HANDED(event.thing, seat=event.giver, other=event.taker)
        case e.Moved():
            return (GETS if event.taker else LOSES)(event.thing, seat=event.taker or event.giver)
        case e.TrackSet() if event.value != event.before:
            return _track_set(event)
        case e.RitualPlayed():
            return RITUAL_PLAYED(event.card, number=NUMERALS[event.number])
        case e.CurfewSet():
            return CURFEW(count=event.count)
        case Died() if event.cause != "left":
            return (DIED_IN_THE_NIGHT if event.cause == "night" else KILLED)(seat=event.seat)
        case e.PhantomTaken():
            return PHANTOM_TAKEN(seat=event.seat)
        case e.SecretSeen():
            seen = MISLED if event.card == "misinformation" else SEEN
            return seen(event.card, seat=event.seat, other=event.target)
        case e.Learned():
            fact = fact_of(event.fact)
            return Description(retold=fact.retold, private=fact.private)(seat=event.seat, other=event.target)
        case e.SecretRevealed():
            return REVEALED(event.card, seat=event.seat, other=event.seat)
        case e.Won():
            return (RIDES if event.rider else WINS)(event.card, seat=event.seat)
    return Description()


def deed(action: str, has_argument: bool) -> Message:
    """A pack may give one of our ids to an action with other arguments, which our words would not fit."""
    if (ours := words_for(action).deed) and (has_argument or action in WITHOUT_ARGUMENT):
        return ours
    return _USES_ON if has_argument else _USES


def _acted(acted: e.Acted) -> Description:
    action, chosen = acted.action, acted.arguments
    # The Knight's choice is public, though it targets nobody.
    other = acted.target or (chosen[0] if chosen and action == "knight" else 0)
    if action == "curfew" and chosen:
        words = _ORDERS_CURFEW
    elif action == "courtesan" and not chosen:
        words = _WILL_WATCH
    else:
        words = deed(action, bool(other))
    described = Description(logged=borrowed(words) if acted.borrowed_from else words)
    return described(action, seat=acted.seat, other=other, count=other, who=acted.borrowed_from)


def _track_set(change: e.TrackSet) -> Description:
    """The recap adds the track's `length`."""
    track, value = change.track, change.value
    if value > change.before:
        spoken, retold = TRACK_RISES[track], Message("The {title} track rises to {few} of {length}.")
    else:
        spoken = (_TRACK_FALLS if value else _TRACK_EMPTIED).get(track, TRACK_AT)
        retold = Message("The {title} track falls to {few} of {length}.")
    described = Description(spoken, Message("The {title} track goes from {before} to {few}."), retold)
    return described(track=track, title=TRACK_NAMES[track], before=change.before, few=value)
