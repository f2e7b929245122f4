"""New flames by chance, and what they can be made of."""

from collections.abc import Iterable
from typing import NamedTuple, Unpack

from . import _core
from ._flame import Flame, natives_of
from ._options import CrossOptions, MutateOptions, ProgressCallback, RandomOptions, command_words


def _breed(
    kind: _core.BreedKind,
    parents: list[list[_core.Flame]],
    words: list[bytes],
    progress: ProgressCallback | None,
) -> list[Flame]:
    return [Flame._of(native) for native in _core.breed(kind, parents, words, progress)]


def random_flames(
    *, progress: ProgressCallback | None = None, **options: Unpack[RandomOptions]
) -> list[Flame]:
    """Return the flames of `flambeau genome random`, which are framed and exposed.

    Its options include count=1, seed=0, style, xforms, symmetry, variations, exclude, palette and size. The
    same seed gives the same flames.
    """
    return _breed(
        _core.BreedKind.random, [], command_words("random_flames", RandomOptions, options), progress
    )


def mutate(
    parents: Flame | Iterable[Flame],
    *,
    progress: ProgressCallback | None = None,
    **options: Unpack[MutateOptions],
) -> list[Flame]:
    """Return the flames of `flambeau genome mutate`, each of which is a changed copy of one of the parents.

    Its options include count=1, seed=0, method="any", speed and keep_view.
    """
    return _breed(
        _core.BreedKind.mutate,
        [natives_of(parents)],
        command_words("mutate", MutateOptions, options),
        progress,
    )


def cross(
    first: Flame | Iterable[Flame],
    second: Flame | Iterable[Flame] | None = None,
    *,
    progress: ProgressCallback | None = None,
    **options: Unpack[CrossOptions],
) -> list[Flame]:
    """Return the flames of `flambeau genome cross`, which mix a flame of each argument, or two of the first.

    Its options include count=1, seed=0, method="any" and keep_view.
    """
    parents = [natives_of(first)] if second is None else [natives_of(first), natives_of(second)]
    return _breed(_core.BreedKind.cross, parents, command_words("cross", CrossOptions, options), progress)


def styles() -> dict[str, str]:
    """Return each style that `random_flames` takes, with its description."""
    return _core.styles()


class Variation(NamedTuple):
    """A variation's family, its description, and the default of each of its parameters."""

    family: str
    description: str
    parameters: dict[str, float]


def variations() -> dict[str, Variation]:
    """Return every variation by its name."""
    return {
        name: Variation(family, description, defaults)
        for name, family, description, defaults in _core.variations()
    }
