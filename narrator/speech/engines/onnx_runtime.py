"""Loading ONNX Runtime, which runs both neural engines, with its telemetry off."""

import os
from typing import Any

from narrator.speech.errors import loading


def load() -> Any:
    """Import ONNX Runtime and return it. Call this before importing any library that imports it."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # its uploader reads this once, as it is imported
    with loading("ONNX Runtime"):
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # for the builds that report to Windows, which ignore the variable
    return onnxruntime
