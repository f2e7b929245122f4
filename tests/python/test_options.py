"""Options, errors and warnings are the command line's."""

import inspect
import re
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import flambeau
from flambeau import _options
from support import assert_same_picture, command, flame_xml, gasket


@pytest.mark.parametrize(
    ("words", "known", "elsewhere"),
    [
        ("render", _options.StillOptions, "index dialect profile"),
        ("merge", _options.MergeOptions, ""),
        ("animate", _options.FilmOptions, "from"),
        ("genome random", _options.RandomOptions, "index dialect profile sheet noise"),
        ("genome mutate", _options.MutateOptions, "index dialect profile sheet noise"),
        ("genome cross", _options.CrossOptions, "index dialect profile sheet noise"),
    ],
)
def test_each_function_has_its_commands_options(words: str, known: Any, elsewhere: str) -> None:
    listed = re.findall(r"^  (?:-\w,)?--([a-z-]+)", command(*words.split(), "--help").stdout, re.MULTILINE)
    names = {name.replace("-", "_") for name in listed} - {"help", "output", "quiet", *elsewhere.split()}
    assert names == known.__optional_keys__


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"quality": -1}, "--quality -1"),
        ({"quality": float("nan")}, "--quality nan"),
        ({"size": (0, 5)}, "--size 0x5"),
        ({"seed": 1.5}, "--seed 1.5"),
        ({"backend": "--help"}, "--backend=--help"),
        ({"noise": 1, "quality": 1}, "--noise 1 --quality 1"),
        ({"set": {"gama": 1}}, "--set gama=1"),
    ],
)
def test_a_bad_option_has_the_same_message(options: dict[str, Any], words: str) -> None:
    with pytest.raises(flambeau.OptionError) as raised:
        flambeau.render(gasket(), **options)
    assert isinstance(raised.value, ValueError)
    assert command("render", "a.flame", *words.split(), check=False).stderr.splitlines()[0] == str(
        raised.value
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"qualty": 1}, "unexpected keyword argument 'qualty'"),
        ({"checkpoint": "a"}, "unexpected keyword argument 'checkpoint'"),
        ({"early_clip": "no"}, "early_clip: expected True or False"),
        ({"set": "gamma=1"}, "set: expected a dict"),
        ({"quality": object()}, "quality: expected a number"),
        ({"palette": np.zeros((4, 3))}, "palette: expected a name or a file"),
    ],
)
def test_a_wrong_keyword_or_type(options: dict[str, Any], message: str) -> None:
    with pytest.raises(TypeError, match=message):
        flambeau.render(gasket(), **options)


def test_numpy_numbers_and_none_are_taken() -> None:
    options: dict[str, Any] = {
        "size": np.array([40, 30]),
        "seed": np.uint64(2**64 - 1),
        "supersample": 2.0,
        "quality": None,
    }
    assert_same_picture(
        flambeau.render(gasket(), **options),
        flambeau.render(gasket(), size="40x30", seed=2**64 - 1, supersample=2),
    )


def test_a_bad_file_has_the_same_message() -> None:
    Path("bad.flame").write_text(flame_xml(body='<xform weight="x"/>'))
    for file in ("bad.flame", "missing.flame"):
        with pytest.raises(flambeau.Error) as raised:
            flambeau.load(file)
        assert command("render", file, check=False).stderr == f"flambeau: error: {raised.value}\n"


def test_a_files_text_cannot_steer_the_terminal() -> None:
    with pytest.raises(flambeau.Error, match=r"\?\[31m"):
        flambeau.load("\x1b[31m.flame")
    with pytest.raises(ValueError, match="null character"):
        flambeau.save("a.flame\0.png", gasket())


def test_what_is_unsupported_is_refused_wherever_it_goes() -> None:
    flame = gasket(body='<xform weight="1" coefs="1 0 0 1 0 0" no_such_thing="1"/>')
    with pytest.raises(flambeau.Error, match='<text>:5: unknown variation "no_such_thing"'):
        flambeau.render(flame)
    with pytest.warns(flambeau.FlameWarning, match="left out of the picture"):
        flambeau.render(flame, allow_missing=True)
    other = gasket()
    other.xforms.append(flame.xforms.pop())
    with pytest.raises(flambeau.Error, match="no_such_thing"):
        flambeau.render(other)
    assert_same_picture(flambeau.render(flame), flambeau.render(gasket()))


def test_a_warning_names_the_scripts_line() -> None:
    with pytest.warns(flambeau.FlameWarning, match="<text>:1: the flame lies outside the view") as warned:
        flambeau.render(gasket(), set={"center": (90, 90)})
    assert warned[0].filename == __file__
    with pytest.warns(flambeau.FlameWarning, match="outside the view") as warned:
        list(flambeau.render_all([gasket()], set={"center": (90, 90)}))
    assert warned[0].filename == __file__


def test_all_that_is_public_has_a_docstring_and_types() -> None:
    public = [getattr(flambeau, name) for name in flambeau.__all__]
    assert all(each.__doc__ for each in public)
    functions = [each for each in public if inspect.isfunction(each)]
    assert flambeau.render in functions
    assert all("return" in each.__annotations__ for each in functions)
    assert Path(flambeau.__file__).with_name("py.typed").exists()
    assert command("--version").stdout.split()[1] == flambeau.__version__


def test_the_stub_has_the_modules_names() -> None:
    stub = Path(flambeau.__file__).with_name("_core.pyi").read_text()
    declared = set(
        re.findall(r"(?:def|class) ([a-zA-Z]\w*)", stub)
        + re.findall(r"\b([a-z]\w*): (?:ClassVar|str$)", stub, re.MULTILINE)
    )
    members = {name: value for name, value in vars(flambeau._core).items() if not name.startswith("_")}
    methods = {
        name
        for value in members.values()
        if isinstance(value, type)
        for name in vars(value)
        if name[0] != "_"
    }
    assert declared == (set(members) | methods) - {"value"}
