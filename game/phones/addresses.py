"""Which of this computer's addresses phones can reach, and opening a port on one. Nothing here sends a packet."""

import re
import socket
from enum import auto
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from game.engine.errors import GameError
from game.engine.reasons import Cause
from game.storage.file_errors import system_says

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8637
EVERY_ADDRESS = ("0.0.0.0", "::")

# The best first. The last two are a VPN's range, and the range of a cable with no router.
_PRIVATE = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_PRIVATE += [IPv4Network("100.64.0.0/10"), IPv4Network("169.254.0.0/16")]
_VIRTUAL = re.compile(
    r"^(br-|cni|lxc|lxd|tap|tun|utun|wg|zt|ppp|ipsec|bridge\d|vnic|feth|awdl|llw)"
    r"|docker|podman|veth|virbr|vbox|virtual|vmnet|vmware|hyper-v|wsl|vpn|tailscale|wireguard|wintun|zerotier|hamachi",
    re.IGNORECASE,
)


class NoServer(Cause):
    CANNOT_LISTEN = auto()


class Serving(NamedTuple):
    """Where phones are served."""

    listening: socket.socket
    public_url: str = ""


def private_addresses() -> list[str]:
    """The best first. A public address is never among them, and loopback is there only if no other is."""
    import ifaddr  # importing it starts a process, to find the C library

    ranked = []
    for adapter in ifaddr.get_adapters():
        for address in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            ranges = [index for index, network in enumerate(_PRIVATE) if IPv4Address(address) in network]
            if ranges:
                ranked.append((bool(_VIRTUAL.search(adapter.nice_name)), ranges[0], address))
    return list(dict.fromkeys(address for _, _, address in sorted(ranked))) or [LOOPBACK]


def listen(host: str | None = None, port: int | None = None) -> socket.socket:
    """By default on the best address, at the usual port or else at any free one."""
    host = host or private_addresses()[0]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except OSError as error:
        if port is None:
            return listen(host, 0)
        cause = system_says(error.__context__ if isinstance(error.__context__, OSError) else error)
        raise GameError(NoServer.CANNOT_LISTEN(address=f"{host}:{port}", error=cause)) from None


def url_of(host: str, port: int) -> str:
    host = private_addresses()[0] if host in EVERY_ADDRESS else host
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
