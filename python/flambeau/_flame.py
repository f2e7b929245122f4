"""Flames and their layers."""

import operator
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sequence
from typing import Any, Self, overload

from numpy.typing import ArrayLike

from . import _core
from ._curves import Curve, CurveLike, MotionCurves
from ._errors import Error, FlameError
from ._options import Dialect
from ._palettes import Colors, with_alpha, without_alpha
from ._parameters import Parameters
from ._places import LayerPlace, LayerToken, XformToken
from ._values import Path, encoded
from ._xform import Xform
from ._xforms import Xforms


class _LayerContent(Parameters):
    """What a layer has, and what a flame has in its first layer."""

    __slots__ = ("_layer",)
    _layer: LayerPlace

    @property
    def xforms(self) -> Xforms:
        """The xforms among which the chaos game picks."""
        return Xforms(self._layer, _core.XformList.xforms)

    @xforms.setter
    def xforms(self, xforms: Iterable[Xform]) -> None:
        self.xforms[:] = xforms

    @property
    def final_xforms(self) -> Xforms:
        """The xforms that are applied in turn to what is plotted."""
        return Xforms(self._layer, _core.XformList.final_xforms)

    @final_xforms.setter
    def final_xforms(self, xforms: Iterable[Xform]) -> None:
        self.final_xforms[:] = xforms

    @property
    def background_xforms(self) -> Xforms:
        """The xforms that colour the background."""
        return Xforms(self._layer, _core.XformList.background_xforms)

    @background_xforms.setter
    def background_xforms(self, xforms: Iterable[Xform]) -> None:
        self.background_xforms[:] = xforms

    @property
    def palette(self) -> Colors:
        """A read-only array with a row of red, green and blue from 0 to 255 for each colour.

        Set it to another such array, to one with a fourth column for alpha, or to what `--palette` takes.
        """
        colors = without_alpha(self._layer.native.palette(self._layer.index))
        # An edit of this copy would not reach the flame.
        colors.flags.writeable = False
        return colors

    @palette.setter
    def palette(self, colors: ArrayLike | Path) -> None:
        native = self._layer.native
        new = with_alpha(colors, native.palette(self._layer.index))
        native.set_palette(self._layer.index, new)

    def add_symmetry(self, kind: int) -> None:
        """Append the xforms for `kind`-fold rotational symmetry. A negative kind adds a mirror too."""
        native, layer, kinds = self._layer.native, self._layer.index, _core.XformList.xforms
        native.add_symmetry(layer, operator.index(kind))
        tokens = self._layer.token.lists[kinds]
        tokens += [XformToken() for _ in range(len(tokens), native.count_xforms(layer, kinds))]


class Layer(_LayerContent):
    """One of a flame's chaos games, with its own xforms and palette. `Flame.layers` gives them."""

    __slots__ = ()

    weight: float
    density: float
    visible: int

    def __init__(self, place: LayerPlace) -> None:
        self._layer = place

    def _locate(self) -> tuple[_core.Flame, str]:
        return self._layer.native, f"layers.{self._layer.index}."

    def parameters(self) -> dict[str, Any]:
        """Return each path that the layer has, with its value."""
        alone = Flame(self._layer.native.dialect())
        return Parameters.parameters(alone.layers.add(self))

    @property
    def name(self) -> str:
        """The layer's name."""
        return self._layer.native.layer_name(self._layer.index)

    @name.setter
    def name(self, name: str) -> None:
        self._layer.native.set_layer_name(self._layer.index, encoded(name))

    def __eq__(self, other: object) -> bool:
        """Tell whether both stand for the same layer of the same flame."""
        return self._layer.token is other._layer.token if isinstance(other, Layer) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return operator.getitem, (Flame._of(self._layer.native.copy()).layers, self._layer.index)

    def __repr__(self) -> str:
        if self._layer.token not in self._layer.layers:
            return "<deleted Layer>"
        return f"<Layer {self.name!r} of {len(self.xforms)} xforms>"


class Layers(Sequence[Layer]):
    """A flame's layers. The first has the flame's own xforms and palette. `del` removes one."""

    def __init__(self, place: LayerPlace) -> None:
        self._native = place.native
        self._tokens = place.layers

    def __len__(self) -> int:
        return len(self._tokens)

    @overload
    def __getitem__(self, index: int) -> Layer: ...
    @overload
    def __getitem__(self, index: slice) -> list[Layer]: ...
    def __getitem__(self, index: int | slice) -> Layer | list[Layer]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        return Layer(LayerPlace(self._native, self._tokens, self._tokens[index]))

    def __iter__(self) -> Iterator[Layer]:
        return iter(self[:])

    def __delitem__(self, index: int | slice) -> None:
        found = range(len(self))[index]
        places = [found] if isinstance(found, int) else sorted(found, reverse=True)
        if len(places) == len(self):
            raise FlameError("a flame needs at least one layer")
        for place in places:
            self._native.erase_layer(place)
            del self._tokens[place]

    def add(self, source: "Flame | Layer | None" = None) -> Layer:
        """Append a copy of a layer, of a flame's first layer, or an empty layer, and return it."""
        copied = (Flame(self._native.dialect()) if source is None else source)._layer
        self._native.copy_layer(copied.native, copied.index)
        self._tokens.append(LayerToken(self._native, len(self)))
        return self[-1]

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (Flame._of(self._native.copy()), "layers")

    def __repr__(self) -> str:
        return repr(self[:])


