"""A script's pictures are the command line's."""

import logging
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import flambeau
from support import FLAMES, NAUTILUS, SMALL, SMALL_WORDS, assert_same_picture, command, flame_xml, gasket


def command_pixels(file: Path | str, *words: object, **format: Any) -> Any:
    command("render", file, "-o", "command.png", *words)
    return flambeau.load_image("command.png", **format)


@pytest.mark.parametrize("file", sorted(FLAMES.glob("*.flame")), ids=lambda path: path.stem)
def test_each_example_has_the_pixels_of_the_command_line(file: Path, backend: Any) -> None:
    pixels = flambeau.render(flambeau.load(file)[0], backend=backend, seed=4, **SMALL)
    assert pixels.shape == (54, 96, 3)
    assert_same_picture(
        pixels, command_pixels(file, "--index", 0, "--backend", backend, "--seed", 4, *SMALL_WORDS)
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"supersample": 2, "denoise": "bilateral"}, "--supersample 2 --denoise bilateral"),
        ({"precision": "double", "rng": "lcg"}, "--precision double --rng lcg"),
        ({"early_clip": True, "thinning": False}, "--early-clip --thinning off"),
        ({"set": {"center": (0.1, -0.2), "passes": 2}}, "--set center=0.1,-0.2 --set passes=2"),
        ({"palette": FLAMES / "moth.flame"}, f"--palette {FLAMES / 'moth.flame'}"),
        ({"set": {"scale": 9000}, "sampling": "guided"}, "--set scale=9000 --sampling guided"),
        ({"quality": None, "noise": 6}, "--noise 6"),
    ],
)
def test_options_mean_what_they_do_there(options: dict[str, Any], words: str, backend: Any) -> None:
    flame = flambeau.load(NAUTILUS)[0]
    pixels = flambeau.render(flame, backend=backend, **SMALL | options)
    small = SMALL_WORDS[:2] if "noise" in options else SMALL_WORDS
    assert_same_picture(pixels, command_pixels(NAUTILUS, "--backend", backend, *small, *words.split()))
    assert not np.array_equal(pixels, flambeau.render(flame, backend=backend, **SMALL))
    assert flame == flambeau.load(NAUTILUS)[0]


@pytest.mark.parametrize(("scale", "choice"), [(2e6, "guided"), (1e10, "double precision")])
@pytest.mark.filterwarnings("ignore::flambeau.FlameWarning")
def test_the_pilots_choices_are_followed(scale: float, choice: str, backend: Any) -> None:
    flame = gasket()
    flame.center, flame.scale, flame.quality = (0.5, 0.5), scale, 300
    flambeau.save("zoom.flame", flame)
    assert choice in command("render", "zoom.flame", "-o", "command.png", "--backend", backend).stderr
    assert_same_picture(flambeau.render(flame, backend=backend), flambeau.load_image("command.png"))


def test_an_edit_draws_as_set_does(backend: Any) -> None:
    flame = flambeau.load(NAUTILUS)[0]
    flame.xforms[0].weight = 3
    flame.xforms[1].julian = 0.2
    pixels = flambeau.render(flame, backend=backend, **SMALL)
    words = ("--backend", backend, *SMALL_WORDS)
    assert_same_picture(
        pixels, command_pixels(NAUTILUS, "--set", "xforms.0.weight=3", "--set", "xforms.1.julian=0.2", *words)
    )
    flambeau.save("edited.flame", [flame])
    assert_same_picture(pixels, command_pixels("edited.flame", *words))


def test_deeper_and_transparent_pixels(backend: Any) -> None:
    flame = flambeau.load(NAUTILUS)[0]
    words = ("--backend", backend, *SMALL_WORDS)
    deep = flambeau.render(flame, bits=16, transparent=True, backend=backend, **SMALL)
    assert (deep.dtype.name, deep.shape) == ("uint16", (54, 96, 4))
    assert_same_picture(
        deep, command_pixels(NAUTILUS, "--bits", 16, "--transparent", *words, bits=16, transparent=True)
    )
    light = flambeau.render(flame, bits=32, backend=backend, **SMALL)
    assert light.dtype == np.float32
    flambeau.save_image("script.hdr", light)
    command("render", NAUTILUS, "-o", "command.hdr", *words)
    assert Path("script.hdr").read_bytes() == Path("command.hdr").read_bytes()


def test_a_picture_is_drawn_again_with_its_settings() -> None:
    first = command_pixels(NAUTILUS, "--seed", 9, "--rng", "lcg", *SMALL_WORDS)
    flame = flambeau.load("command.png")[0]
    assert_same_picture(flambeau.render(flame), first)
    assert not np.array_equal(flambeau.render(flame, seed=0), first)
    with pytest.raises(flambeau.Error, match="writing it would replace the input"):
        flambeau.render_file("command.png", flame)


def test_the_quality_of_an_apophysis_preview_is_raised_unless_it_is_set(
    caplog: pytest.LogCaptureFixture,
) -> None:
    Path("a.flame").write_text(flame_xml('version="Apophysis 7X"'))
    flame = flambeau.load("a.flame")[0]
    with caplog.at_level(logging.INFO, "flambeau"):
        assert_same_picture(flambeau.render(flame), command_pixels("a.flame"))
    assert "a.flame:1: drawing at quality 200" in caplog.text
    flame.quality = 7
    assert_same_picture(flambeau.render(flame), command_pixels("a.flame", "--set", "quality=7"))


