"""The exceptions, and the way that the library's messages reach a script."""

import logging
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType


class Error(Exception):
    """Any failure that Flambeau reports. The message is the one that the command line gives."""

    __module__ = "flambeau"


class OptionError(Error, ValueError):
    """A keyword option has a value that it cannot take."""

    __module__ = "flambeau"


class FlameError(Error, ValueError):
    """A flame cannot take that value or that change."""

    __module__ = "flambeau"


class PathError(FlameError, KeyError):
    """A flame has no parameter of that path."""

    __module__ = "flambeau"

    def __str__(self) -> str:
        # KeyError would put the message in quotes.
        return Exception.__str__(self)


class DeletedError(Error, ReferenceError):
    """An xform or a layer was used after it had been taken out of its flame."""

    __module__ = "flambeau"


class CudaError(Error):
    """A call of CUDA failed."""

    __module__ = "flambeau"


class FlameWarning(UserWarning):
    """Something that the command line would print as a warning."""

    __module__ = "flambeau"


_held: ContextVar[list[str] | None] = ContextVar("held", default=None)


@contextmanager
def held_warnings() -> Iterator[list[str]]:
    """Collect this thread's warnings, for the script's thread to issue."""
    messages: list[str] = []
    token = _held.set(messages)
    try:
        yield messages
    finally:
        _held.reset(token)


def warn(message: str) -> None:
    """Issue a warning that names the script's line, and not one of this package."""
    if (held := _held.get()) is not None:
        held.append(message)
        return
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    warnings.warn(message, FlameWarning, stacklevel=level)


def note(message: str) -> None:
    """Log what the command line would print unless it were quiet."""
    logging.getLogger("flambeau").info("%s", message.removeprefix("flambeau: "))
