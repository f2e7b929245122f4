"""An xform, with its variations and their resources."""

from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from typing import Any, Self

from . import _core
from ._errors import DeletedError, PathError
from ._parameters import Parameters
from ._places import LayerPlace, XformToken
from ._values import LiveDict, Value, encoded

_REGULAR = _core.XformList.xforms


class Xform(Parameters):
    """One function of a flame's system, whose parameters are attributes and items.

        xform = Xform(weight=0.5, coefs=(0.5, 0, 0, 0.5, 1, 0), julian=1, julian_power=5)
        xform.coefs.ox += 0.25
        xform["julian.dist"] = -1

    A new xform has a weight of 1, and is linear unless it is given a variation. It belongs to the first flame
    that it is put in. Any other gets a copy.
    """

    __slots__ = ("_copied_keys", "_is_free", "_kind", "_layer", "_token")

    weight: float
    color: float
    color_speed: float
    opacity: float
    animate: float
    coefs: Any
    post: Any
    chaos: Any

    def __init__(self, **parameters: Value) -> None:
        native = _core.Flame("flam3")
        native.add_xform((0, _REGULAR, 0))
        self._become_free(native)
        self._fill(parameters)

    def _bind(self, layer: LayerPlace, kind: _core.XformList, token: XformToken) -> Self:
        self._layer = layer.fixed()
        self._kind = kind
        self._token = token
        self._is_free = False
        self._copied_keys: tuple[object, list[object]] | None = None
        return self

    def _become_free(self, native: _core.Flame) -> Self:
        # An xform of no flame lives in one of its own.
        layer = LayerPlace.first_of(native)
        self._bind(layer, _REGULAR, layer.token.lists[_REGULAR][0])
        self._is_free = True
        return self

    def _fill(self, parameters: dict[str, Value]) -> None:
        # A variation must be there before its parameters.
        for name in sorted(parameters, key=lambda name: "." in self._path_of_attribute(name)):
            setattr(self, name, parameters[name])
        if not self.variations:
            self["linear"] = 1

    def _place(self) -> tuple[int, _core.XformList, int]:
        tokens = self._layer.token.lists[self._kind]
        if self._token not in tokens:
            raise DeletedError("the xform has been deleted from its flame")
        return self._layer.index, self._kind, tokens.index(self._token)

    def _xaos_keys(self) -> tuple[object, list[object]]:
        """Return the key of this xform, and of each that its xaos counts. A free copy has its original's."""
        return self._copied_keys or (
            self._token.key,
            [token.key for token in self._layer.token.lists[self._kind]],
        )

    def _locate(self) -> tuple[_core.Flame, str]:
        layer, kind, index = self._place()
        return self._layer.native, f"{f'layers.{layer}.' if layer else ''}{kind.name}.{index}."

    def _path_of_attribute(self, name: str) -> str:
        return _core.path_of_attribute(encoded(name))

    @property
    def variations(self) -> MutableMapping[str, float]:
        """The weight of each variation that the xform has, by its name in a path. `del` removes one."""
        return _Variations(self)

    @variations.setter
    def variations(self, weights: Mapping[str, float]) -> None:
        own = self.variations
        kept = list(weights)
        # Setting a weight would remove its curve.
        changed = {name: weight for name, weight in weights.items() if own.get(name) != weight}
        # A copy takes the changes first, so that a bad one leaves the xform as it was.
        self.copy().variations.update(changed)
        unwanted = [name for name in own if name not in kept]
        own.update(changed)
        for name in reversed(unwanted):
            del own[name]

    def __delattr__(self, name: str) -> None:
        if name not in self.variations:
            raise AttributeError(f"{name}: the xform has no such variation to delete")
        del self.variations[name]

    def __dir__(self) -> Iterable[str]:
        paths = [path for path in self.parameters() if path.partition(".")[0] in self.variations]
        return {*super().__dir__(), *filter(str.isidentifier, (path.replace(".", "_") for path in paths))}

    @property
    def resources(self) -> MutableMapping[str, str | bytes]:
        """The texts, formulas and pictures of its variations, by paths such as `text_wf.text`."""
        return _Resources(self)

    def copy(self) -> "Xform":
        """Return an equal xform that belongs to no flame."""
        copy = Xform.__new__(Xform)._become_free(self._layer.native.flame_of_xform(self._place()))
        copy._copied_keys = self._xaos_keys()
        return copy

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Xform":
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self.copy()._layer.native.state()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._become_free(_core.Flame.from_state(state))

    def __eq__(self, other: object) -> bool:
        """Tell whether both stand for the same xform of the same flame."""
        return self._token is other._token if isinstance(other, Xform) else NotImplemented

    def __repr__(self) -> str:
        try:
            return f"<Xform of weight {self.copy().weight:g}: {self.variations}>"
        except DeletedError:
            return "<deleted Xform>"


class _Variations(LiveDict[float]):
    def __init__(self, xform: Xform) -> None:
        self._xform = xform

    def _names(self) -> list[str]:
        return self._xform._layer.native.variations(self._xform._place())

    def _index(self, name: str) -> int:
        if name not in self._names():
            raise PathError(f"{name}: the xform lacks this variation")
        return self._names().index(name)

    def __getitem__(self, name: str) -> float:
        self._index(name)
        return float(self._xform[name])

    def __setitem__(self, name: str, weight: float) -> None:
        if not _core.is_variation(encoded(name)):
            raise PathError(f"{name}: there is no such variation")
        self._xform[name] = weight

    def __delitem__(self, name: str) -> None:
        self._xform._layer.native.erase_variation(self._xform._place(), self._index(name))

    def __iter__(self) -> Iterator[str]:
        return iter(self._names())


class _Resources(LiveDict[str | bytes]):
    def __init__(self, xform: Xform) -> None:
        self._xform = xform

    def _all(self) -> dict[str, tuple[int, int, bytes]]:
        native, place = self._xform._layer.native, self._xform._place()
        return {
            f"{variation}.{name}": (use, index, content)
            for use, variation in enumerate(native.variations(place))
            for index, (name, content) in enumerate(native.resources(place, use))
        }

    def _find(self, path: str) -> tuple[int, int, bytes]:
        resources = self._all()
        if path not in resources:
            raise PathError(f"{path}: the xform's resources are: {', '.join(resources) or 'none'}")
        return resources[path]

    def __getitem__(self, path: str) -> str | bytes:
        content = self._find(path)[2]
        try:
            return content.decode()
        except UnicodeDecodeError:
            return content

    def __setitem__(self, path: str, content: str | bytes) -> None:
        use, index, _ = self._find(path)
        self._xform._layer.native.set_resource(self._xform._place(), use, index, content)

    def __delitem__(self, path: str) -> None:
        raise TypeError("a resource goes only with its variation")

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())
