"""Audio to timed words: decoding, voice activity detection, segmentation and ASR adapters."""

import os

# These libraries read the variables on import, and this package is always imported before them.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
# NumPy's spinning BLAS threads would take cores from the models.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
