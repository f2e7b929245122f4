"""Curves, timelines and films."""

import math
import subprocess
import wave
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import flambeau
from flambeau import Curve
from support import FLAMES, NAUTILUS, SMALL, SMALL_WORDS, assert_same_picture, command, gasket

PAIR = [NAUTILUS, FLAMES / "silk.flame"]


def test_a_curve_is_kept_as_convert_keeps_it() -> None:
    flame = flambeau.load(NAUTILUS)[0]
    curve = Curve([(0, 0), (10, 90, "ease-in"), (20, 0)], extrapolation="bounce")
    flame.motion_curves["rotate"] = curve
    assert flame.motion_curves == {"rotate": curve}
    flambeau.save("script.flame", flame)
    converted = command("convert", NAUTILUS, "--curve", "rotate=0:0,10:90:ease-in,20:0,bounce").stdout
    assert Path("script.flame").read_text() == converted
    assert (flame.at(5).rotate, flame.at(35).rotate) == (45, 45)
    assert not flame.at(5).motion_curves
    del flame.motion_curves["rotate"]
    assert flame.at(5).rotate == flame.rotate


@pytest.mark.parametrize(
    ("path", "curve", "message"),
    [
        ("xforms.5.weight", {0: 1}, "there is no xform 5"),
        ("gamma", {0: -1}, "gamma is -1"),
        ("gamma", [(5, 1), (2, 1)], "frames must rise"),
        ("gamma", Curve({0: 1}, "smoothly"), "smoothly"),
        ("gamma", {}, "at least one"),
    ],
)
def test_a_bad_curve_changes_nothing(path: str, curve: Any, message: str) -> None:
    flame = gasket()
    with pytest.raises(flambeau.FlameError, match=message):
        flame.motion_curves[path] = curve
    assert flame == gasket()


def test_frames_are_those_of_the_command_line(backend: Any) -> None:
    options = SMALL | {
        "sequence": True,
        "loop_frames": 2,
        "temporal_samples": 4,
        "seed": 3,
        "backend": backend,
    }
    options["curve"] = {"rotate": {0: 0, 8: 40}}
    words = "--sequence --loop-frames 2 --temporal-samples 4 --seed 3 --curve rotate=0:0,8:40"
    command("animate", *PAIR, "-o", "command/%d.png", *SMALL_WORDS, *words.split(), "--backend", backend)
    flames = [flambeau.load(file)[0] for file in PAIR]
    assert flambeau.animate("script/%d.png", flames, **options) == 8
    timeline = flambeau.Timeline(flames, **options)
    assert (timeline.frames, timeline.fps) == (range(8), 30)
    for frame in timeline.frames:
        expected = flambeau.load_image(f"command/{frame}.png")
        assert_same_picture(flambeau.load_image(f"script/{frame}.png"), expected)
        assert_same_picture(timeline.render(frame), expected)
    assert flambeau.animate("command/%d.png", PAIR, resume=True, **options) == 0


def test_resuming_draws_again_after_an_edit() -> None:
    flame = gasket()
    options: dict[str, Any] = {"sequence": True, "loop_frames": 4, "temporal_samples": 1, "resume": True}
    assert flambeau.animate("%d.png", flame, frames=range(3), **options) == 3
    assert flambeau.animate("%d.png", flame, **options) == 1
    flame.gamma = 2
    assert flambeau.animate("%d.png", flame, **options) == 4


def test_keyframes_and_the_parts_of_a_sequence() -> None:
    first, second = gasket('gamma="2"'), gasket('gamma="4"')
    second.time = 10
    timeline = flambeau.Timeline([first, second])
    second.gamma = 9
    assert timeline.frames == range(10)
    assert timeline.at(2.5).gamma == 2.5
    with pytest.raises(flambeau.FlameError, match="the frame is 10"):
        timeline.render(10)
    with pytest.raises(flambeau.FlameError, match="not a finite number"):
        timeline.at(math.nan)
    with pytest.raises(flambeau.Error, match="--sequence needs no times"):
        flambeau.Timeline([second, first])
    first.loop_frames = 7
    assert len(flambeau.Timeline([first, second], loop_frames=2).frames) == 7 + 3 * 2


def test_every_bad_flame_is_named() -> None:
    bad = gasket(body='<xform weight="1" coefs="1 0 0 1 0 0" no_such_thing="1"/>')
    with pytest.raises(flambeau.Error, match=r"no_such_thing.*\n.*no_such_thing"):
        flambeau.Timeline([bad, gasket(), bad], sequence=True)
    with pytest.raises(flambeau.Error, match="no flame to animate"):
        flambeau.Timeline([])


def test_a_video_with_sound() -> None:
    with wave.open("tone.wav", "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes((9000 * np.sin(np.arange(4000) * 0.3)).astype("<i2").tobytes())
    shares: list[float] = []
    frames = flambeau.animate(
        "a.mp4",
        gasket(),
        sequence=True,
        audio="tone.wav",
        follow={"gamma": "300-500:2:5"},
        temporal_samples=2,
        progress=shares.append,
    )
    assert frames == 15
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    probe = [
        "ffprobe",
        "-v",
        "error",
        "-show_entries",
        "stream=codec_type,nb_frames",
        "-of",
        "csv=p=0",
        "a.mp4",
    ]
    streams = subprocess.run(probe, capture_output=True, text=True, check=True).stdout.split()
    assert streams[0] == "video,15"
    assert streams[1].startswith("audio,")
