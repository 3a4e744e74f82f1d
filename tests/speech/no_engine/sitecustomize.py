"""Python runs this as it starts, if this folder is on its path. The program then finds no neural engine."""

import sys

sys.modules["onnxruntime"] = None
