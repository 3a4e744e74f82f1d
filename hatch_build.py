"""Choosing the dependencies as the package is built, so that `pip install .` asks only for wheels that exist.

ONNX Runtime and lameenc have no source package. An environment marker cannot see musl, a 32-bit Python, an old glibc or
an old macOS, but the tags of the wheels that a Python accepts can. The lists are in `pyproject.toml`.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from packaging.tags import Tag, parse_tag, sys_tags


def dependencies(config: Mapping[str, Any], accepted: Iterable[Tag]) -> list[str]:
    """Return the requirements for a Python that accepts wheels with these tags."""
    fitting, chosen = {(tag.abi, tag.platform) for tag in accepted}, list(config["everywhere"])
    for group in config["where-built"]:
        if any((tag.abi, tag.platform) in fitting for wheels in group["wheels"] for tag in parse_tag(f"py3-{wheels}")):
            chosen += group["requires"]
    return chosen


def get_metadata_hook() -> type:
    """Return the hook. Hatchling calls this, and is installed only during a build."""
    from hatchling.metadata.plugin.interface import MetadataHookInterface

    class DependenciesHook(MetadataHookInterface):
        def update(self, metadata: dict[str, Any]) -> None:
            metadata["dependencies"] = dependencies(self.config, sys_tags())

    return DependenciesHook
