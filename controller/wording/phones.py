"""What the table says and shows about phones: gathering, the host's page, and changing devices."""

import calendar
from datetime import datetime
from urllib.parse import urlsplit

from controller.wording.line import SILENCE, Line, unrecorded
from controller.wording.slots import NUMBERS
from engine.messages import Message

TURN_ON = Line("Let phones join.")
TURN_OFF = Line("Turn phones off.")
CANNOT_TURN_ON = Line("[oops] | I could not open my pages to phones. | Check that I am on your network.")
NO_NETWORK = Line("I am not on any Wi-Fi, so no phone can reach me. | If you want phones, check your router.")
NETWORK_BACK = Line("I am on a network again.")
SCAN_THE_CODE = Line("To take a seat, scan the code on the screen with your phone, and type your name.")
BY_ADDRESS = Line("To take a seat with your phone, join this house's Wi-Fi, and open this address.")
THE_CODE_IS = Line("The code is")
TAKE_HOST_PAGE = Line("One of you can then tap, Be the host.")
OR_PRESS_YES = Line("At a box or a pod, press Yes.")
THEN_START = Line(
    "When everyone has a seat, press Start on the host's page, or Next on the centre board.",
    no_keys="When everyone has a seat, the host presses Start.",
)
WELCOME = Line("Welcome, | {seat}.")
HAS_HOST_PAGE = Line("{seat} | has the host's page.")
LOST_HOST_PAGE = Line("{seat} | no longer has the host's page.")
GUEST_HAS_HOST_PAGE = Line("A phone that has no seat has the host's page.")
TAKEN_OVER = Line("The host has let another phone take over from | {seat}. | The old device is signed out.")
AWAY = Line("I have lost touch with | {seat}. | Wake your phone, and open my page.")
RING_SHOWN = Line("A screen has begun to show the lamps. | Keep it where everybody can see it.")
NEW_CODE = Line("The table has a new code.")
NEWCOMERS = Line("Those who came late have a seat now.")
REHEARSAL = Line("This game is a rehearsal. | The host could know your cards.")

# How each character of an address or a code is read out.
SPELT = {
    **{str(digit): Line(f"{NUMBERS[digit]},") for digit in range(10)},
    ".": Line("dot,"),
    ":": Line("colon,"),
}

GATHER_STATUS = Message(
    "Take a seat. Press Next when everyone has one.", phones="Waiting for everyone to take a seat."
)
BEGINNING_STATUS = Message("The game is about to begin.")
PAUSED_STATUS = Message("The game is paused.", phones="The game is paused, until the host goes on with it.")
PHONES_LOST_STATUS = Message("The game is paused until the phones are back, or the host goes on.")
OFF_STATUS = Message("That is all for now.")
OFF_WITH_GAME_STATUS = Message("The game is saved, and can go on when the table is started again.")
BOT_NAMES = (
    "Alder", "Bramble", "Cinder", "Dunnock", "Ember", "Fennel", "Gorse", "Hazel", "Ivy", "Juniper", "Kestrel",
    "Linnet", "Moss", "Nettle", "Osier", "Pipit", "Quill", "Rowan", "Sorrel", "Teasel", "Umber", "Vetch",
    "Wren", "Yarrow", "Aspen", "Burdock", "Clover", "Damson", "Elm", "Flint", "Garnet", "Heron", "Inkcap",
    "Jackdaw", "Kelp", "Larch", "Mallow", "Newt", "Oriole", "Plover",
)  # fmt: skip
BOT_NAME = "Bot {name}"
REHEARSAL_NOTE = Message("This is a rehearsal: the host could know the cards.")
HOST_IS = Message("{who} has the host's page.", plural="{who} have the host's page.")
HOST_IS_ELSEWHERE = Message("The host has the host's page open.")
NO_HOST = Message("Nobody has the host's page open.")
TAKE_OVER_REQUEST = Message("{who} asks to take over from {other}. It will see that seat's secrets.")
WITH_HOST_PAGE = Message("It will have the host's page too.")
UNFINISHED_GAME = Message("An unfinished game of {game}, begun on {when}, with {players}.")
GAME_BEGAN_AT = Message("{weekday} {day} {month} {year} at {time}")
WEEKDAYS = tuple(map(Message, calendar.day_name))
MONTHS = tuple(map(Message, calendar.month_name[1:]))
OUT_OF_TOUCH = Message("{who} (out of touch)")
REMATCH_WITHOUT = Message("The host can remove whoever has gone home.")
WOULD_BE_DEALT_IN = Message("Out of touch, but still seated: {who}.")
OUT_ALREADY = Message("out of this game")
AS_IT_IS = Message("as it is now")
ALL_AWAY = Message("{n} guest is out of touch", plural="{n} guests are out of touch")
ONE_DEVICE = Message(
    "{n} name comes from one device, or through one router",
    plural="{n} names come from one device, or through one router",
)

