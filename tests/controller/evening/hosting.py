"""Steps for tests of an evening with phones."""

from itertools import count

from controller.evening.flow import Arrangements, Evening
from hardware.phones.messages import Join, Start
from sim.phones import SimPage
from sim.table import SimTable

FIVE = ("Ada", "Ben", "Cleo", "Dev", "Edith")


def arranged_table(**arranged):
    class Arranged(SimTable):
        async def run(self, tagged=True):
            with self.running() as parts:
                seeds = count(self.plan.seed).__next__
                evening = Evening(parts, self.cards, seeds, lambda: True, arranged=Arrangements(**arranged))
                if self.plan.laptop:
                    self.host.page = self.phones.host_page()  # A new evening has a new token.
                await evening.run()

    return Arranged


def guests(table, *names, first=1):
    pages = [table.new_phone(number) for number in range(first, first + len(names))]
    for page, name in zip(pages, names, strict=True):
        table.send(page, Join(name))
    return pages


def sitters(table):
    return [sitter.name for sitter in table.host_page.screen.room.sitters]


def refusal(table, page, message):
    table.send(page, message)
    notice = page.screen.notice
    return notice.text if notice and notice.refused else ""


def host_page_of(table, phone, path=None):
    """The host's page, opened by the path that this phone has been given."""
    token = (path or phone.screen.host_path).rpartition("/")[2]
    page = SimPage(table.sim.phones.driver, "host", phone.address, token)
    table.do(page.open)
    table.wait(0.1)
    return page


def begun(lobby, *names, **arranged):
    table = lobby(**arranged)
    pages = guests(table, *names)
    table.send(table.host_page, Start())
    return table, pages


def leave(table, seat):
    table.from_the_menu("leave")
    table.menu("leave", seat)
    table.menu("sure-leave", "leave")
