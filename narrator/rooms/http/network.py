"""The listening socket, the addresses at which phones reach it, and their QR codes."""

import errno
import io
import ipaddress
import socket

import ifaddr
import segno

from narrator.engine.messages import Message
from narrator.errors import InputError, NarratorError
from narrator.text import plain, quoted

# How the names of virtual adapters begin on Linux and macOS, and words in their descriptions on Windows.
_VIRTUAL_NAMES = (
    "br-", "bridge", "cali", "cni", "docker", "feth", "flannel", "gif", "ham", "incus", "ipsec", "lxc", "lxd",
    "mpqemu", "nordlynx", "podman", "ppp", "tap", "tun", "utun", "vbox", "veth", "virbr", "vmenet", "vmnet", "vnic",
    "waydroid", "wg", "zt",
)  # fmt: skip
_VIRTUAL_WORDS = (
    "anyconnect", "hamachi", "hyper-v", "loopback", "tailscale", "tap-", "tunnel", "virtual", "vmware", "vpn", "warp",
    "wireguard", "zerotier",
)  # fmt: skip
_WIFI_WORDS = ("wi-fi", "wifi", "wireless", "wlan", "802.11")
# A theme may change the 16 basic colours, so those are followed by the fixed ones that most terminals also have.
_WHITE_ON_BLACK, _OWN_COLOURS = "\x1b[97;40m\x1b[38;5;231;48;5;16m", "\x1b[0m"


def listen(bind: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in bind else socket.AF_INET
        # Windows keeps the backlog that it is first given, so the longest is asked for here.
        return socket.create_server((bind, port), family=family, backlog=socket.SOMAXCONN)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EADDRINUSE, errno.EACCES):
            key = "host.port-in-use" if code == errno.EADDRINUSE else "host.port-closed"
            raise NarratorError(Message(key, port=port, other=max(port, 8000) % 65535 + 1)) from error
        raise InputError(Message("host.bad-address", typed=quoted(plain(bind)))) from error


def addresses(listener: socket.socket) -> list[str]:
    """Return the addresses at which phones may reach this socket, the likeliest first.

    They come from the list of network interfaces, so nothing is connected to.
    """
    host, port = listener.getsockname()[:2]
    if not ipaddress.ip_address(host).is_unspecified:
        return [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"]

    def rank(found: tuple[str, str]) -> tuple[bool, ...]:
        adapter, address = found[0].lower(), ipaddress.ip_address(found[1])
        virtual = adapter.startswith(_VIRTUAL_NAMES) or any(word in adapter for word in _VIRTUAL_WORDS)
        wifi = adapter.startswith("wl") or any(word in adapter for word in _WIFI_WORDS)
        at_home = found[1].startswith("192.168.")
        return address.is_loopback, address.is_link_local, virtual, not wifi, not address.is_private, not at_home

    found = [(a.nice_name, ip.ip) for a in ifaddr.get_adapters() for ip in a.ips if isinstance(ip.ip, str)]
    return [f"http://{ip}:{port}" for _, ip in sorted(found, key=rank) or [("", "127.0.0.1")]]


def qr_text(address: str) -> str:
    """Return a QR code for a terminal. Its characters draw the light squares, so each line sets both colours."""
    drawing = io.StringIO()
    segno.make_qr(address).terminal(drawing, compact=True, border=2)
    return "".join(f"{_WHITE_ON_BLACK}{line}{_OWN_COLOURS}\n" for line in drawing.getvalue().splitlines())


def qr_svg(address: str) -> bytes:
    drawing = io.BytesIO()
    segno.make_qr(address).save(drawing, kind="svg", omitsize=True, border=3, dark="#0b0d14", light="#c9cddc")
    return drawing.getvalue()