# What a guest is told who has lost their seat, or their place among those who wait.
REMOVED = Message("The host has removed you from the table.")
WENT_HOME = Message("You have left the table.")
PUSHED_OUT = Message("Your place in the line for a seat has gone to somebody else.")
MOVED_TO_ANOTHER = Message("Your place in the line for a seat has gone to another device, under your name.")

# What a page asks before the host's choice is sent.
COST_OF_POWER_OFF = Message("Turn the table off? Nobody can play until it is started again.")
COST_OF_ENDING = Message("End this game now?")
COST_OF_DEALING_AGAIN = Message("Throw this deal away, and deal again?")
COST_OF_STARTING_ANEW = Message("Give up the unfinished game? A new one ends it for good.")

NO_NETWORK_NOTE = Message(
    "This table is not on any network. Connect it to the guests' Wi-Fi or a hotspot, and a code will appear."
)
LAMPS_WANTED = Message(
    "Players with no screen choose by a ring of lamps. Plug in a pixel string, or show the lamps on a "
    "screen that everybody can see, and keep that page in front."
)
HINTS = (
    Message("Is the phone on the same Wi-Fi as this table? A guest network usually keeps devices apart."),
    Message(
        "Allow Python through this computer's firewall. On Windows, allow public networks too: every new "
        "network counts as public, even a hotspot."
    ),
    Message("Turn off any VPN, on the phone and here."),
    Message("Or start a hotspot on one phone, and join it with this computer and all the others."),
)

# Replies to a page.
LINE_FULL = Message("Too many are waiting for a seat already. Ask the host to make room.")
WATCH_FOR_NOW = Message("You can watch for now, and will have a seat in the next game if there is room.")
HOST_ENDED_GAME = Message("The host has ended that game.")
HOST_IS_CHOOSING = Message("The host is choosing whether to go on with an unfinished game.")
NAME_HAS_A_SEAT = Message("{name} has a seat already. If that is you, take it over. If not, add an initial.")
NO_SUCH_GUEST = Message("Nobody here has that name now.")
STILL_PLAYING = Message("Somebody who is still in the game leaves by the Pause menu.")
NOT_DURING_A_GAME = Message("That can be changed only between games.")
NO_SUCH_SEAT = Message("There is no such seat.")
NO_SUCH_CHOICE = Message("There is no such choice.")
TAKE_A_SEAT_FIRST = Message("Take a seat first.")
HAS_A_SEAT = Message("This phone has a seat already.")
ASKED_THE_HOST = Message("The host has been asked.")
NOBODY_TO_ASK = Message(
    "Nobody has the host's page. A player can tap Be the host, under More, and then allow it."
)
HOST_REFUSED = Message("The host has said no.")
HOST_IS_TAKEN = Message("Somebody has the host's page open. Ask them to share it.")
CANNOT_DRAW_NAME = Message("Pods cannot draw this name, so they will show your seat's number.")
CANNOT_SAY_NAME = Message(
    "The voice cannot read that, and will say your seat. You can spell it as it sounds."
)
CANNOT_SAY_NAMES = Message("This table has no voice for names, so it says seat numbers.")
NOT_NOW = Message("That cannot be done just now.")

# The host's page.
LONGER_NIGHTS = Message("Nights would be longer.")
SHORTER_NIGHTS = Message("Nights would be shorter.")


def date_and_time(when: datetime) -> Message:
    weekday, month = WEEKDAYS[when.weekday()], MONTHS[when.month - 1]
    return GAME_BEGAN_AT(weekday=weekday, day=when.day, month=month, year=when.year, time=f"{when:%H:%M}")


def address_and_code(url: str, code: str) -> Line:
    """For a table with no screen. Each is read a character at a time."""
    return BY_ADDRESS + _spelt(urlsplit(url).netloc) + THE_CODE_IS + _spelt(code)


def _spelt(text: str) -> Line:
    said = (SPELT[character] for character in text if character in SPELT)
    return unrecorded(Message("{words}.")(words=text), sum(said, SILENCE))
