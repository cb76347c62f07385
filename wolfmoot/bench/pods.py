"""From a key's line arriving to its new screen leaving the Pi, with 16 pods in real time.

The table is the one that table.py describes, on the first day of Mercia. The pods run the firmware's logic
on ptys in another process. Everybody presses Right: the seat whose turn it is moves through its actions,
and the others through the list of cards. First they press each in their own time, about three times a
second, and then all at the same moment.

The time starts in the pods' process, just before the line is written, so a line that waits for a busy table
is charged for the wait. It ends when the table's write of the frame returns. Between lie the driver, the
controller, drawing and packing. No answer is timed here: its screen also waits for a commit, as a vote's
lamp does in table.py.
"""

from engine.errors import BadInput
from sim.plan import Plan
from wolfmoot.bench import children
from wolfmoot.bench.figure import Figure
from wolfmoot.bench.table import SCENES, SEATS


def measure(presses: int = 25) -> list[Figure]:
    """Each pod gets so many presses of each sort."""
    if not children.HAS_PTYS:
        raise BadInput("the pods of this benchmark are on ptys, which only Linux and macOS have")
    plan = Plan("mercia", SEATS, "pods", bots="pass", seed=1)
    with children.scratch() as folder:
        children.save_game(folder, plan, lambda table: table.asking("action"))
        [found] = children.run(SCENES, ("screens", folder, "pods", presses))
    return [
        *children.latency("Key to screen, each in their own time", found["apart"], 15),
        *children.latency("Key to screen, all 16 at once", found["together"], 15),
    ]
