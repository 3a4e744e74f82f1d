"""What to tell a user whose install has no neural engine."""

import platform
import sys

from narrator.engine.messages import Message

_MACHINES = {"linux": ("x86_64", "aarch64"), "darwin": ("x86_64", "arm64"), "win32": ("AMD64", "ARM64")}


def _macos() -> int:
    return int(platform.mac_ver()[0].partition(".")[0] or 0)


def _is_too_old() -> bool:
    """Check whether the system is older than any build of ONNX Runtime. A Linux without glibc counts as that."""
    if sys.platform == "win32":
        return False
    if sys.platform == "darwin":
        return _macos() < 13
    library, version = platform.libc_ver()
    return library != "glibc" or [int(part) for part in version.split(".")[:2]] < [2, 28]


def how_to_install() -> Message:
    """Return advice that suits this computer. The install leaves the engines out where ONNX Runtime has no wheel."""
    how = Message("voice.install")
    if platform.machine() not in _MACHINES.get(sys.platform, ()) or sys.maxsize < 2**32:
        return Message("voice.no-build")
    if _is_too_old():
        return Message("voice.old-system")
    if sys.platform == "darwin" and (platform.machine() == "x86_64" or _macos() < 14) and sys.version_info >= (3, 14):
        return Message("voice.install-on-intel", how=how)
    if sys.version_info >= (3, 15):
        return Message("voice.install-on-older", how=how)
    return how
