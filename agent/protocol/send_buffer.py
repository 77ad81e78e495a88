"""A client's outgoing messages, retained until the server acknowledges them."""

import asyncio
from collections import deque

from agent.protocol.messages import Ack, AnswerStart, ClientMessage


class SendBuffer:
    def __init__(self) -> None:
        self._unacknowledged: list[tuple[int, ClientMessage | bytes]] = []
        self._unsent: deque[ClientMessage | bytes] = deque()
        self._has_unsent = asyncio.Event()
        self.acknowledged = Ack(turn=0)

    def add(self, turn: int, message: ClientMessage | bytes) -> None:
        self._unacknowledged.append((turn, message))
        self._unsent.append(message)
        self._has_unsent.set()

    def acknowledge(self, ack: Ack) -> None:
        self.acknowledged = max(ack, self.acknowledged, key=lambda ack: (ack.turn, ack.frames))
        self._unacknowledged = [
            (turn, message) for turn, message in self._unacknowledged if turn >= ack.turn
        ]
        for index, (turn, message) in enumerate(self._unacknowledged):
            if (
                isinstance(message, AnswerStart)
                and message.take == ack.take
                and ack.frames > message.first_frame
            ):
                stream_start = message.model_copy(update={"first_frame": ack.frames})
                self._unacknowledged[index : index + 1 + ack.frames - message.first_frame] = [
                    (turn, stream_start)
                ]
                break

    def rewind(self) -> None:
        """Queue every unacknowledged message again, for a new connection."""
        self._unsent = deque(message for _, message in self._unacknowledged)

    async def get_next_message(self) -> str | bytes:
        while not self._unsent:
            self._has_unsent.clear()
            await self._has_unsent.wait()
        message = self._unsent.popleft()
        return message if isinstance(message, bytes) else message.model_dump_json()
