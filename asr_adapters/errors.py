"""Base classes of the errors that a user can act on."""


class UserError(Exception):
    """An error shown without a traceback. Its message gives the cause and, if possible, a fix."""


class MachineError(UserError):
    """A failure of the installation, such as a model or an external service, and not of the input."""
