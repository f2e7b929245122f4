"""Load, edit, breed and draw fractal flames, on a CUDA card or the CPU.

    import flambeau

    flame = flambeau.load("pack.flame")[0]
    flame.xforms[0].weight = 3
    pixels = flambeau.render(flame, size=(1920, 1080), quality=1000, seed=4)
    flambeau.save("edited.flame", [flame])

Keyword options are those of the command line, with underscores for its hyphens. docs/python.md is the manual.
"""

from . import _core, rng
from ._animation import Timeline, animate
from ._batch import render_all
from ._breeding import Variation, cross, mutate, random_flames, styles, variations
from ._curves import Curve, Key
from ._errors import CudaError, DeletedError, Error, FlameError, FlameWarning, OptionError, PathError
from ._files import load, load_image, loads, save, save_image
from ._flame import Flame, Layer
from ._palettes import NamedPalette, palette, palettes
from ._parameters import Numbers, ParameterInfo
from ._stills import Progressive, cards, merge, release_memory, render, render_file
from ._xform import Xform

__version__: str = _core.version

__all__ = [
    "CudaError",
    "Curve",
    "DeletedError",
    "Error",
    "Flame",
    "FlameError",
    "FlameWarning",
    "Key",
    "Layer",
    "NamedPalette",
    "Numbers",
    "OptionError",
    "ParameterInfo",
    "PathError",
    "Progressive",
    "Timeline",
    "Variation",
    "Xform",
    "animate",
    "cards",
    "cross",
    "load",
    "load_image",
    "loads",
    "merge",
    "mutate",
    "palette",
    "palettes",
    "random_flames",
    "release_memory",
    "render",
    "render_all",
    "render_file",
    "rng",
    "save",
    "save_image",
    "styles",
    "variations",
]
