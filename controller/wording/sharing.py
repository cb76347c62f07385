"""What the table says and shows about guests who have no phone of their own."""

from controller.wording.line import Line
from engine.messages import Message

SOMEBODY_NEEDS_A_PHONE = Line("[oops] | Somebody has no phone to play on. | The host's page says who.")
NEED_A_PHONE = Message(
    "{who} needs a phone. Tap the name, and choose whose phone to share.",
    plural="{who} need a phone. Tap each name, and choose whose phone to share.",
)
GUEST_WAITS = Message("{name} will have a seat in the next game, if there is room.")
