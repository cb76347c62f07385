import asyncio
import io
import json
import os
import signal
import socket

import pytest
from rich.console import Console
from websockets.asyncio.client import connect

from firmware.protocol import BLANK
from hardware import clock
from hardware.phones.driver import Phones
from hardware.pins import Pins
from hardware.pods import LampOrders
from sim.clock import run
from sim.faults import Faults
from wolfmoot.cli import main
from wolfmoot.doctor import phones
from wolfmoot.doctor.checkup import Checklist, Checkup
from wolfmoot.doctor.dialog import Dialog
from wolfmoot.doctor.simulated import MiswiredTable, SimBuilder


@pytest.fixture
def doctor(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("wolfmoot.doctor.launch.service_is_running", lambda: False)

    def doctor(flags, settings=""):
        (tmp_path / "settings.toml").write_text(settings, encoding="utf-8")
        return main(["doctor", "--data", str(tmp_path), *flags.split()]), "".join(capsys.readouterr())

    return doctor


@pytest.mark.parametrize(
    ("settings", "steps"),
    [
        ('table = "phones"', "system, speaker and phones"),
        ('table = "mixed"\n[phones]\non = true', "system, reader, speaker, phones, pods, lamps and keys"),
    ],
)
def test_the_settings_say_whether_phones_are_checked(doctor, settings, steps):
    code, said = doctor("--sim", settings)
    assert code == 0
    assert said.endswith(f"All is well: {steps}.\n")


@pytest.mark.parametrize(("fault", "mend"), [("cut:wifi", "guest network"), ("unplugged:network", "nmtui")])
def test_a_phone_that_cannot_get_through_is_told_from_a_table_with_no_network(doctor, fault, mend):
    code, said = doctor(f"--sim --only phones --plant {fault}")
    assert code == 1
    assert "1 fault" in said
    assert mend in said


def test_a_busy_port_is_a_fault(doctor):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        code, said = doctor("--only phones", f'[phones]\nport = {port}\nlisten = "127.0.0.1"')
    assert code == 1
    assert f"Port {port} is in use" in said


def test_a_real_socket_with_the_doctors_code_gets_through(monkeypatch):
    monkeypatch.setattr(phones, "_phones_may_reach", lambda url: True)
    driver, out = Phones(0, "127.0.0.1"), io.StringIO()

    class Guest:
        async def answer(self, request):
            origin = driver.addresses()[0]
            async with connect(origin.replace("http", "ws") + "/ws", origin=origin, proxy=None) as page:
                await page.send(
                    json.dumps({"type": "hello", "page": "seat", "code": driver.code, "token": ""})
                )
                await asyncio.Event().wait()

    dialog = Dialog(Guest(), Pins(), Console(file=out, force_terminal=True))
    asyncio.run(asyncio.wait_for(phones.check_phones(dialog, driver), 20))
    assert "a phone got through" in out.getvalue()
    assert "█▀▀▀▀▀█" in out.getvalue()


def visit_pods(table, builder=None):
    dialog = Dialog(builder or SimBuilder(table, lambda line: None), Pins(), Console(file=io.StringIO()))
    return dialog, Checkup(dialog, table, Checklist(("pods",), 0, 1, 1))


@pytest.mark.parametrize("kept", ["", "bgr"])
def test_an_rgb_lamp_is_no_fault_and_shows_green_from_then_on(tmp_path, kept):
    table = MiswiredTable(Pins(), Faults(["rgb-lamp:pod-1"]), 1)
    dialog, checkup = visit_pods(table)

    async def check():
        table.hub.driver.orders = LampOrders(tmp_path)
        if kept:
            table.hub.driver.orders.keep(table.hub.id_of(1), kept)
        await checkup.run()

    async def play():
        hub = MiswiredTable(Pins(), Faults(["rgb-lamp:pod-1"]), 1).hub
        hub.driver.orders = LampOrders(tmp_path)
        hub.driver.start(lambda signal: None)
        await clock.sleep(100)
        hub.driver.show(hub.id_of(1), BLANK, (1, 60, 3))
        await clock.sleep(100)
        return hub.lamp(1)

    run(check())
    assert dialog.faults == []
    assert run(play()) == (1, 60, 3)


def test_a_lamp_that_shows_one_colour_twice_is_a_fault_and_nothing_is_kept():
    class Red(SimBuilder):
        async def name_pod_lamp(self, pod):
            return "red"

    table = MiswiredTable(Pins(), Faults(["rgb-lamp:pod-1"]), 1)
    dialog, checkup = visit_pods(table, Red(table, lambda line: None))
    run(checkup.run())
    assert "100 nF" in dialog.faults[0]
    assert table.hub.driver.orders.of(table.hub.id_of(1)) == "grb"


def test_a_damaged_list_of_lamps_keeps_its_sound_lines(tmp_path, caplog):
    (tmp_path / LampOrders.FILE).write_bytes(b"aa rgb\nbb rrb\n\xff\x00\n")
    orders = LampOrders(tmp_path)
    assert (orders.of("aa"), orders.of("bb")) == ("rgb", "grb")
    assert "damaged" in caplog.text


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_while_a_lamp_blinks_is_never_raised_inside_the_loop(doctor, monkeypatch):
    see_lamp, survived = SimBuilder.see_lamp, []

    async def impatient(builder, lamp):
        if lamp == "seat-2":
            signal.raise_signal(signal.SIGINT)
            survived.append(True)
        return await see_lamp(builder, lamp)

    monkeypatch.setattr(SimBuilder, "see_lamp", impatient)
    code, said = doctor("--sim --only lamps,keys")
    assert (code, survived) == (130, [True])
    assert said.endswith("Not fully checked: lamps and keys.\n")
