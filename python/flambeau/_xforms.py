"""Xforms and their lists.

The library knows an xform only by its place. So each flame keeps a token for each layer and each xform, in
the same order, and an `Xform` finds its place by its token's. One whose token has left the flame raises.
"""

import operator
from collections.abc import Iterable, Iterator, MutableMapping, MutableSequence
from typing import Any, Self, overload

from . import _core
from ._errors import DeletedError, PathError
from ._parameters import Parameters
from ._values import Value, encoded

_REGULAR = _core.XformList.xforms


class XformToken:
    """Stands for one xform of a flame."""

    # An xform that another has replaced leaves a copy here, so that two can change places in one statement.
    replaced: "Xform | None" = None


class LayerToken:
    """Stands for one layer of a flame."""

    def __init__(self, native: _core.Flame, layer: int) -> None:
        self.lists = {
            kind: [XformToken() for _ in range(native.count_xforms(layer, kind))]
            for kind in _core.XformList.__members__.values()
        }


class LayerPlace:
    """Finds one layer in its flame, wherever it has moved. Without a token it is whichever is first."""

    def __init__(self, native: _core.Flame, layers: list[LayerToken], token: LayerToken | None) -> None:
        self.native = native
        self.layers = layers
        self._token = token

    @classmethod
    def first_of(cls, native: _core.Flame) -> Self:
        """Make the tokens of a flame that has none yet."""
        return cls(native, [LayerToken(native, layer) for layer in range(native.count_layers())], None)

    @property
    def token(self) -> LayerToken:
        """The layer's token."""
        return self._token or self.layers[0]

    @property
    def index(self) -> int:
        """The layer's number."""
        if self.token not in self.layers:
            raise DeletedError("the layer has been deleted from its flame")
        return self.layers.index(self.token)

    def fixed(self) -> "LayerPlace":
        """Return a place that stays with the layer that this one finds now."""
        return LayerPlace(self.native, self.layers, self.token)


class Xform(Parameters):
    """One function of a flame's system, whose parameters are attributes and items.

        xform = Xform(weight=0.5, coefs=(0.5, 0, 0, 0.5, 1, 0), julian=1, julian_power=5)
        xform.coefs.ox += 0.25
        xform["julian.dist"] = -1

    A new xform has a weight of 1, and is linear unless it is given a variation. It belongs to the first flame
    that it is put in. Any other gets a copy.
    """

    __slots__ = ("_is_free", "_kind", "_layer", "_token")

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
    def variations(self, weights: MutableMapping[str, float]) -> None:
        wanted = dict(weights)
        own = self.variations
        # A copy takes the changes first, so that a bad one leaves the xform as it was.
        self.copy().variations.update(wanted)
        for name in reversed(list(own)):
            if name not in wanted:
                del own[name]
        own.update(wanted)

    @property
    def resources(self) -> MutableMapping[str, str | bytes]:
        """The texts, formulas and pictures of its variations, by paths such as `text_wf.text`."""
        return _Resources(self)

    def copy(self) -> "Xform":
        """Return an equal xform that belongs to no flame."""
        native = _core.Flame(self._layer.native.dialect())
        native.copy_xform((0, _REGULAR, 0), self._layer.native, self._place(), False)
        return Xform.__new__(Xform)._become_free(native)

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


class _Variations(MutableMapping[str, float]):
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

    def __len__(self) -> int:
        return len(self._names())

    def __repr__(self) -> str:
        return repr(dict(self))


class _Resources(MutableMapping[str, str | bytes]):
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

    def __len__(self) -> int:
        return len(self._all())

    def __repr__(self) -> str:
        return repr(dict(self))


