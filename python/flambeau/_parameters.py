"""Reading and setting parameters, by attributes and by paths."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, overload

from . import _core
from ._errors import PathError
from ._values import Value, encoded, text_of


class ParameterInfo(NamedTuple):
    """What a parameter does, the range that is allowed, its usual values, and the names of any choices."""

    help: str
    minimum: float
    maximum: float
    usual: tuple[float, float]
    choices: tuple[str, ...]


class Parameters:
    """The base of a flame, a layer and an xform, whose parameters are both items and attributes."""

    __slots__ = ()

    def _locate(self) -> tuple[_core.Flame, str]:
        """Return the flame, and the start of this part's paths in it."""
        raise NotImplementedError

    def _whole(self, path: str) -> tuple[_core.Flame, bytes]:
        if not isinstance(path, str):
            raise TypeError(f"a parameter's path is a text, and not {path!r}")
        native, prefix = self._locate()
        return native, encoded(prefix + path)

    def _path_of_attribute(self, name: str) -> str:
        return name

    def __getitem__(self, path: str) -> Any:
        """Return a number, a choice's name, or the `Numbers` of an attribute that has several."""
        native, whole = self._whole(path)
        value = native.get(whole)
        return Numbers(self, path, value) if isinstance(value, dict) else value

    def __setitem__(self, path: str, value: Value) -> None:
        """Do what `--set PATH=VALUE` does."""
        text = encoded(text_of(value))
        native, whole = self._whole(path)
        native.set(whole, text)

    def __contains__(self, path: str) -> bool:
        try:
            self[path]
        except PathError:
            return False
        return True

    # Python would otherwise iterate by asking for the items 0, 1, 2 and so on.
    __iter__ = None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            return self[self._path_of_attribute(name)]
        except PathError as error:
            raise AttributeError(str(error)) from None

    def __setattr__(self, name: str, value: Any) -> None:
        if hasattr(type(self), name):
            object.__setattr__(self, name, value)
            return
        try:
            self[self._path_of_attribute(name)] = value
        except PathError as error:
            raise AttributeError(str(error)) from None

    def __dir__(self) -> Iterable[str]:
        names = {path.partition(".")[0] for path in self.parameters()}
        return {*super().__dir__(), *filter(str.isidentifier, names)}

    def parameters(self) -> dict[str, Any]:
        """Return each path that `flambeau info --parameters` lists for this part, with its value."""
        native, prefix = self._locate()
        return {
            path.removeprefix(prefix): value
            for path, value in native.parameters().items()
            if path.startswith(prefix)
        }

    def describe(self, path: str) -> ParameterInfo:
        """Return the help, the range and the choices of one parameter."""
        native, whole = self._whole(path)
        return ParameterInfo(*native.describe(whole))


class Numbers(Sequence[float]):
    """The numbers of an attribute such as `center` or `coefs`, as they were when it was read.

    Setting one, as in `flame.center.x = 1` or `xform.coefs[4] += 0.5`, sets it in the flame too.
    """

    __slots__ = ("_owner", "_path", "_values")

    def __init__(self, owner: Parameters, path: str, values: dict[str, float]) -> None:
        self._owner = owner
        self._path = path
        self._values = values

    @overload
    def __getitem__(self, index: int) -> float: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[float, ...]: ...
    def __getitem__(self, index: int | slice) -> float | tuple[float, ...]:
        return tuple(self._values.values())[index]

    def __setitem__(self, index: int | slice, value: Any) -> None:
        names = list(self._values)[index]
        for name, number in (
            [(names, value)] if isinstance(names, str) else list(zip(names, value, strict=True))
        ):
            setattr(self, name, number)

    def __getattr__(self, name: str) -> float:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self._values:
            raise AttributeError(f"the parts of {self._path} are {', '.join(self._values)}")
        return self._values[name]

    def __setattr__(self, name: str, value: Any) -> None:
        if name in self.__slots__:
            object.__setattr__(self, name, value)
            return
        getattr(self, name)
        path = f"{self._path}.{name}"
        self._owner[path] = value
        self._values[name] = self._owner[path]

    def __len__(self) -> int:
        return len(self._values)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, tuple | list | Numbers) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)

    def __repr__(self) -> str:
        return repr(tuple(self))
