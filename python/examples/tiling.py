"""Build a hyperbolic tiling from nothing, and write tiling.flame and tiling.png."""

import argparse
import math

import numpy as np

import flambeau

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--sides", type=int, default=5, help="the sides of a tile")
parser.add_argument("--meeting", type=int, default=4, help="the tiles that meet at a corner")
parser.add_argument("--size", type=int, default=1000, help="the picture's side in pixels")
parser.add_argument("--quality", type=float, default=200)
args = parser.parse_args()

flame = flambeau.Flame(name=f"Tiling {args.sides},{args.meeting}", size=(args.size, args.size))
flame.scale = args.size / 2.1
flame.quality = args.quality
flame.gamma = 3

# This xform carries a point into one of the neighbouring tiles. It is turned by half, to face its neighbour.
flame.xforms.add(weight=5, coefs=(-1, 0, 0, -1, 0, 0), color=1, color_speed=0.2, hypertile1=1)
flame["xforms.0.hypertile1.p"] = args.sides
flame["xforms.0.hypertile1.q"] = args.meeting

# This one draws a bead that just fits in the middle tile.
reach = math.acosh(math.cos(math.pi / args.meeting) / math.sin(math.pi / args.sides))
flame.xforms.add(weight=1, color=0, color_speed=1, bubble=math.tanh(reach / 2), pre_blur=4)

stops = np.array([(255, 214, 120), (240, 96, 60), (150, 40, 130), (40, 110, 220)])
places = np.linspace(0, len(stops) - 1, 256)
flame.palette = np.column_stack(
    [np.interp(places, range(len(stops)), channel) for channel in stops.T]
).round()

flambeau.save("tiling.flame", flame)
flambeau.render_file("tiling.png", flame)
