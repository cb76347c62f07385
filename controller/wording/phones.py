"""What the table says and shows about phones: gathering, the host's page, and changing devices."""

from urllib.parse import urlsplit

from controller.wording.line import Line, Words
from controller.wording.slots import NUMBERS
from controller.wording.text import Text

TURN_ON = Words("Let phones join.")
TURN_OFF = Words("Turn phones off.")
CANNOT_TURN_ON = Words("[oops] | I could not open my pages to phones. | Check that I am on your network.")
SCAN_THE_CODE = Words("To take a seat, scan the code on the screen with your phone, and type your name.")
BY_ADDRESS = Words("To take a seat with your phone, join this house's Wi-Fi, and open this address.")
THE_CODE_IS = Words("The code is")
TAKE_HOST_PAGE = Words("One of you can then tap, Be the host.")
OR_PRESS_YES = Words("At a box or a pod, press Yes.")
THEN_START = Words(
    "When everyone has a seat, press Start on the host's page, or Next on the centre board.",
    no_keys="When everyone has a seat, the host presses Start.",
)
WELCOME = Words("Welcome, | {seat}.")
SAID_AS = Words("{seat}.")
HAS_HOST_PAGE = Words("{seat} | has the host's page.")
LOST_HOST_PAGE = Words("{seat} | no longer has the host's page.")
GUEST_HAS_HOST_PAGE = Words("A phone that has no seat has the host's page.")
TAKEN_OVER = Words("The host has let another phone take over from | {seat}. | The old device is signed out.")
AWAY = Words("I have lost touch with | {seat}. | Wake your phone, and open my page.")
NEW_CODE = Words("The table has a new code.")
NEWCOMERS = Words("Those who came late have a seat now.")
REHEARSAL = Words("This game is a rehearsal. | The host could know your cards.")

# How each character of an address or a code is read out.
SPELT = {
    **{str(digit): Words(f"{NUMBERS[digit]},") for digit in range(10)},
    ".": Words("dot,"),
    ":": Words("colon,"),
}

GATHER_STATUS = Text(
    "Take a seat. Press Next when everyone has one.", phones="Waiting for everyone to take a seat."
)
BEGINNING_STATUS = "The game is about to begin."
PAUSED_STATUS = Text("The game is paused.", phones="The game is paused, until the host goes on with it.")
PHONES_LOST_STATUS = "The game is paused until the phones are back, or the host goes on."
OFF_STATUS = "That is all for now."
OFF_WITH_GAME_STATUS = "The game is saved, and can go on when the table is started again."
BOT_NAMES = (
    "Alder", "Bramble", "Cinder", "Dunnock", "Ember", "Fennel", "Gorse", "Hazel", "Ivy", "Juniper", "Kestrel",
    "Linnet", "Moss", "Nettle", "Osier", "Pipit",
)  # fmt: skip
BOT_NAME = "Bot {name}"
REHEARSAL_NOTE = "This is a rehearsal: the host could know the cards."
HOST_IS = "{who} has the host's page."
HOSTS_ARE = "{who} have the host's page."
HOST_IS_ELSEWHERE = "The host has the host's page open."
NO_HOST = "Nobody has the host's page open."
A_PHONE = "A phone"
TAKE_OVER_REQUEST = "{who} asks to take over from {seat}. It will see that seat's secrets."
WITH_HOST_PAGE = "It will have the host's page too."
UNFINISHED_GAME = "An unfinished game of {game}, begun on {when}, with {players}."
GAME_BEGAN_AT = "{0:%A} {0.day} {0:%B %Y} at {0:%H:%M}"
REMATCH_WAITS_FOR = "Waiting for {who}."
OUT_OF_TOUCH = "{who} (out of touch)"
REMATCH_WITHOUT = "The host can remove whoever has gone home."
REMATCH_NEEDS_HOST = "Not everybody has a phone, so the host begins the next game."
WOULD_BE_DEALT_IN = "Out of touch, but still seated: {who}."
BEGIN_ALL_THE_SAME = "Deal them in all the same?"
OUT_ALREADY = "out of this game"
AS_IT_IS = "as it is now"
ALL_AWAY = "{count} guests are out of touch"
ONE_DEVICE = "{count} names come from one device, or through one router"

# What a guest is told who has lost their seat, or their place among those who wait.
REMOVED = "The host has removed you from the table."
WENT_HOME = "You have left the table."
PUSHED_OUT = "Your place in the line for a seat has gone to somebody else."
MOVED_TO_ANOTHER = "Your place in the line for a seat has gone to another device, under your name."

# What a page asks before the host's choice is sent.
COST_OF_POWER_OFF = "Turn the table off? Nobody can play until it is started again."
COST_OF_ENDING = "End this game now?"
COST_OF_DEALING_AGAIN = "Throw this deal away, and deal again?"
COST_OF_STARTING_ANEW = "Give up the unfinished game? A new one ends it for good."

HINTS = (
    "Is the phone on the same Wi-Fi as this table? A guest network usually keeps devices apart.",
    "Allow Python through this computer's firewall. On Windows, allow public networks too: every new network "
    "counts as public, even a hotspot.",
    "Turn off any VPN, on the phone and here.",
    "Or start a hotspot on one phone, and join it with this computer and all the others.",
)

# Replies to a page.
TABLE_FULL = "All 16 seats are taken. You can watch."
LINE_FULL = "Too many are waiting for a seat already. Ask the host to make room."
WATCH_FOR_NOW = "You can watch for now, and will have a seat in the next game if there is room."
HOST_ENDED_GAME = "The host has ended that game."
HOST_IS_CHOOSING = "The host is choosing whether to go on with an unfinished game."
NAME_HAS_A_SEAT = "{name} has a seat already. If that is you, take it over. If not, add an initial."
NO_SUCH_GUEST = "Nobody here has that name now."
STILL_PLAYING = "Somebody who is still in the game leaves by the Pause menu."
MARKED_AS_GONE = "You have given up your seat in the next game."
NOT_DURING_A_GAME = "That can be changed only between games."
NO_SUCH_SEAT = "There is no such seat."
NO_SUCH_CHOICE = "There is no such choice."
TAKE_A_SEAT_FIRST = "Take a seat first."
HAS_A_SEAT = "This phone has a seat already."
BOTS_SEAT = "A bot is playing that seat."
ASKED_THE_HOST = "The host has been asked."
NOBODY_TO_ASK = "Nobody has the host's page. A player can tap Be the host, under More, and then allow it."
HOST_REFUSED = "The host has said no."
HOST_IS_TAKEN = "Somebody has the host's page open. Ask them to share it."
NO_PHONE_THERE = "That seat has no phone."
CANNOT_DRAW_NAME = "Pods cannot draw this name, so they will show your seat's number."
CANNOT_SAY_NAME = "The voice cannot read that, and will say your seat. You can spell it as it sounds."
CANNOT_SAY_NAMES = "This table has no voice for names, so it says seat numbers."
NOT_NOW = "That cannot be done just now."

# The host's page.
OPTION_TITLES = {"dealing": "Dealing", "pace": "Pace", "night": "Nights"}
LONGER_NIGHTS = "Nights would be longer."
SHORTER_NIGHTS = "Nights would be shorter."


def address_and_code(url: str, code: str) -> Line:
    """For a table with no screen. Each is read a character at a time."""
    return BY_ADDRESS() + _spelt(urlsplit(url).netloc) + THE_CODE_IS() + _spelt(code)


def _spelt(text: str) -> Line:
    said = (SPELT[character].template for character in text if character in SPELT)
    return Line(f"{text}.", tuple(said))
