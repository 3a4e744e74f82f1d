"""No platform is asked to install a compiled package that has no wheel for it.

The table was made from the packages' lists of wheels. Some platforms look alike to a marker, since `platform_machine`
describes the kernel and says nothing of the C library or of Python's own word size.
"""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support.environment import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
PYTHONS = range(11, 17)
KOKORO, PIPER, LAME = {"onnxruntime", "espeakng-loader"}, {"piper-tts"}, {"lameenc"}
SCARCE = KOKORO | PIPER | LAME | {"soxr"}


def required(requirements, system, machine, minor, kernel="#1 SMP PREEMPT_DYNAMIC"):
    environment = {"sys_platform": system, "platform_machine": machine, "python_version": f"3.{minor}"}
    environment["platform_version"] = kernel
    parsed = map(Requirement, requirements)
    return {each.name for each in parsed if not each.marker or each.marker.evaluate(environment)} & SCARCE


@pytest.mark.parametrize(
    ("system", "machine", "wheels"),
    [
        ("linux", "x86_64", LAME),
        ("linux", "aarch64", set()),  # this may be 32-bit Raspberry Pi OS
        ("linux", "armv7l", set()),
        ("freebsd14", "arm64", set()),
        ("win32", "AMD64", LAME),  # this may be a 32-bit Python
        ("win32", "x86", LAME),
        ("win32", "ARM64", LAME),
        ("darwin", "x86_64", LAME),
        ("darwin", "arm64", LAME),
    ],
)
def test_the_plain_install(system, machine, wheels):
    for minor in PYTHONS:
        assert required(PROJECT["dependencies"], system, machine, minor) == (wheels if minor <= 15 else set())


@pytest.mark.parametrize(
    ("system", "machine", "wheels", "newest"),
    [
        ("linux", "x86_64", KOKORO | PIPER, 14),
        ("linux", "aarch64", KOKORO | PIPER, 14),
        ("darwin", "arm64", KOKORO | PIPER, 14),
        ("darwin", "x86_64", KOKORO | PIPER, 13),
        ("win32", "AMD64", KOKORO | PIPER, 14),
        ("win32", "ARM64", KOKORO, 14),
        ("win32", "x86", set(), 14),
        ("linux", "armv7l", set(), 14),
        ("linux", "i686", set(), 14),
        ("freebsd14", "arm64", set(), 14),
    ],
)
def test_the_neural_extra(system, machine, wheels, newest):
    for minor in PYTHONS:
        found = required(PROJECT["optional-dependencies"]["neural"], system, machine, minor)
        assert found == (wheels if minor <= newest else set())


def test_alpine_is_known_by_its_kernel():
    assert not required(PROJECT["dependencies"], "linux", "x86_64", 12, kernel="#1-Alpine SMP PREEMPT_DYNAMIC")


def test_soundfile_is_new_enough_to_run_on_windows_on_arm():
    (soundfile,) = (each for each in map(Requirement, PROJECT["dependencies"]) if each.name == "soundfile")
    assert "0.13.1" not in soundfile.specifier
