"""What the tests of the Python module share."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import flambeau

ROOT = Path(__file__).resolve().parents[2]
FLAMES = ROOT / "flames"
NAUTILUS = FLAMES / "nautilus.flame"
SMALL: dict[str, Any] = {"size": (96, 54), "quality": 10}
SMALL_WORDS = ("--size", "96x54", "--quality", "10")

# No machine finishes this while a test waits.
ENDLESS: dict[str, Any] = {"size": (96, 54), "quality": 1e11}


def command(*words: object, check: bool = True) -> subprocess.CompletedProcess[str]:
    """Run the program `flambeau`, which must be on PATH."""
    result = subprocess.run(["flambeau", *map(str, words)], capture_output=True, text=True, check=False)
    assert not check or result.returncode == 0, result.stderr
    return result


def script(text: str) -> subprocess.CompletedProcess[str]:
    """Run Python code in a process of its own, with `flame` loaded."""
    start = f"import flambeau\nflame = flambeau.load({os.fspath(NAUTILUS)!r})[0]\n"
    words = [sys.executable, "-c", start + textwrap.dedent(text)]
    return subprocess.run(words, capture_output=True, text=True, check=False, timeout=120)


def flame_xml(attributes: str = "", body: str = "", name: str = "gasket") -> str:
    """Return a Sierpinski triangle, with more attributes and elements."""
    xforms = "".join(
        f'<xform weight="{i + 1}" color="{i / 2}" linear="1" coefs="0.5 0 0 0.5 {x} {y}"/>\n'
        for i, (x, y) in enumerate([(0, 0), (0.5, 0), (0, 0.5)])
    )
    colors = "".join(f"{i:02X}80{255 - i:02X}" for i in range(256))
    return (
        f'<flame name="{name}" size="48 48" center="0.5 0.5" scale="40" quality="10" {attributes}>\n'
        f'{xforms}{body}<palette count="256" format="RGB">{colors}</palette>\n</flame>\n'
    )


def gasket(attributes: str = "", body: str = "") -> flambeau.Flame:
    return flambeau.loads(flame_xml(attributes, body))[0]


def assert_same_picture(pixels: NDArray[Any], other: NDArray[Any]) -> None:
    assert pixels.dtype == other.dtype
    assert np.array_equal(pixels, other)
    # Two blank pictures would agree too.
    assert len(np.unique(pixels)) > 20
