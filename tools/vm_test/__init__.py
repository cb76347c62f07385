"""Runs the installer and the table on a real Linux kernel, in QEMU. See docs/maintainers/vm-test.md."""
