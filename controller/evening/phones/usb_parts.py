"""What the host's page says of the card reader and the pixel string."""

from controller.moderating.parts import TableParts
from controller.seats.phone_screens import PartsFound
from engine.messages import Message, Text
from hardware.board import PortOutcome

_OUTCOMES = {
    PortOutcome.ASKING: Message("Asking what is on {port}."),
    PortOutcome.READER: Message("The card reader is on {port}."),
    PortOutcome.STRIP: Message("The pixel string is on {port}."),
    PortOutcome.SHORT_STRIP: Message(
        "The pixel string is on {port}, but its controller is set to too few pixels. "
        "Raise Length under LED Preferences, on the controller's own web page."
    ),
    PortOutcome.SPARE: Message(
        "There is a second reader or pixel string on {port}. The table uses one of each."
    ),
    PortOutcome.SILENT: Message("What is on {port} does not answer as a card reader or as a pixel string."),
    PortOutcome.MUTE: Message("The part on {port} is not answering. Unplug it, and plug it back in."),
    PortOutcome.GONE: Message("Nothing is on {port} now. Plug it back into the same socket, or look again."),
    PortOutcome.HELD: Message("Another program is using {port}. Close that program, and look again."),
    PortOutcome.FORBIDDEN: Message(
        "This user may not open {port}. Join the group dialout, and log in again."
    ),
    PortOutcome.BROKEN: Message("{port} will not open. Unplug it, plug it back in, and look again."),
}
_NOTHING = Message(
    "No USB serial device is plugged in. If one is, try another cable, since some carry only power. "
    "For more help, run: wolfmoot doctor --only reader,strip"
)
_NO_TAGS = Message("The table knows no cards yet. To teach it, stop it and run: wolfmoot enroll --find-parts")


def usb_parts(parts: TableParts) -> PartsFound | None:
    if parts.finder is None:
        return None
    findings, searching = parts.finder.findings(), parts.finder.is_searching()
    lines: list[Text] = [_OUTCOMES[it.outcome](port=it.place) for it in findings or ()]
    if findings == [] and not searching:
        lines.append(_NOTHING)
    if parts.is_laptop and parts.reader.exists() and not parts.store.tags:
        lines.append(_NO_TAGS)
    return PartsFound(tuple(lines), searching)
