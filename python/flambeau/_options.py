"""The keyword options of each function. The command line's own code reads them, and has their defaults."""

from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any, Literal, TypeAlias, TypedDict

from ._curves import CurveLike, curve_text
from ._values import Path, Value, encoded, text_of

ProgressCallback: TypeAlias = Callable[[float], object]
Dialect: TypeAlias = Literal["flam3", "apophysis", "fractorium", "jwildfire"]
Engine: TypeAlias = Literal["mwc", "lfsr113", "lcg"]


class FileOptions(TypedDict, total=False):
    """The options for reading a file of flames."""

    index: int | None
    dialect: Dialect | Literal["auto"] | None
    profile: Path | None


class ProcessorOptions(TypedDict, total=False):
    """The options that choose a card or the CPU."""

    backend: Literal["auto", "cuda", "cpu"] | None
    device: int | None
    threads: int | None


class SampleOptions(ProcessorOptions, total=False):
    """The options that change a flame, and the way that it is sampled."""

    size: tuple[int, int] | str | None
    quality: float | None
    supersample: int | None
    denoise: Literal["own", "estimator", "bilateral", "off"] | None
    palette: Path | None
    set: Mapping[str, Value] | None
    sampling: Literal["auto", "plain", "guided"] | None
    seed: int | None
    precision: Literal["auto", "single", "double"] | None
    rng: Engine | None
    early_clip: bool | None
    thinning: bool | Literal["on", "off"] | None
    kernel: Literal["auto", "prebuilt", "specialised"] | None
    isa: Literal["auto", "baseline", "avx2", "avx512"] | None
    allow_missing: bool | None


class DrawOptions(SampleOptions, total=False):
    """The options of a whole picture."""

    noise: float | None


class FormatOptions(TypedDict, total=False):
    """The options of a picture's file."""

    bits: int | None
    transparent: bool | None
    dpi: float | None


class MergeOptions(ProcessorOptions, FormatOptions, total=False):
    """The options of `flambeau merge`."""

    memory: int | str | None


class StillOptions(DrawOptions, FormatOptions, total=False):
    """The options of `flambeau render`."""

    memory: int | str | None
    checkpoint: Path | None
    checkpoint_every: float | None
    time_limit: float | None
    shard: tuple[int, int] | str | None


class TimelineOptions(DrawOptions, FileOptions, total=False):
    """The options that make flames into an animation."""

    frames: tuple[int, int] | range | int | str | None
    temporal_samples: int | None
    sequence: bool | None
    loop_frames: int | None
    stagger: float | None
    fps: float | None
    curve: Mapping[str, CurveLike] | None
    audio: Path | None
    follow: Mapping[str, str] | None


class FilmOptions(TimelineOptions, FormatOptions, total=False):
    """The options of `flambeau animate`."""

    resume: bool | None
    shard: tuple[int, int] | str | None


class BreedOptions(SampleOptions, total=False):
    """The options of every `flambeau genome`."""

    count: int | None
    tries: int | None


class ChanceOptions(BreedOptions, total=False):
    """The options that say what a new xform may have."""

    symmetry: int | None
    variations: Iterable[str | int] | None
    exclude: Iterable[str | int] | None


class RandomOptions(ChanceOptions, total=False):
    """The options of `flambeau genome random`."""

    xforms: int | None
    style: str | None


class MutateOptions(ChanceOptions, total=False):
    """The options of `flambeau genome mutate`."""

    method: str | None
    speed: float | None
    keep_view: bool | None


class CrossOptions(BreedOptions, total=False):
    """The options of `flambeau genome cross`."""

    method: str | None
    keep_view: bool | None


_FLAGS = {"early_clip", "allow_missing", "transparent", "sequence", "resume", "keep_view"}
_SEPARATORS = {"size": "x", "frames": ":", "shard": "/"}
_BY_PATH: dict[str, Callable[[Any], str]] = {"set": text_of, "curve": curve_text, "follow": text_of}


def _words_of(name: str, value: object) -> Iterable[str]:
    option = "--" + name.replace("_", "-")
    if name in _FLAGS or (name == "thinning" and not isinstance(value, str)):
        if value not in (False, True):
            raise TypeError(f"expected True or False, not {value!r}")
        if name == "thinning":
            yield from (option, "on" if value else "off")
        elif value:
            yield option
    elif name in _BY_PATH:
        if not isinstance(value, Mapping):
            raise TypeError(f"expected a dict whose keys are parameters' paths, not {type(value).__name__}")
        for path, each in value.items():
            yield from (option, f"{path}={_BY_PATH[name](each)}")
    elif name == "frames" and isinstance(value, range):
        if value.step != 1:
            raise TypeError("expected a range whose step is 1")
        yield from (option, f"{value.start}:{value.stop - 1}")
    elif name in ("variations", "exclude") and isinstance(value, Iterable) and not isinstance(value, str):
        names = text_of(sorted(value, key=str) if isinstance(value, Set) else value)
        yield from (option, names) if names or name == "variations" else ()
    elif name == "palette" and isinstance(value, Iterable) and not isinstance(value, str):
        raise TypeError("expected a name or a file; an array goes in the flame's own `palette`")
    else:
        yield from (option, text_of(value, _SEPARATORS.get(name, ",")))


def command_words(function: str, known: Any, options: Mapping[str, object]) -> list[bytes]:
    """Return options as the words of a command line. `known` is their class, and None keeps a default."""
    words: list[bytes] = []
    for name, value in options.items():
        if name not in known.__optional_keys__:
            raise TypeError(f"{function}() got an unexpected keyword argument {name!r}")
        try:
            words += map(encoded, () if value is None else _words_of(name, value))
        except TypeError as error:
            raise TypeError(f"{function}(): {name}: {error}") from None
    return words
