"""Steps for tests of an evening with a moderator."""

from hardware.phones import messages as m

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Edith", "Finn")
DEAL = ("werewolf", "seer", "villager", "villager", "villager", "villager")


class Desk:
    """The moderator's page, and their thumbs."""

    def __init__(self, table, path="", address="192.0.2.2"):
        self.table = table
        self.page = table.do(lambda: table.sim.phones.moderator_page(path, address))
        table.wait(0.1)

    @property
    def screen(self):
        return self.page.screen

    def send(self, *messages):
        for message in messages:
            self.table.send(self.page, message)

    def asked(self, kind):
        found = lambda: next((it for it in self.screen.questions if it.ask.kind == kind), None)  # noqa: E731
        return self.table.until(found, 120)

    def answer(self, kind, values):
        """Return the receipt's outcome."""
        numbers = {it.seat: it.number for it in self.asked(kind).seats}
        answers = tuple(m.SeatAnswer(seat, numbers.get(seat, 1), value) for seat, value in values.items())
        self.send(m.AnswerFor(answers, id=self.table.loop.ms))
        return self.screen.receipts[-1].outcome

    def next(self):
        self.send(m.EndStep(self.table.until(lambda: self.screen.step, 120).number))

    def begin(self):
        self.send(m.Start())
        self.table.until(lambda: self.screen.public.asks or self.screen.questions)
        if self.table.sim.asking("skip"):
            self.table.menu("skip", "next")
        self.table.menu("all-ready", "next")
        self.table.wait(1)
        if self.screen.step:
            self.next()


def to_the_day(desk, victim=6):
    desk.answer("wolves", {1: victim})
    desk.next()
    desk.asked("seer")
    desk.next()
    desk.asked("accuse")
