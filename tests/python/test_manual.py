"""The manual's code and its three scripts."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np

import flambeau
from support import FLAMES, NAUTILUS, ROOT, assert_same_picture, flame_xml


def run_example(name: str, *words: object) -> None:
    subprocess.run(
        [sys.executable, "-W", "error", ROOT / "python/examples" / name, *map(str, words)], check=True
    )


def test_the_manuals_code_runs() -> None:
    Path("flames").symlink_to(FLAMES)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
    exec("\n".join(blocks), {})
    assert all(Path(name).exists() for name in ("edited.flame", "child-2.png", "poster.png", "turn.mp4"))


def test_the_manual_lists_the_packages_that_building_needs() -> None:
    needed = re.findall(
        r"(?:build|viewer)_packages=\((.*?)\)", (ROOT / "cmake/setup.sh").read_text(), re.DOTALL
    )
    listed = re.findall(r"apt-get install (.*?)\n\n", (ROOT / "docs/installing.md").read_text(), re.DOTALL)
    assert len(needed) == 2
    assert [each.replace("\\", "").split() for each in listed] == [each.split() for each in needed]


def test_the_tiling_has_its_symmetry() -> None:
    run_example("tiling.py", "--sides", 4, "--meeting", 5, "--size", 100, "--quality", 500)
    pixels = flambeau.load_image("tiling.png")
    assert_same_picture(pixels, flambeau.render(flambeau.load("tiling.flame")[0]))
    assert np.abs(pixels.astype(int) - np.rot90(pixels)).mean() < pixels.mean() / 10
    # There are tiles out to the rim of the disc, and none beyond.
    radius = np.hypot(*(np.indices((100, 100)) - 49.5)) * 2.1 / 100
    assert pixels[(radius > 0.9) & (radius < 0.98)].mean() > 40
    assert pixels[radius > 1.15].max() == 0


def test_the_contact_sheet_sweeps_both_parameters() -> None:
    words = ("--across", "rotate", 0, 90, "--down", "gamma", 2, 5, "--steps", 3, "--quality", 5)
    run_example("contact_sheet.py", NAUTILUS, "sheet.png", *words)
    sheet = flambeau.load_image("sheet.png")
    assert sheet.shape == (3 * 144, 3 * 256, 3)
    cell = flambeau.render(
        flambeau.load(NAUTILUS)[0], size=(256, 144), quality=5, set={"rotate": 45, "gamma": 5}
    )
    assert_same_picture(sheet[288:, 256:512], cell)


def test_recolouring_changes_only_the_palettes() -> None:
    text = f"<flames>\n<!-- mine -->\n{flame_xml(name='a')}{flame_xml(name='b')}</flames>\n"
    Path("pack.flame").write_text(text)
    run_example("recolour.py", "pack.flame", "new.flame")
    for flame, palette in zip(flambeau.load("new.flame"), flambeau.palettes()[:2], strict=True):
        assert np.array_equal(flame.palette, palette.colors)
    colors = re.compile(r"<palette.*?</palette>", re.DOTALL)
    assert colors.sub("", Path("new.flame").read_text()) == colors.sub("", text)
