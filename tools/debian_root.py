"""What the VM test and the ARM test share: building a Debian system from this machine's mirror and index."""

import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from tools.system_runs import PROJECT, Failed

EXTRAS, GPIOD = ("flash", "bench", "cards"), "gpiod>=2.2"
# The installer adds these two without their dependencies.
BARE_WHEELS = ("mfrc522==0.0.7", "rpi-lgpio")
PIP = (sys.executable, "-m", "pip")


@dataclass(frozen=True)
class Steps:
    """Runs commands, with all that they print added to the log."""

    log: Path

    def run(self, *command: str | Path) -> None:
        with self.log.open("a") as log:
            environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C.UTF-8"}
            done = subprocess.run(command, stdout=log, stderr=log, env=environment, check=False)
        if done.returncode:
            raise Failed(f"this failed: {' '.join(map(str, command))}\nSee {self.log}")

    def install_tools(self, packages_by_tool: Mapping[str, str]) -> None:
        if missing := [package for tool, package in packages_by_tool.items() if not shutil.which(tool)]:
            self.run("apt-get", "update")
            self.run("apt-get", "install", "--yes", "--no-install-recommends", *missing)


def mirror() -> str:
    """The one that this machine's apt takes Debian from."""
    ask = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian", "Created-By: Packages"]
    if mirrors := subprocess.run(ask, capture_output=True, text=True, check=False).stdout.split():
        return mirrors[0]
    raise Failed("apt knows no Debian mirror. Run it on Debian, after: apt-get update")


def requirements() -> list[str]:
    """The libraries that the installer takes from pip, with their dependencies."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [each for name in EXTRAS for each in project["optional-dependencies"][name]]
    return [*project["dependencies"], *extras, GPIOD]