def test_a_picture_does_not_depend_on_those_before_it(backend: Any) -> None:
    flames = [flambeau.load(FLAMES / f"{name}.flame")[0] for name in ("moth", "silk", "brocade")]
    first = [flambeau.render(flame, backend=backend, **SMALL) for flame in flames]
    flambeau.render(flames[0], backend=backend, seed=5, precision="double", sampling="guided", **SMALL)
    flambeau.Timeline(flames, sequence=True, temporal_samples=2, backend=backend, **SMALL).render(3)
    for pixels, again in zip(first, flambeau.render_all(flames, backend=backend, **SMALL), strict=True):
        assert_same_picture(pixels, again)
    flambeau.release_memory()
    assert_same_picture(first[1], flambeau.render(flames[1], backend=backend, **SMALL))


def test_render_all_copies_each_flame_when_it_takes_it(backend: Any) -> None:
    flame = gasket()

    def edited() -> Any:
        for gamma in range(1, 13):
            flame.gamma = gamma
            yield flame

    for gamma, pixels in enumerate(list(flambeau.render_all(edited(), backend=backend)), 1):
        assert_same_picture(pixels, flambeau.render(flame, set={"gamma": gamma}, backend=backend))


def test_render_all_draws_what_came_before_a_failure() -> None:
    pictures = flambeau.render_all(gasket() if index < 3 else gasket("gamma='x'") for index in range(9))
    assert all(next(pictures).any() for _ in range(3))
    with pytest.raises(flambeau.Error, match="gamma"):
        next(pictures)


def test_progressive_drawing(backend: Any) -> None:
    flame = flambeau.load(NAUTILUS)[0]
    picture = flambeau.Progressive(flame, backend=backend, **SMALL)
    assert picture.quality == 0
    assert not picture.image().any()
    picture.add_samples()
    assert_same_picture(picture.image(), flambeau.render(flame, backend=backend, **SMALL))
    toned = flambeau.render(flame, backend=backend, set={"gamma": 2}, thinning=False, **SMALL)
    plain = flambeau.Progressive(flame, backend=backend, thinning=False, **SMALL)
    plain.add_samples()
    assert_same_picture(plain.image(gamma=2), toned)

    converged = flambeau.render(flame, backend=backend, size=(96, 54), quality=2000, seed=1).astype(float)
    error = np.abs(picture.image() - converged).mean()
    picture.add_samples(500)
    assert picture.quality == pytest.approx(510, rel=0.01)
    assert np.abs(picture.image() - converged).mean() < error / 2
    with pytest.raises(flambeau.FlameError, match="scale: only the tone can change"):
        picture.image(scale=3)
    with pytest.raises(flambeau.FlameError, match="quality is -1"):
        picture.add_samples(-1)


@pytest.mark.parametrize("checkpoint", [None, "script.checkpoint"])
def test_a_poster_in_parts(backend: Any, checkpoint: str | None) -> None:
    memory, size = ("80M", "1600x900") if backend == "cpu" else ("900M", "3000x1500")
    options: dict[str, Any] = {"size": size, "quality": 1, "bits": 16, "memory": memory, "backend": backend}
    flambeau.render_file("script.png", flambeau.load(NAUTILUS)[0], checkpoint=checkpoint, **options)
    words = [
        "render",
        NAUTILUS,
        "-o",
        "command.png",
        *(f"--{name}={value}" for name, value in options.items()),
    ]
    assert " parts" in command(*words, *(["--checkpoint", "command.checkpoint"] if checkpoint else [])).stderr
    assert Path("script.png").read_bytes() == Path("command.png").read_bytes()
    if checkpoint:
        assert "has all its samples" in command(*words, "--checkpoint", checkpoint).stderr


def test_shards_merge() -> None:
    flame = flambeau.load(NAUTILUS)[0]
    for shard in range(2):
        flambeau.render_file(None, flame, shard=(shard, 2), checkpoint=f"{shard}.checkpoint", **SMALL)
    flambeau.merge("script.png", ["0.checkpoint", "1.checkpoint"], dpi=300)
    command("merge", "0.checkpoint", "1.checkpoint", "-o", "command.png", "--dpi", 300)
    assert Path("script.png").read_bytes() == Path("command.png").read_bytes()


def test_a_flame_shows_as_its_picture_in_a_notebook() -> None:
    png = flambeau.load(NAUTILUS)[0]._repr_png_()
    assert png is not None
    Path("shown.png").write_bytes(png)
    pixels = flambeau.load_image("shown.png")
    assert pixels.shape == (288, 512, 3)
    assert pixels.std() > 20
    assert flambeau.Flame()._repr_png_() is None


def test_arrays_are_saved_in_any_layout() -> None:
    pixels = flambeau.render(gasket())[::-1, ::2]
    flambeau.save_image("a.png", pixels)
    assert_same_picture(flambeau.load_image("a.png"), pixels)
    with pytest.raises(flambeau.Error, match="cannot hold 32 bits"):
        flambeau.save_image("a.png", pixels / 255)
    with pytest.raises(ValueError, match="height x width"):
        flambeau.save_image("a.png", pixels[..., 0])
    with pytest.raises(flambeau.Error, match="no pixels"):
        flambeau.save_image("a.png", pixels[:0])
