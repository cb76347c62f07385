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
GUEST_HAS_HOST_PAGE = Words("A phone that has no seat has the host's page.")
TAKEN_OVER = Words("The host has let another phone take over from | {seat}. | The old device is signed out.")
AWAY = Words("I have lost touch with | {seat}. | Wake your phone, and open my page.")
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
BOT_NAMES = (
    "Alder", "Bramble", "Cinder", "Dunnock", "Ember", "Fennel", "Gorse", "Hazel", "Ivy", "Juniper", "Kestrel",
    "Linnet", "Moss", "Nettle", "Osier", "Pipit",
)  # fmt: skip
BOT_NAME = "Bot {name}"
REHEARSAL_NOTE = "This is a rehearsal: the host could know the cards."
HOST_IS = "{who} has the host's page."
HOST_IS_ELSEWHERE = "The host has the host's page open."
NO_HOST = "Nobody has the host's page open."
A_PHONE = "A phone"
TAKE_OVER_REQUEST = "{who} asks to take over from {seat}. It will see that seat's secrets."
HINTS = (
    "Is the phone on the same Wi-Fi as this table? A guest network usually keeps devices apart.",
    "If this computer asked whether Python may accept connections, allow it in the firewall.",
    "Turn off any VPN, on the phone and here.",
    "Or start a hotspot on one phone, and join it with this computer and all the others.",
)

# Replies to a page.
TABLE_FULL = "All 16 seats are taken. You can watch."
WATCH_FOR_NOW = "A game is on. You can watch, and will have a seat in the next one."
NOT_DURING_A_GAME = "That can be changed only between games."
NO_SUCH_SEAT = "There is no such seat."
NO_SUCH_CHOICE = "There is no such choice."
TAKE_A_SEAT_FIRST = "Take a seat first."
HAS_A_SEAT = "This phone has a seat already."
BOTS_SEAT = "A bot is playing that seat."
ASKED_THE_HOST = "The host has been asked."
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
