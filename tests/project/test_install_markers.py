"""No platform is asked to install a compiled package that has no wheel for it.

The table was made from the packages' lists of wheels.
"""

import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.tags import cpython_tags, mac_platforms

import hatch_build
from tests.support.environment import ROOT

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
CONFIG = PYPROJECT["tool"]["hatch"]["metadata"]["hooks"]["custom"]
ENGINES, LAME = {"onnxruntime", "espeakng-loader", "huggingface-hub"}, {"lameenc"}
NEVER = 0


def glibc(minor, machine):
    return [f"manylinux_2_{older}_{machine}" for older in range(minor, 4, -1)]


def required(platforms, minor, flags=""):
    tags = cpython_tags((3, minor), [f"cp3{minor}{flags}"], platforms)
    parsed = map(Requirement, hatch_build.dependencies(CONFIG, tags))
    names = {each.name for each in parsed if not each.marker or each.marker.evaluate({"python_version": f"3.{minor}"})}
    assert "numpy" in names
    return names & (ENGINES | LAME)


@pytest.mark.parametrize(
    ("platforms", "engines_until", "lame_until"),
    [
        (glibc(36, "x86_64"), 14, 15),
        (glibc(36, "aarch64"), 14, 15),
        (glibc(17, "x86_64"), NEVER, 15),
        (glibc(27, "aarch64"), NEVER, 15),
        (glibc(36, "armv7l"), NEVER, NEVER),
        (["musllinux_1_2_x86_64"], NEVER, NEVER),
        (["freebsd_14_1_release_amd64"], NEVER, NEVER),
        (["win_amd64"], 14, 15),
        (["win_arm64"], 14, 15),
        (["win32"], NEVER, 15),
        (list(mac_platforms((15, 0), "arm64")), 14, 15),
        (list(mac_platforms((13, 0), "arm64")), 13, 15),
        (list(mac_platforms((15, 0), "x86_64")), 13, 15),
        (list(mac_platforms((12, 0), "x86_64")), NEVER, 15),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else None,
)
def test_the_plain_install(platforms, engines_until, lame_until):
    for minor in range(11, 17):
        expected = (ENGINES if minor <= engines_until else set()) | (LAME if minor <= lame_until else set())
        assert required(platforms, minor) == expected, minor


def test_a_free_threaded_python_has_the_engines_only_on_linux():
    assert (required(glibc(36, "x86_64"), 14, "t"), required(["win_amd64"], 14, "t")) == (ENGINES, set())


def test_the_neural_extra_can_be_named_anywhere():
    assert PYPROJECT["project"]["optional-dependencies"]["neural"] == []


def test_soundfile_is_new_enough_to_run_on_windows_on_arm():
    (soundfile,) = (each for each in map(Requirement, CONFIG["everywhere"]) if each.name == "soundfile")
    assert "0.13.1" not in soundfile.specifier
