"""The Prometheus metrics at `/metrics`. docs/deployment.md lists the series."""

from prometheus_client import Gauge, Histogram

_BUCKETS_S = (0.01, 0.025, 0.05, 0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 30)

STAGE_SECONDS = Histogram(
    "viva_stage_seconds", "Time spent in a stage", ["stage"], buckets=_BUCKETS_S
)
QUEUE_WAIT_SECONDS = Histogram(
    "viva_queue_wait_seconds", "Time that a job waited for a core", ["priority"], buckets=_BUCKETS_S
)
REPLY_GAP_SECONDS = Histogram(
    "viva_reply_gap_seconds",
    "From the end of a turn until the examiner's reply has been sent",
    ["ended_by"],
    buckets=_BUCKETS_S,
)
QUEUE_DEPTH = Gauge("viva_queue_depth", "Jobs that wait for a core")
LEARNER_COUNT = Gauge("viva_learners", "Learners in an interview, or queued for one", ["state"])
