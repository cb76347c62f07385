"""Opens the port that phones call, or says why it cannot be opened."""

import errno
import os
import socket
import sys
from typing import Final

from hardware.errors import HardwareError, cause_of

EVERYWHERE: Final = "0.0.0.0"
WILDCARDS: Final = (EVERYWHERE, "::")
LOOPBACK: Final = "127.0.0.1"


class PortRefused(HardwareError):
    """Another port might do."""


def bind(address: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise HardwareError(f"There is no port {port}. Choose one from 1024 to 65535, or 0 for any.")
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        if port and address in WILDCARDS:
            # Windows and macOS would let us share the port with a program that has it on loopback alone,
            # and that program would get the host's browser.
            socket.create_server((LOOPBACK, port)).close()
        listening = socket.create_server(
            (address, port), family=family, backlog=128, dualstack_ipv6=address == "::"
        )
    except (OSError, ValueError, TypeError) as error:
        raise _why_not(error, address, port) from error
    listening.setblocking(False)
    return listening


def _why_not(error: Exception, address: str, port: int) -> HardwareError:
    number = getattr(error, "errno", None)
    if number == errno.EADDRINUSE:
        return PortRefused(
            f"Port {port} is in use by another program, perhaps another Wolfmoot. "
            "Stop that one, or choose another port."
        )
    if number == errno.EACCES:
        return PortRefused(_why_denied(port))
    if number is None or number < 0 or number == errno.EADDRNOTAVAIL:
        return HardwareError(
            f"Cannot listen on {address}: it is not an address of this machine. {EVERYWHERE} means them all."
        )
    return HardwareError(
        f"Cannot listen on {address}, port {port}: {cause_of(OSError(os.strerror(number)))}."
    )


def _why_denied(port: int) -> str:
    # WinError 10013. `create_server` passes on only its errno.
    if sys.platform == "win32":
        return (
            f"Windows has reserved port {port}, as it does for Hyper-V, WSL and Docker, or another program "
            "has sole use of it. Choose another port. To list those that are reserved, run: "
            "netsh interface ipv4 show excludedportrange protocol=tcp"
        )
    if port < 1024:
        return f"This user may not listen on port {port}. Choose one from 1024 to 65535."
    return f"A security policy of this machine forbids listening on port {port}. Choose another port."
