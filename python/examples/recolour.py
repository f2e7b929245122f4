"""Give each flame of a pack the next palette of a library, and keep all else in the pack as it was."""

import argparse
import itertools

import flambeau

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("pack")
parser.add_argument("recoloured", help="the pack to write")
parser.add_argument("--palettes", help="a palette file, a picture or a pack (default: the built-in palettes)")
args = parser.parse_args()

flames = flambeau.load(args.pack)
for flame, palette in zip(flames, itertools.cycle(flambeau.palettes(args.palettes))):
    for layer in flame.layers:
        layer.palette = palette.colors
flambeau.save(args.recoloured, flames)
