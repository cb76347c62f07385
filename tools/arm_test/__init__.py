"""Installs the wheel on arm64 Debian under qemu-user, and plays there. See docs/maintainers/vm-test.md."""
