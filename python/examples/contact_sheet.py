"""Draw a flame on a grid, with one parameter changing across it and another down it."""

import argparse
from collections.abc import Iterator

import numpy as np

import flambeau

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("file")
parser.add_argument("sheet", help="the picture to write")
parser.add_argument(
    "--across", nargs=3, metavar=("PATH", "FROM", "TO"), default=("xforms.0.coefs.ox", -0.5, 0.5)
)
parser.add_argument(
    "--down", nargs=3, metavar=("PATH", "FROM", "TO"), default=("xforms.0.coefs.oy", -0.5, 0.5)
)
parser.add_argument("--steps", type=int, default=5)
parser.add_argument("--quality", type=float, default=100)
args = parser.parse_args()


def swept(flame: flambeau.Flame) -> Iterator[flambeau.Flame]:
    """Yield the flame with each pair of values, row by row."""
    for down in np.linspace(float(args.down[1]), float(args.down[2]), args.steps):
        for across in np.linspace(float(args.across[1]), float(args.across[2]), args.steps):
            flame[args.down[0]] = down
            flame[args.across[0]] = across
            yield flame


flame = flambeau.load(args.file, index=0)[0]
cells = list(flambeau.render_all(swept(flame), size=(256, 144), quality=args.quality))
rows = [np.hstack(cells[first : first + args.steps]) for first in range(0, len(cells), args.steps)]
flambeau.save_image(args.sheet, np.vstack(rows))
