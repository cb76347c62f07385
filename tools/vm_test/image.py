"""The guest's disk: Debian, as near to a fresh Raspberry Pi OS Lite as a PC's can be. It is built once."""

import shutil
from pathlib import Path

from tools.debian_root import BARE_WHEELS, PIP, Steps, mirror, requirements
from tools.system_runs import PROJECT, once

CACHE = PROJECT / "build" / "vm"
ROOT, DISK, WHEELS = CACHE / "root", CACHE / "base.img", CACHE / "wheels"
KERNEL, INITRD = ROOT / "vmlinuz", ROOT / "boot" / "initrd.small"

SUITE, PYTHON = "bookworm", "3.11"
HOST_TOOLS = {"qemu-system-x86_64": "qemu-system-x86", "qemu-img": "qemu-utils", "mmdebstrap": "mmdebstrap"}
PACKAGES = (
    "systemd-sysv", "udev", "dbus", "kmod", "sudo", "iproute2", "tiny-initramfs", "linux-image-amd64",
    "linux-headers-amd64", "make", "python3-venv", "python3-spidev", "alsa-utils", "polkitd",
    "cage", "chromium", "xwayland", "libgl1-mesa-dri", "seatd", "fonts-dejavu-core",
)  # fmt: skip

FILES = {
    "etc/hostname": "table\n",
    "etc/hosts": "127.0.0.1 localhost table\n",
    "etc/fstab": "/dev/vda / ext4 defaults,noatime 0 0\n/dev/vdb /mnt ext4 ro 0 0\n",
    "etc/pip.conf": "[global]\nno-index = true\nfind-links = /mnt/wheels\n",
    "etc/apt/sources.list": "",
    "boot/firmware/config.txt": "dtparam=audio=on\n#dtparam=spi=on\ndtoverlay=vc4-kms-v3d\n",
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

_STEPS = Steps(CACHE / "build.log")
run = _STEPS.run


def inside(*command: str | Path) -> None:
    run("chroot", ROOT, "env", "-i", "PATH=/usr/sbin:/usr/bin", *command)


def build() -> None:
    """Do whichever steps have not been done."""
    _STEPS.install_tools(HOST_TOOLS)
    once(WHEELS, requirements(), _fetch_wheels)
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
    run("mmdebstrap", "--variant=apt", "--architectures=amd64", include, SUITE, ROOT, mirror())


def _fetch_wheels() -> None:
    """With this machine's pip and its index, since the guest has no network."""
    fetch = (*PIP, "download", "--only-binary=:all:", f"--python-version={PYTHON}")
    run(*fetch, "--dest", WHEELS, *requirements(), "hatchling", "lgpio>=0.2.2")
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
    inside("/opt/wolfmoot/bin/pip", "install", *requirements())
    shutil.rmtree(ROOT / "mnt/wheels")
    DISK.unlink(missing_ok=True)
    run("mke2fs", "-q", "-t", "ext4", "-E", "lazy_itable_init=0", "-d", ROOT, DISK, "4G")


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
