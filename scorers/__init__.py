"""Words and sound to evidence and scores."""

import asr_adapters  # noqa: F401  Its telemetry and thread switches must come before any library.
