"""Errors that cross subpackage boundaries."""


class LeaseLostError(Exception):
    """Another connection has acquired the session's lease, or the session no longer exists."""


class ClientDisconnectedError(Exception):
    """The client disconnected. It may reconnect."""


SESSION_TAKEN_OVER_MESSAGE = (
    "This interview was opened in another tab or on another device. To go on here, reload."
)
