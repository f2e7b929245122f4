"""Drawing many flames, with the next ones prepared meanwhile."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from typing import Any, Unpack

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import held_warnings, warn
from ._flame import Flame, native_of
from ._options import DrawOptions, command_words


def render_all(
    flames: Iterable[Flame], *, bits: int = 8, transparent: bool = False, **options: Unpack[DrawOptions]
) -> Iterator[NDArray[Any]]:
    """Yield what `render` gives for each flame, in order.

    This is faster than a loop, since the next flames are prepared meanwhile, and a card draws several small
    pictures at once. Each flame is copied when it is taken, so a generator may edit one and yield it again.
    """
    return _Batch(command_words("render_all", DrawOptions, options), bits, transparent).draw(iter(flames))


class _Batch:
    def __init__(self, words: list[bytes], bits: int, transparent: bool) -> None:
        self._words = words
        self._format = (bits, transparent)
        pilots, self._has_card = _core.plan_batch(words)
        # On a card, a thread spends half of its time waiting for its picture.
        self._threads = 2 * pilots if self._has_card else pilots
        self._has_ended = False

    def draw(self, flames: Iterator[Flame]) -> Iterator[NDArray[Any]]:
        begun: deque[Future[tuple[_core.Still | _core.Image, list[str]]]] = deque()
        failure: Exception | None = None
        threads = ThreadPoolExecutor(self._threads)
        try:
            while True:
                try:
                    begun.append(threads.submit(self._begin, native_of(next(flames)).copy()))
                except StopIteration:
                    break
                except Exception as error:
                    # The flames that came before it are drawn first, as in a loop.
                    failure = error
                    break
                # The others go on while one flame's pilot is slow.
                if len(begun) > 4 * self._threads:
                    yield self._finish(*begun.popleft().result())
            while begun:
                yield self._finish(*begun.popleft().result())
            if failure is not None:
                raise failure
        finally:
            self._has_ended = True
            threads.shutdown(wait=False, cancel_futures=True)

    def _begin(self, flame: _core.Flame) -> tuple[_core.Still | _core.Image, list[str]]:
        with held_warnings() as warnings:
            still = _core.Still(flame, self._words)
            if self._has_card and still.leaves_card_idle():
                return still.draw(*self._format, self._stop_if_ended), warnings
            return still, warnings

    def _stop_if_ended(self, _: float) -> None:
        if self._has_ended:
            raise CancelledError

    def _finish(self, begun: _core.Still | _core.Image, warnings: list[str]) -> NDArray[Any]:
        for message in warnings:
            warn(message)
        return np.asarray(begun.draw(*self._format, None) if isinstance(begun, _core.Still) else begun)
