"""Detects messages that a client delivered late, after an outage or over a slow uplink.

The learner had no response from the server while recording them. So a pause in that audio must not
end the turn, and the session must not be stopped before all of it has arrived.
"""

import math

from agent.protocol.messages import (
    PING_INTERVAL_S,
    AnswerStart,
    ClientMessage,
    Done,
    Help,
    Ping,
    Start,
)

# A client that pings is never idle for this long on a working network.
_MIN_OUTAGE_S = PING_INTERVAL_S + 0.5
# More than network jitter, and less than the shortest pause that ends a turn.
_MAX_LIVE_LAG_S = 1.0


class BacklogFrame(bytes):
    """An audio frame that was delayed by an outage or a slow uplink."""


class _LagEstimator:
    """Estimates the queueing delay of messages that the client sends in real time."""

    def __init__(self, start_s: float) -> None:
        self.lag_s = 0.0
        self._last_arrival_s = start_s

    def record_arrival(self, arrival_s: float, expected_interval_s: float) -> None:
        self.lag_s = max(0, self.lag_s + arrival_s - self._last_arrival_s - expected_interval_s)
        self._last_arrival_s = arrival_s


class BacklogDetector:
    """Pings are ordered with the audio, so they mark the end of a backlog."""

    def __init__(self) -> None:
        self.has_seen_ping = False
        self._remaining_ping_count = 0
        self._last_arrival_s = 0.0
        # `Start.heard`, while the client resends its buffer after a reconnection.
        self._resent_turn = 0
        self._ping_lag: _LagEstimator | None = None
        # `None` unless an audio stream is open.
        self._audio_lag: _LagEstimator | None = None
        self._bytes_per_s = 0

    @property
    def has_backlog(self) -> bool:
        return bool(self._resent_turn or self._remaining_ping_count) or self._is_lagging

    @property
    def _is_lagging(self) -> bool:
        # A stalled microphone delays only audio, and a throttled timer only pings.
        estimators = (self._audio_lag, self._ping_lag)
        return all(estimator and estimator.lag_s > _MAX_LIVE_LAG_S for estimator in estimators)

    def _update_lag(self, message: ClientMessage | bytes, arrival_s: float) -> None:
        match message:
            case AnswerStart():
                self._audio_lag = _LagEstimator(arrival_s)
                self._bytes_per_s = 2 * message.sample_rate
            case bytes() if self._audio_lag:
                self._audio_lag.record_arrival(arrival_s, len(message) / self._bytes_per_s)
            case Ping():
                self._ping_lag = self._ping_lag or _LagEstimator(arrival_s)
                self._ping_lag.record_arrival(arrival_s, PING_INTERVAL_S)
            case Done() | Help():
                self._audio_lag = None

    def record_message(self, message: ClientMessage | bytes, arrival_s: float) -> None:
        self._update_lag(message, arrival_s)
        gap_s = arrival_s - self._last_arrival_s
        self._last_arrival_s = arrival_s
        if self.has_seen_ping and gap_s > _MIN_OUTAGE_S:
            # The socket survived. Count the pings queued during `gap_s`, and the first live one.
            ping_count = math.ceil(gap_s / PING_INTERVAL_S) + 1
            self._remaining_ping_count = max(self._remaining_ping_count, ping_count)
        match message:
            case Start() if message.client_id:
                self._resent_turn = message.heard
            case Ping():
                self.has_seen_ping = True
                self._remaining_ping_count = max(0, self._remaining_ping_count - 1)
                # A client does not buffer pings, so the first one follows all resent messages.
                self._resent_turn = 0
            case Done() | Help() if message.turn >= self._resent_turn:
                # The client records nothing more until the server responds.
                self._resent_turn = self._remaining_ping_count = 0
            case AnswerStart() if message.turn > self._resent_turn:
                self._resent_turn = 0
