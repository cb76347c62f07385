"""The guest's disk: Debian, as near to a fresh Raspberry Pi OS Lite as a PC's can be. It is built once."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tools.system_runs import PROJECT, once

CACHE = PROJECT / "build" / "vm"
ROOT, DISK, WHEELS = CACHE / "root", CACHE / "base.img", CACHE / "wheels"
KERNEL, INITRD = ROOT / "vmlinuz", ROOT / "boot" / "initrd.small"

SUITE, PYTHON = "bookworm", "3.11"
HOST_TOOLS = {"qemu-system-x86_64": "qemu-system-x86", "qemu-img": "qemu-utils", "mmdebstrap": "mmdebstrap"}
PACKAGES = (
    "systemd-sysv", "udev", "dbus", "kmod", "sudo", "iproute2", "tiny-initramfs", "linux-image-amd64",
    "linux-headers-amd64", "make", "python3-venv", "python3-spidev", "alsa-utils", "polkitd",
)  # fmt: skip
# The installer adds these two without their dependencies.
BARE_WHEELS = ("mfrc522==0.0.7", "rpi-lgpio")

FILES = {
    "etc/hostname": "table\n",
    "etc/hosts": "127.0.0.1 localhost table\n",
    "etc/fstab": "/dev/vda / ext4 defaults,noatime 0 0\n/dev/vdb /mnt ext4 ro 0 0\n",
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /mnt/wheels\n",
    "etc/apt/sources.list": "",
    "boot/firmware/config.txt": "dtparam=audio=on\n#dtparam=spi=on\n",
    "etc/systemd/system/vm-test.service": (
        "[Unit]\nBefore=wolfmoot.service\n"
        "[Service]\nType=notify\nNotifyAccess=all\nTimeoutStartSec=infinity\n"
        "ExecStart=/bin/sh /mnt/wolfmoot/tools/vm_test/guest/start.sh\n"
        "[Install]\nWantedBy=multi-user.target\n"
    ),
}
# They would only take time from the one emulated core.
MASKED = (
    "getty.target", "serial-getty@ttyS0.service", "apt-daily.timer", "apt-daily-upgrade.timer",
    "dpkg-db-backup.timer", "e2scrub_all.timer", "e2scrub_reap.service", "fstrim.timer", "ldconfig.service",
)  # fmt: skip


def run(*command: str | Path) -> None:
    with (CACHE / "build.log").open("a") as log:
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive", "LC_ALL": "C.UTF-8"}
        done = subprocess.run(command, stdout=log, stderr=log, env=environment, check=False)
    if done.returncode:
        raise SystemExit(f"vm_test: this failed: {' '.join(map(str, command))}\nSee {log.name}")


def inside(*command: str | Path) -> None:
    run("chroot", ROOT, "env", "-i", "PATH=/usr/sbin:/usr/bin", *command)


def build() -> None:
    """Do whichever steps have not been done."""
    if missing := [package for tool, package in HOST_TOOLS.items() if not shutil.which(tool)]:
        run("apt-get", "update")
        run("apt-get", "install", "--yes", "--no-install-recommends", *missing)
    once(WHEELS, _requirements(), _fetch_wheels)
    once(ROOT, PACKAGES, _install_debian)
    once(DISK, (FILES, MASKED), _make_disk)


def kernel_module() -> Path:
    source = (Path(__file__).parent / "guest" / "header.c").read_text(encoding="utf-8")
    folder = ROOT / "usr/src/header"

    def make() -> None:
        folder.mkdir()
        (folder / "header.c").write_text(source, encoding="utf-8")
        (folder / "Kbuild").write_text("obj-m := header.o\n", encoding="utf-8")
        inside("make", "-C", f"/lib/modules/{_kernel_version()}/build", "M=/usr/src/header")

    once(folder, source, make)
    return folder / "header.ko"


def _kernel_version() -> str:
    return next((ROOT / "usr/lib/modules").iterdir()).name


def _install_debian() -> None:
    DISK.unlink(missing_ok=True)
    include = "--include=" + ",".join(PACKAGES)
    run("mmdebstrap", "--variant=apt", "--architectures=amd64", include, SUITE, ROOT, _mirror())


def _mirror() -> str:
    """The one that this machine's apt takes Debian from."""
    ask = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian", "Created-By: Packages"]
    if mirrors := subprocess.run(ask, capture_output=True, text=True, check=False).stdout.split():
        return mirrors[0]
    raise SystemExit("vm_test: apt knows no Debian mirror. Run it on Debian, after: apt-get update")


def _requirements() -> list[str]:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [each for name in ("flash", "bench", "cards") for each in project["optional-dependencies"][name]]
    return [*project["dependencies"], *extras, "gpiod>=2.2"]


def _fetch_wheels() -> None:
    """With this machine's pip and its index, since the guest has no network."""
    fetch = (sys.executable, "-m", "pip", "download", "--only-binary=:all:", f"--python-version={PYTHON}")
    run(*fetch, "--dest", WHEELS, *_requirements(), "hatchling", "lgpio>=0.2.2")
    run(*fetch, "--dest", WHEELS, "--no-deps", *BARE_WHEELS)


def _make_disk() -> None:
    for name, text in FILES.items():
        (ROOT / name).parent.mkdir(parents=True, exist_ok=True)
        (ROOT / name).write_text(text, encoding="utf-8")
    if not (ROOT / "home/pi").exists():
        inside("useradd", "--create-home", "--shell", "/bin/bash", "pi")
    inside("systemctl", "enable", "vm-test.service")
    inside("systemctl", "mask", *MASKED)
    modules = "--include-modules=virtio_pci,virtio_blk,crc32c_generic,ext4"
    inside("mktirfs", "-o", "/boot/initrd.small", "-m", "no", "-M", "no", modules, _kernel_version())
    shutil.copytree(WHEELS, ROOT / "mnt/wheels", dirs_exist_ok=True)
    _package_lgpio()
    # Unpacking and compiling other people's libraries would take an emulated core a quarter of an hour.
    inside("python3", "-m", "venv", "--system-site-packages", "/opt/wolfmoot")
    inside("/opt/wolfmoot/bin/pip", "install", *_requirements())
    shutil.rmtree(ROOT / "mnt/wheels")
    DISK.unlink(missing_ok=True)
    run("mke2fs", "-q", "-t", "ext4", "-E", "lazy_itable_init=0", "-d", ROOT, DISK, "3G")


def _package_lgpio() -> None:
    """Raspberry Pi OS has python3-lgpio and Debian has not, so the library's own wheel is made into one."""
    package = ROOT / "tmp/lgpio"
    (package / "DEBIAN").mkdir(parents=True, exist_ok=True)
    wheel = max(WHEELS.glob("lgpio-*.whl"))
    shutil.unpack_archive(wheel, package / "usr/lib/python3/dist-packages", "zip")
    control = {
        "Package": "python3-lgpio",
        "Version": wheel.name.split("-")[1],
        "Architecture": "amd64",
        "Maintainer": "Wolfmoot",
        "Description": "lgpio, from its wheel",
    }
    (package / "DEBIAN/control").write_text("".join(f"{k}: {v}\n" for k, v in control.items()), "ascii")
    inside("dpkg-deb", "--build", "/tmp/lgpio", "/tmp/lgpio.deb")
    inside("dpkg", "--install", "/tmp/lgpio.deb")
