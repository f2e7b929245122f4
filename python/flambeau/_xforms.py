"""A flame's lists of xforms."""

import operator
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from typing import Any, NamedTuple, overload

from . import _core
from ._places import LayerPlace, XformToken
from ._values import Value
from ._xform import Xform


class _Replacement(NamedTuple):
    """`xforms[i], xforms[j] = xforms[j], xforms[i]` begins by replacing one of the two."""

    copy: Xform
    newcomer: XformToken
    newcomers_source: XformToken


class Xforms(MutableSequence[Xform]):
    """One list of a flame's xforms. When some are added, deleted or moved, xaos keeps to the same xforms."""

    def __init__(self, layer: LayerPlace, kind: _core.XformList) -> None:
        self._layer = layer.fixed()
        self._kind = kind
        self._tokens = layer.token.lists[kind]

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
        elif value != self[index] and not self._finish_exchange(self._checked(index), value):
            old, source = self[index], _source_of(value)._token
            replacement = _Replacement(old.copy(), XformToken(old._token.key), source)
            self._replace(self._checked(index), value, replacement.newcomer)
            old._token.replacement = replacement

    def __delitem__(self, index: int | slice) -> None:
        places = range(len(self))[index] if isinstance(index, slice) else [self._checked(index)]
        for place in sorted(places, reverse=True):
            self._layer.native.erase_xform(self._place(place))
            del self._tokens[place]

    def insert(self, index: int, value: Xform) -> None:
        """Put an xform before that place."""
        _source_of(value)._place()
        place = self._insert_blank(index)
        self._replace(place, value, self._tokens[place])

    def add(self, **parameters: Value) -> Xform:
        """Append a new xform with the defaults of the flame's dialect, and return it.

        It has a weight of 1, and is linear unless it is given a variation. A final xform keeps the colour.
        """
        xform = self[self._insert_blank(len(self))]
        try:
            xform._fill(parameters)
        except BaseException:
            del self[-1]
            raise
        return xform

    def extend(self, values: Iterable[Xform]) -> None:
        """Append xforms. Those of one flame keep the xaos that they have among themselves."""
        self._assign([*self, *values])

    def pop(self, index: int = -1) -> Xform:
        """Delete an xform, and return a copy that belongs to no flame."""
        copy = self[index].copy()
        del self[index]
        return copy

    def reverse(self) -> None:
        """Reverse the order of the xforms."""
        self._assign(self[::-1])

    def sort(self, *, key: Callable[[Xform], Any], reverse: bool = False) -> None:
        """Sort the xforms, as `list.sort` does."""
        self._assign(sorted(self, key=key, reverse=reverse))

    def __add__(self, others: Iterable[Xform]) -> list[Xform]:
        return [*self, *others]

    def __eq__(self, other: object) -> bool:
        return self[:] == list(other) if isinstance(other, Xforms | list) else NotImplemented

    def __reduce__(self) -> tuple[Any, ...]:
        return list, ([xform.copy() for xform in self],)

    def __repr__(self) -> str:
        return repr(self[:])

    def _place(self, index: int) -> tuple[int, _core.XformList, int]:
        return self._layer.index, self._kind, index

    def _checked(self, index: int) -> int:
        if not -len(self) <= operator.index(index) < len(self):
            raise IndexError(f"there is no xform {index}: the list has {len(self)}, counted from 0")
        return index % len(self)

    def _insert_blank(self, index: int) -> int:
        place = len(self._tokens[:index])
        self._layer.native.add_xform(self._place(place))
        self._tokens.insert(place, XformToken())
        return place

    def _source(self, xform: Xform, keys: Callable[[], Sequence[object]]) -> Any:
        """Say what to copy. `keys` gives what each xform of the new list is to xaos."""
        native, place = xform._layer.native, xform._place()
        if not native.has_xaos(place):
            return native, place, None
        own_key, old_keys = xform._xaos_keys()
        places = {key: index for index, key in enumerate(old_keys)}
        new_keys = keys()
        order = [places.get(key) for key in new_keys]
        is_own = any(token.key in places for token in self._tokens)
        has_company = any(key in places and key is not own_key for key in new_keys)
        # An xform that comes alone from another flame keeps its numbers.
        return native, place, order if is_own or has_company else None

    def _replace(self, index: int, xform: Xform, token: XformToken) -> None:
        source = _source_of(xform)

        def keys() -> list[object]:
            found = [each.key for each in self._tokens]
            found[index] = source._xaos_keys()[0]
            return found

        self._layer.native.replace_xform(self._place(index), self._source(source, keys))
        self._tokens[index] = token
        if xform._is_free:
            xform._bind(self._layer, self._kind, token)

    def _finish_exchange(self, index: int, xform: object) -> bool:
        """If this replacement is the second of an exchange, undo the first, and move both xforms instead."""
        if not isinstance(xform, Xform) or (replacement := xform._token.replacement) is None:
            return False
        if (
            replacement.newcomers_source is not self._tokens[index]
            or replacement.newcomer not in self._tokens
        ):
            return False
        first = self._tokens.index(replacement.newcomer)
        self._replace(first, xform, xform._token)
        xform._token.replacement = None
        xforms = self[:]
        xforms[first], xforms[index] = xforms[index], xforms[first]
        self._assign(xforms)
        return True

    def _assign(self, xforms: list[Xform]) -> None:
        sources = [_source_of(xform) for xform in xforms]
        keys = [source._xaos_keys()[0] for source in sources]
        self._layer.native.assign_xforms(
            self._layer.index, self._kind, [self._source(source, lambda: keys) for source in sources]
        )
        # An xform stays itself the first time that it comes.
        unused = {token: token for token in self._tokens}
        self._tokens[:] = [unused.pop(xform._token, XformToken()) for xform in xforms]
        for xform, token in zip(xforms, self._tokens, strict=True):
            if xform._is_free:
                xform._bind(self._layer, self._kind, token)


def _source_of(xform: object) -> Xform:
    if not isinstance(xform, Xform):
        raise TypeError(f"expected an Xform, not {type(xform).__name__}")
    replacement: _Replacement | None = xform._token.replacement
    return xform if replacement is None else replacement.copy
