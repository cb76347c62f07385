"""Where a run keeps things, and how it gets what it lacks."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence

from tools.platform_test.programs import Command, Program
from tools.system_runs import PROJECT, Failed, show

CACHE = PROJECT / "build" / "platforms"
INSTALL_SECONDS = 1800


def run(what: str, command: Command, environment: Mapping[str, str] = os.environ) -> str:
    """All that it printed. `what` follows "could not"."""
    if not shutil.which(command[0]):
        raise Failed(f"could not {what}: that needs {command[0]}, which is not installed")
    with Program(command, CACHE / "install.log", environment) as program:
        if program.exit_code(INSTALL_SECONDS):
            raise program.failure(f"could not {what}")
        return program.printed()


def install_packages(packages: Sequence[str]) -> None:
    if not shutil.which("dpkg-query"):
        raise Failed(f"this is not Debian, and the run needs Debian's {', '.join(packages)}")
    if not (missing := [package for package in packages if not _is_installed(package)]):
        return
    install = ["apt-get", "install", "--yes", "--no-install-recommends", *missing]
    if os.geteuid() != 0:
        raise Failed(f"only root can install what is missing. Run: sudo {' '.join(install)}")
    show("", f"installing {', '.join(missing)}")
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    run("update apt's lists", ["apt-get", "update"], unattended)
    run("install Debian's packages", [*install, "--option", "DPkg::Lock::Timeout=300"], unattended)


def _is_installed(package: str) -> bool:
    ask = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    return "installed" in subprocess.run(ask, capture_output=True, text=True, check=False).stdout.split()
