"""The installer, run against a scratch root, with a Python that only notes what it is asked to do."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the installer is for Linux")

SCRIPT = Path(__file__).parents[3] / "hardware/setup/install.sh"
BOOT = "dtparam=i2c_arm=on\ndtoverlay=vc4-kms-v3d\ndtoverlay=w1-gpio\n\n[cm4]\notg_mode=1\n"
PYTHON = """#!/bin/sh
echo "$*" >> "$CALLS"
case "$1 $2" in
    -c*) echo "$VERSION" ;;
    "-m venv") for dir; do :; done
        mkdir -p "$dir/bin" "$dir/lib/python$VERSION"; cp "$0" "$dir/bin/python" ;;
    *) exit "$PIP_EXIT" ;;
esac
"""


class Pi:
    def __init__(self, folder):
        self.root, self.bin, self.log = folder / "a pi", folder / "bin", folder / "calls"
        self.boot = self.write("boot/firmware/config.txt", BOOT)
        self.write("etc/os-release", "VERSION_CODENAME=trixie\n")
        self.write("etc/passwd", "root:x:0:0::/root:/bin/sh\nada:x:1000:1000::/home/ada:/bin/sh\n")
        self.write("home/ada/.local/share/wolfmoot/settings.toml", "volume = 3\n")
        self.bin.mkdir()
        self.program(self.bin / "python", PYTHON)
        # Should a scratch run ever reach for the real system, it finds these.
        for name in ("apt-get", "groupadd", "usermod", "systemctl", "udevadm"):
            self.program(self.bin / name, "#!/bin/sh\nexit 99\n")

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def program(self, path, text):
        path.write_text(text)
        path.chmod(0o755)

    def install(self, *flags, **more):
        env = {
            "PATH": f"{self.bin}:{os.environ['PATH']}",
            "WOLFMOOT_PYTHON": str(self.bin / "python"),
            "CALLS": str(self.log),
            "SUDO_USER": "ada",
            "VERSION": "3.11",
            "PIP_EXIT": "0",
        }
        command = ["bash", SCRIPT, "--root", self.root, *flags]
        return subprocess.run(command, env=env | more, capture_output=True, text=True)

    def files(self):
        return {str(p.relative_to(self.root)): p.read_bytes() for p in self.root.rglob("*") if p.is_file()}


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


def test_the_table_runs_as_whoever_ran_sudo(pi):
    done = pi.install()
    assert done.returncode == 0, done.stderr
    files = pi.files()
    assert b"\nUser=ada\n" in files["etc/systemd/system/wolfmoot.service"]
    assert b'subject.user == "ada"' in files["etc/polkit-1/rules.d/50-wolfmoot.rules"]
    assert b"ID_MM_DEVICE_IGNORE" in files["etc/udev/rules.d/70-wolfmoot.rules"]
    assert not any(b"@USER@" in text or b"@VENV@" in text for text in files.values())
    for group in ("gpio", "spi", "dialout", "audio"):
        assert f"usermod --append --groups {group} ada" in done.stdout
    assert "systemctl enable wolfmoot.service" in done.stdout
    assert "sudo reboot" in done.stdout


def test_the_right_gpio_library_goes_in_last_and_mfrc522_brings_nothing(pi):
    pi.install()
    _, venv, ours, reader, gpio = pi.log.read_text().splitlines()
    assert "--system-site-packages" in venv
    assert ours.endswith("[flash,bench,cards] gpiod>=2.2 lgpio>=0.2.2")
    assert reader.endswith("--no-deps mfrc522==0.0.7")
    assert gpio.endswith("--no-deps --ignore-installed rpi-lgpio")


def test_our_boot_lines_come_last_for_every_model_and_clashes_are_turned_off(pi):
    pi.install()
    live = [line for line in pi.boot.read_text().splitlines() if line and not line.startswith("#")]
    assert "dtoverlay=vc4-kms-v3d" in live
    assert "dtoverlay=w1-gpio" not in live
    assert live[live.index("otg_mode=1") + 1 :] == [
        "[all]",
        "dtoverlay=",
        "dtparam=spi=on",
        "dtparam=i2c_arm=off",
        "dtparam=i2s=off",
        "dtparam=act_led_trigger=none",
    ]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_twice_is_once_and_uninstall_leaves_what_was_there(pi, ending):
    pi.boot.write_bytes(BOOT.replace("\n", ending).encode())
    before = pi.files()
    pi.install()
    once = pi.files()
    again = pi.install()
    assert pi.files() == once != before
    assert "reboot" not in again.stdout
    for _ in range(2):
        assert pi.install("--uninstall").returncode == 0
        assert pi.files() == before


def test_the_owners_later_boot_lines_survive_even_with_our_closing_mark_lost(pi):
    pi.install()
    pi.boot.write_text(pi.boot.read_text().replace("# wolfmoot: end", "arm_boost=1"))
    pi.install()
    pi.install("--uninstall")
    assert "arm_boost=1" in pi.boot.read_text()


def test_a_dry_run_changes_nothing(pi):
    before = pi.files()
    said = pi.install("--dry-run", "--plug-in", "--screen").stdout
    assert "would write: /etc/systemd/system/wolfmoot.service" in said
    assert "would write: /etc/systemd/system/wolfmoot-screen.service" in said
    assert pi.files() == before
    assert "change_settings" not in pi.log.read_text()
    pi.install("--screen")
    installed = pi.files()
    pi.install("--uninstall", "--dry-run")
    assert pi.files() == installed


def test_a_newer_python_gets_a_fresh_venv(pi):
    pi.install()
    pi.install()
    assert "--clear" not in pi.log.read_text()
    pi.install(VERSION="3.13")
    assert "--clear" in pi.log.read_text()


def test_a_failed_download_leaves_no_service_behind(pi):
    done = pi.install(PIP_EXIT="1")
    assert done.returncode == 2
    assert "run the installer again" in done.stderr
    assert "etc/systemd/system/wolfmoot.service" not in pi.files()


def test_the_launcher_passes_arguments_on_and_warns_another_account(pi):
    pi.install()
    launcher = pi.root / "usr/local/bin/wolfmoot"
    pi.program(pi.bin / "wolfmoot", '#!/bin/sh\necho "$2"\n')
    launcher.write_text(launcher.read_text().replace("/opt/wolfmoot", str(pi.bin.parent)))
    env = {"PATH": os.environ["PATH"]}
    said = subprocess.run([launcher, "doctor", "two words"], env=env, capture_output=True, text=True)
    assert said.stdout == "two words\n"
    assert "the table runs as ada" in said.stderr


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--user", "root"], "must not run as root"),
        (["--user=bob"], "no account 'bob'"),
        (["--user", "a|b"], "not the name of an account"),
        (["--user"], "needs the name"),
        (["--force"], "unknown option '--force'"),
    ],
)
def test_bad_flags_are_named_and_change_nothing(pi, flags, cause):
    before = pi.files()
    done = pi.install(*flags)
    assert (done.returncode, pi.files()) == (2, before)
    assert cause in done.stderr


def test_a_machine_that_is_no_pi_is_pointed_to_the_simulator(pi):
    pi.boot.unlink()
    done = pi.install()
    assert done.returncode == 2
    assert "start.py sim" in done.stderr


def test_the_flags_set_up_the_tables_own_folder_only_when_asked(pi, tmp_path):
    pi.install()
    assert "phones" not in pi.log.read_text()
    assert "change_settings" not in pi.log.read_text()
    assert "wolfmoot voice" not in pi.log.read_text()
    done = pi.install("--phones-only", f"--voice-from={tmp_path}")
    assert done.returncode == 0, done.stderr
    *_, phones, piper, voice = pi.log.read_text().splitlines()
    data = pi.root / "home/ada/.local/share/wolfmoot"
    assert phones.endswith(f'change_settings {data}/settings.toml table="phones" phones.on=true')
    assert piper.endswith("[voice]")
    assert voice == f"-m wolfmoot voice --data {data} --from {tmp_path}"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--voice-from nowhere", "folder that exists"),
        ("--uninstall --phones", "--uninstall"),
        ("--uninstall --screen", "--uninstall"),
        ("--plug-in --uninstall", "--uninstall"),
        ("--plug-in --phones-only", "--plug-in --phones"),
    ],
)
def test_bad_flags_for_the_seats_screen_and_voice_change_nothing(pi, flags, cause):
    before, done = pi.files(), pi.install(*flags.split())
    assert (done.returncode, pi.files()) == (2, before)
    assert cause in done.stderr


def test_the_screen_is_installed_when_asked_kept_by_an_update_and_uninstalled(pi):
    before = pi.files()
    assert "chromium" not in pi.install().stdout
    assert not any("screen" in name for name in pi.files())
    done = pi.install("--plug-in", "--screen")
    assert pi.log.read_text().endswith('settings.toml table="buzzers" screen.on=true\n')
    for step in ("cage", "chromium", "systemctl enable wolfmoot-screen.service", "sudo reboot"):
        assert step in done.stdout
    assert "Warning" not in done.stdout
    unit = pi.root / "etc/systemd/system/wolfmoot-screen.service"
    installed = unit.read_text()
    assert "\nUser=ada\n" in installed
    assert "/opt/wolfmoot/bin/python" in installed
    unit.write_text("an older release's")
    update = pi.install().stdout
    assert unit.read_text() == installed
    assert "try-restart wolfmoot-screen.service" in update
    assert "enable wolfmoot-screen" not in update
    assert "reboot" not in update
    assert "systemctl disable wolfmoot-screen.service" in pi.install("--uninstall").stdout
    assert pi.files() == before


def test_a_screen_without_the_pis_display_driver_is_warned_of(pi):
    pi.boot.write_text("#dtoverlay=vc4-kms-v3d\n")
    assert "dtoverlay=vc4-kms-v3d" in pi.install("--screen").stdout
