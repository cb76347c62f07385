"""An arm64 Debian with Python, and the wheels for it."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tools.debian_root import BARE_WHEELS, PIP, Steps, mirror, requirements
from tools.system_runs import PROJECT, Failed, once

CACHE = PROJECT / "build" / "arm"
STEPS = Steps(CACHE / "build.log")
QEMU = "qemu-aarch64-static"
HOST_TOOLS = {QEMU: "qemu-user-static", "mmdebstrap": "mmdebstrap"}
# Any Debian has the last two, since apt needs them. Wheels count on that.
PACKAGES = ("python3", "python3-venv", "python3-pip-whl", "libstdc++6", "libudev1")
COMMAND_SECONDS = 1800


@dataclass(frozen=True)
class ArmSystem:
    suite: str
    python: str
    # The minor version of its C library, which says what wheels it can run.
    glibc: int

    @property
    def root(self) -> Path:
        return CACHE / self.suite

    @property
    def wheels(self) -> Path:
        return self.root / "wheels"

    def build(self) -> None:
        """Do whichever steps have not been done."""
        once(self.root, PACKAGES, self._unpack_debian)
        once(self.wheels, requirements(), self._fetch_wheels)

    def run(self, *command: str) -> str:
        """What it prints. It has no network, and can start no program, as only QEMU knows ARM's code."""
        apart = ("unshare", "--net", "--pid", "--kill-child", "--mount-proc", f"--root={self.root}")
        try:
            done = subprocess.run(
                (*apart, f"/{QEMU}", *command),
                env={"PATH": "/usr/bin", "HOME": "/try", "LC_ALL": "C.UTF-8"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                timeout=COMMAND_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise Failed(f"`{' '.join(command)}` has not ended after {COMMAND_SECONDS} s") from None
        if done.returncode:
            said = (done.stdout + done.stderr)[-3000:]
            raise Failed(f"`{' '.join(command)}` exited with {done.returncode}:\n{said}")
        return done.stdout.strip()

    def _unpack_debian(self) -> None:
        """The packages' own scripts are not run. That would need QEMU to be registered with this kernel."""
        include = "--include=" + ",".join(PACKAGES)
        flags = ("--variant=extract", "--architectures=arm64", "--skip=check/qemu", include)
        STEPS.run("mmdebstrap", *flags, self.suite, self.root, mirror())
        (self.root / "proc").mkdir(exist_ok=True)
        # base-files has these links where it needs them, but Python does not depend on it.
        if not (self.root / "lib").exists():
            (self.root / "lib").symlink_to("usr/lib")
        # pip does not start without this file, which the script of ca-certificates would have made.
        certificates = sorted(self.root.glob("usr/share/ca-certificates/*/*.crt"))
        (self.root / "etc/ssl/certs/ca-certificates.crt").write_bytes(
            b"".join(map(Path.read_bytes, certificates))
        )
        shutil.copy(shutil.which(QEMU) or QEMU, self.root)

    def _fetch_wheels(self) -> None:
        tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, self.glibc + 1))]
        platforms = [f"--platform={tag}_aarch64" for tag in tags]
        fetch = (*PIP, "download", "--only-binary=:all:", f"--python-version={self.python}", *platforms)
        STEPS.run(*fetch, "--dest", self.wheels, *requirements())
        STEPS.run(*fetch, "--dest", self.wheels, "--no-deps", *BARE_WHEELS)
