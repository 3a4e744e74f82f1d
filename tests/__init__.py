"""The tests. Their folders mirror the package's; docs/architecture.md describes the others."""

import os

# The program sets this too. It must come before NumPy is imported, or idle threads would keep the other cores busy.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
