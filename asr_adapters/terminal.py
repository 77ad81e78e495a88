"""The consoles and the progress bar of every command-line program."""

from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.progress import Progress

# Markup is off, so that brackets in a file name or a transcript are printed literally.
stdout_console = Console(markup=False, highlight=False, emoji=False)
stderr_console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)


def track_progress[T](items: Sequence[T], description: str) -> Iterable[T]:
    is_visible = stderr_console.is_terminal and len(items) > 1
    with Progress(
        console=stderr_console,
        transient=True,
        disable=not is_visible,
        redirect_stdout=stdout_console.is_terminal,
    ) as progress:
        yield from progress.track(items, description=description)
