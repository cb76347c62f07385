"""What the dead do on their screens, for tests."""

from hardware.phones.messages import Guess, Look


def ghost(table, seat):
    """What this seat's phone has been sent."""
    return table.phone(seat).screen.own.ghost


def marked(table, seat):
    return [it.seat for it in table.sim.screens.seat(seat).ghost.suspects if it.guessed]


def guess(table, seat, *suspects, wolf=True):
    for suspect in suspects:
        table.send(table.phone(seat), Guess(seat, suspect, wolf))


def look(table, seat, looking=True):
    table.send(table.phone(seat), Look(seat, looking))


def refusal(table, seat):
    notice = table.phone(seat).screen.notice
    return notice.text if notice and notice.refused else ""
