"""Identifies the frames that a client resends after a reconnection."""

from collections.abc import Mapping

_MAX_STREAM_COUNT = 100


class FrameDeduplicator:
    """`frame_counts` is the number of frames received of each stream of one turn."""

    def __init__(self, frame_counts: Mapping[str, int]) -> None:
        self.frame_counts = dict(frame_counts)
        self.stream_id = ""
        self._frame_number = 0

    @property
    def can_open_stream(self) -> bool:
        return len(self.frame_counts) < _MAX_STREAM_COUNT

    @property
    def frame_count(self) -> int:
        """The number of frames received of the current stream."""
        return self.frame_counts.get(self.stream_id, 0)

    def open_stream(self, stream_id: str, first_frame: int) -> None:
        self.stream_id = stream_id
        self._frame_number = first_frame
        self.frame_counts.setdefault(stream_id, 0)

    def advance_frame(self) -> bool:
        """Move to the stream's next frame, and return whether it is new."""
        self._frame_number += 1
        return self._frame_number > self.frame_count

    def mark_received(self) -> None:
        """Count the current frame. Call it only when the frame's samples are buffered."""
        self.frame_counts[self.stream_id] = self._frame_number
