"""Loading ONNX Runtime, which runs both neural engines, with its telemetry off."""

import os
from functools import lru_cache
from typing import Any

from narrator.speech.engines.model_files import StoredFile
from narrator.speech.errors import loading


def load() -> Any:
    """Import ONNX Runtime and return it."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # its uploader reads this once, as it is imported
    with loading("ONNX Runtime"):
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # for the builds that report to Windows, which ignore the variable
    return onnxruntime


@lru_cache(maxsize=2)  # rooms in several languages may need Kokoro and a Piper voice by turns
def session(model: StoredFile) -> Any:
    """Return a model that is ready to run."""
    runtime = load()
    options = runtime.SessionOptions()
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # a waiting thread leaves its core free
    try:
        return runtime.InferenceSession(str(model.path), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # its errors share no base class
        raise model.damaged() from error