class Xforms(MutableSequence[Xform]):
    """One list of a flame's xforms. When some are added, deleted or moved, xaos keeps to the same xforms."""

    def __init__(self, layer: LayerPlace, kind: _core.XformList) -> None:
        self._layer = layer.fixed()
        self._kind = kind
        self._tokens = layer.token.lists[kind]

    def _place(self, index: int) -> tuple[int, _core.XformList, int]:
        return self._layer.index, self._kind, index

    def _checked(self, index: int) -> int:
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no xform {index}: the list has {len(self)}, counted from 0")
        return index % len(self)

    def _put(self, index: int, xform: Xform, replaces: bool) -> XformToken:
        source = _source_of(xform)
        self._layer.native.copy_xform(self._place(index), source._layer.native, source._place(), replaces)
        token = XformToken()
        if xform._is_free:
            xform._bind(self._layer, self._kind, token)
        return token

    def __len__(self) -> int:
        return len(self._tokens)

    @overload
    def __getitem__(self, index: int) -> Xform: ...
    @overload
    def __getitem__(self, index: slice) -> list[Xform]: ...
    def __getitem__(self, index: int | slice) -> Xform | list[Xform]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return Xform.__new__(Xform)._bind(self._layer, self._kind, self._tokens[self._checked(index)])

    def __iter__(self) -> Iterator[Xform]:
        # A loop may delete and add xforms as it goes.
        return iter(self[:])

    @overload
    def __setitem__(self, index: int, value: Xform) -> None: ...
    @overload
    def __setitem__(self, index: slice, value: Iterable[Xform]) -> None: ...
    def __setitem__(self, index: int | slice, value: Any) -> None:
        if isinstance(index, slice):
            xforms = self[:]
            xforms[index] = value
            self._assign(xforms)
        elif value != self[index]:
            old, copy = self[index]._token, self[index].copy()
            self._tokens[index] = self._put(self._checked(index), value, replaces=True)
            old.replaced = copy

    def __delitem__(self, index: int | slice) -> None:
        places = range(len(self))[index] if isinstance(index, slice) else [self._checked(index)]
        for place in sorted(places, reverse=True):
            self._layer.native.erase_xform(self._place(place))
            del self._tokens[place]

    def insert(self, index: int, value: Xform) -> None:
        """Put an xform before that place."""
        place = len(self._tokens[:index])
        self._tokens.insert(place, self._put(place, value, replaces=False))

    def add(self, **parameters: Value) -> Xform:
        """Append a new xform with the defaults of the flame's dialect, and return it."""
        self._layer.native.add_xform(self._place(len(self)))
        self._tokens.append(XformToken())
        try:
            self[-1]._fill(parameters)
        except BaseException:
            del self[-1]
            raise
        return self[-1]

    def pop(self, index: int = -1) -> Xform:
        """Delete an xform, and return a copy that belongs to no flame."""
        copy = self[index].copy()
        del self[index]
        return copy

    def reverse(self) -> None:
        """Reverse the order of the xforms."""
        self._assign(self[::-1])

    def _assign(self, xforms: list[Xform]) -> None:
        # Each is an own xform's place, or another xform, whose xaos counts in the new list.
        sources: list[int | tuple[_core.Flame, tuple[int, _core.XformList, int]]] = []
        tokens: list[XformToken] = []
        for xform in xforms:
            source = _source_of(xform)
            is_own = xform._token in self._tokens and xform._token not in tokens
            sources.append(
                self._tokens.index(xform._token)
                if xform._token in self._tokens
                else (source._layer.native, source._place())
            )
            tokens.append(xform._token if is_own else XformToken())
        self._layer.native.assign_xforms(self._layer.index, self._kind, sources)
        self._tokens[:] = tokens
        for xform, token in zip(xforms, tokens, strict=True):
            if xform._is_free:
                xform._bind(self._layer, self._kind, token)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, ([xform.copy() for xform in self],)

    def __repr__(self) -> str:
        return repr(self[:])


def _source_of(xform: object) -> Xform:
    if not isinstance(xform, Xform):
        raise TypeError(f"expected an Xform, not {type(xform).__name__}")
    return xform._token.replaced or xform
