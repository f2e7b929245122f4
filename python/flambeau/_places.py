"""How a layer or an xform that a script holds finds its place in the flame.

The library knows an xform only by its place. So each flame keeps a token for each layer and each xform, in
the same order, and an `Xform` finds its place by its token's. One whose token has left the flame raises.
"""

from typing import Any, Self

from . import _core
from ._errors import DeletedError


class XformToken:
    """Stands for one xform of a flame. Xaos leads to its `key`, which its replacement takes over."""

    def __init__(self, key: object = None) -> None:
        self.key = key or object()
        # A list notes here what it needs to undo the replacement of this xform.
        self.replacement: Any = None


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