class Flame(_LayerContent):
    """A fractal flame. Each of its parameters is an item by its path, and most are attributes too.

        flame.brightness = 6
        flame.center = (0.5, -1)
        flame["xforms.1.julian.power"] = 5

    `Flame(name="Gasket", size=(800, 800))` makes one with no xform yet, which is drawn by the rules of
    `dialect` and saved in it. Flames are equal when all their content is. They can be copied and pickled.
    """

    __slots__ = ()

    size: Any
    center: Any
    scale: float
    zoom: float
    rotate: float
    quality: float
    supersample: int
    brightness: float
    gamma: float
    vibrancy: float
    background: Any
    time: float

    def __init__(self, dialect: Dialect | str = "flam3", **attributes: Any) -> None:
        self._layer = LayerPlace.first_of(_core.Flame(dialect))
        if "size" in attributes:
            size = attributes.pop("size")
            self.resize(*(map(int, size.split("x")) if isinstance(size, str) else size))
        for name, value in attributes.items():
            setattr(self, name, value)

    @classmethod
    def _of(cls, native: _core.Flame) -> Self:
        flame = cls.__new__(cls)
        flame._layer = LayerPlace.first_of(native)
        return flame

    def _locate(self) -> tuple[_core.Flame, str]:
        return self._layer.native, ""

    @property
    def name(self) -> str:
        """The flame's name."""
        return self._layer.native.name()

    @name.setter
    def name(self, name: str) -> None:
        self._layer.native.set_name(encoded(name))

    @property
    def dialect(self) -> str:
        """The program whose rules the flame was read by, and in whose spelling it is saved."""
        return self._layer.native.dialect()

    @property
    def layers(self) -> Layers:
        """The flame's layers, of which it has at least one."""
        return Layers(self._layer)

    @property
    def motion_curves(self) -> MutableMapping[str, Curve | Any]:
        """The flame's curves by their paths, as in `flame.motion_curves["rotate"] = {0: 0, 90: 180}`."""
        return MotionCurves(self._layer.native)

    @motion_curves.setter
    def motion_curves(self, curves: Mapping[str, CurveLike]) -> None:
        wanted = {
            path: Curve(curve) if isinstance(curve, Iterator) else curve for path, curve in curves.items()
        }
        # A copy takes the curves first, so that a bad one leaves the flame as it was.
        for flame in (self.copy(), self):
            flame.motion_curves.clear()
            flame.motion_curves.update(wanted)

    def at(self, frame: float) -> Self:
        """Return a flame that has the values of the motion curves at that frame, and no curves."""
        return self._of(self._layer.native.at(frame))

    def resize(self, width: int, height: int) -> None:
        """Change the size and keep the framing, as `--size` does. Setting `size` crops or widens the view."""
        self._layer.native.resize(width, height)

    def fit_view(self) -> None:
        """Set the centre and the scale so that all but the flame's outskirts is in the picture."""
        self._layer.native.fit_view()

    def to_xml(self) -> str:
        """Return the flame's element, which is the text that it was read from with its edits."""
        return self._layer.native.to_xml()

    def copy(self) -> Self:
        """Return an equal flame that shares nothing with this one."""
        return self._of(self._layer.native.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __getstate__(self) -> tuple[Any, ...]:
        return self._layer.native.state()

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._layer = LayerPlace.first_of(_core.Flame.from_state(state))

    def __eq__(self, other: object) -> bool:
        return self._layer.native.equals(other._layer.native) if isinstance(other, Flame) else NotImplemented

    def __repr__(self) -> str:
        return f"<Flame {self.name!r}: {len(self.xforms)} xforms, {self.size.width}x{self.size.height}>"

    def _repr_png_(self) -> bytes | None:
        """Return a small picture for a notebook, which shows the text of a flame that cannot be drawn."""
        try:
            return _core.notebook_png(self._layer.native)
        except Error:
            return None


def native_of(flame: Flame) -> _core.Flame:
    """Return the library's flame."""
    if not isinstance(flame, Flame):
        advice = "; pick one of them, as in load(path)[0]" if isinstance(flame, list) else ""
        raise TypeError(f"expected a Flame, not {type(flame).__name__}{advice}")
    return flame._layer.native


def natives_of(flames: Flame | Iterable[Flame]) -> list[_core.Flame]:
    """Return the library's flames for one flame or several."""
    return [native_of(flame) for flame in ([flames] if isinstance(flames, Flame) else flames)]
