"""Building and editing flames."""

import copy
import pickle
import random
from typing import Any

import numpy as np
import pytest

import flambeau
from flambeau import Flame, Xform
from support import FLAMES, NAUTILUS, assert_same_picture, command, gasket


def weights(xforms: Any) -> list[float]:
    return [xform.weight for xform in xforms]


def test_parameters_are_those_that_info_lists() -> None:
    file = FLAMES / "moth.flame"
    flame = flambeau.load(file)[0]
    listed = dict(line.split("=") for line in command("info", file, "--parameters").stdout.splitlines())
    parameters = flame.parameters()
    assert list(parameters) == list(listed)
    for path, value in parameters.items():
        assert value == flame[path] == type(value)(listed[path])
        flame[path] = value
    assert flame == flambeau.load(file)[0]


def test_attributes_and_paths_agree() -> None:
    flame = gasket()
    flame.brightness = 0.1 + 0.2
    flame.palette_mode = "linear"
    flame.center = np.array([1, 2])
    flame.center.x += 0.5
    flame.xforms[1].coefs[-1] = 7
    flame.xforms[1].julian = 0.5
    flame.xforms[1].julian_power = 5
    flame.xforms[0].chaos[2] = 0
    assert flame["brightness"] == 0.1 + 0.2
    assert flame["palette_mode"] == "linear"
    assert flame["center"] == (1.5, 2)
    assert flame["xforms.1.coefs.oy"] == 7
    assert flame["xforms.1.julian.power"] == flame.xforms[1]["julian.power"] == 5
    assert flame["xforms.0.chaos"] == [1, 1, 0]
    assert isinstance(flame.size.width, int)
    assert flame.describe("palette_mode").choices == ("step", "linear")
    assert {"gamma", "xforms", "resize"} <= set(dir(flame))
    assert "xforms.2.color" in flame
    assert "xforms.3.color" not in flame


def test_numbers_that_were_read_can_be_put_back() -> None:
    first, second, _ = gasket().xforms
    first.coefs, second.coefs = second.coefs, first.coefs
    assert (first.coefs.ox, second.coefs.ox) == (0.5, 0)


def test_a_bad_edit_changes_nothing() -> None:
    flame = gasket()
    with pytest.raises(AttributeError, match="did you mean brightness"):
        flame.brightnes = 1
    with pytest.raises(KeyError, match=r"^xforms\.7\.weight: there is no xform 7"):
        flame["xforms.7.weight"] = 1
    with pytest.raises(ValueError, match="weight is -1, but must be at least 0"):
        flame.xforms[0].weight = -1
    with pytest.raises(ValueError, match="expected 2 numbers, found 3"):
        flame.center = (1, 2, 3)
    with pytest.raises(ValueError, match="not a finite number"):
        flame.center = (1, float("inf"))
    with pytest.raises(AttributeError, match="did you mean"):
        flame.xforms.add(sperical=1)
    with pytest.raises(TypeError, match="expected an Xform"):
        flame.xforms = [Xform(), 3]  # type: ignore[list-item]
    with pytest.raises(KeyError, match="no such variation"):
        flame.xforms[0].variations = {"julia": 1, "weight": 2}
    with pytest.raises(ValueError, match="over the limit"):
        flame.add_symmetry(5000)
    with pytest.raises(ValueError, match="size is 0"):
        flame.resize(0, 5)
    assert flame == gasket()


@pytest.mark.parametrize("dialect", ["flam3", "apophysis", "fractorium", "jwildfire"])
def test_a_flame_from_nothing_is_saved_as_it_is_drawn(dialect: str) -> None:
    flame = Flame(dialect, name='Ünï <&"> name', size=(64, 48), quality=300)
    flame.xforms.add(julian_power=3, julian=1, color=1)
    flame.xforms.append(Xform(coefs=(0.5, 0, 0, 0.5, 0.3, 0)))
    flame.final_xforms.append(Xform(weight=4, spherical=1))
    flame.add_symmetry(-2)
    flame.fit_view()
    assert [dict(xform.variations) for xform in flame.xforms[:2]] == [{"julian": 1}, {"linear": 1}]
    assert len(flame.xforms) == 4
    flambeau.save("new.flame", flame)
    (saved,) = flambeau.load("new.flame")
    assert (saved.name, saved.dialect) == (flame.name, dialect)
    assert saved.parameters() == pytest.approx(flame.parameters())
    assert_same_picture(flambeau.render(saved), flambeau.render(flame))


def test_a_held_xform_stays_the_same_until_it_is_deleted() -> None:
    flame = gasket()
    first, second, third = flame.xforms
    coefs = first.coefs
    new = Xform(weight=9)
    del flame.xforms[0]
    flame.xforms.insert(1, new)
    new.weight, third.weight = 8, 7
    assert weights(flame.xforms) == [2, 8, 7]
    assert flame.xforms.index(second) == 0
    uses: list[Any] = [
        lambda: first.weight,
        lambda: setattr(first, "weight", 1),
        lambda: setattr(coefs, "ox", 1),
        lambda: dict(first.variations),
        lambda: flame.xforms.append(first),
        first.copy,
    ]
    for use in uses:
        with pytest.raises(flambeau.DeletedError):
            use()
    assert weights(flame.xforms) == [2, 8, 7]
    assert gasket().xforms[2].weight == 3


def test_xforms_change_as_a_list_does() -> None:
    chance = random.Random(1)
    flame = gasket()
    model: list[float] = [1, 2, 3]
    for step in range(4, 400):
        i, j = (chance.randrange(-len(model), len(model)) for _ in range(2))
        kind = chance.randrange(6) if len(model) > 2 else 0
        lists: list[tuple[Any, Any]] = [(flame.xforms, Xform(weight=step)), (model, step)]
        for items, new in lists:
            if kind == 0:
                items.insert(3 * i, new)
            elif kind == 1:
                items.append(items.pop(i))
            elif kind == 2:
                items[i], items[j] = items[j], items[i]
            elif kind == 3:
                items[i:j] = [new, items[j]]
            elif kind == 4:
                items.reverse()
            else:
                del items[i]
        assert weights(flame.xforms) == model


def test_xaos_keeps_to_the_same_xforms() -> None:
    flame = gasket()
    first, second, third = flame.xforms
    first.chaos = (4, 5, 6)
    flame.motion_curves["xforms.1.chaos.2"] = {0: 1, 9: 2}
    flame.xforms = [third, Xform(), first, second]
    assert first.chaos == (6, 1, 4, 5)
    assert list(flame.motion_curves) == ["xforms.3.chaos.0"]
    flame.xforms.remove(third)
    flame.xforms.insert(2, Xform())
    assert first.chaos == (1, 4, 1, 5)
    assert not flame.motion_curves


def with_xaos() -> Flame:
    flame = gasket()
    for xform in flame.xforms:
        xform.chaos = [10 * xform.weight + to.weight for to in flame.xforms]
    return flame


def has_its_xaos(xforms: Any) -> bool:
    return all(xform.chaos == [10 * xform.weight + to.weight for to in xforms] for xform in xforms)


@pytest.mark.parametrize(
    "copied", [lambda each: each, Xform.copy, lambda each: pickle.loads(pickle.dumps(each))]
)
def test_xaos_comes_along_in_copies(copied: Any) -> None:
    assigned, appended, replaced = Flame(), Flame(), with_xaos()
    assigned.xforms = [copied(xform) for xform in with_xaos().xforms]
    for xform in with_xaos().xforms:
        appended.xforms.append(copied(xform))
    for place, xform in enumerate([copied(xform) for xform in replaced.xforms]):
        replaced.xforms[place] = xform
    assert all(has_its_xaos(flame.xforms) for flame in (assigned, appended, replaced))


def test_xaos_survives_shuffling_and_joining() -> None:
    flame = with_xaos()
    held = flame.xforms[:]
    random.Random(1).shuffle(flame.xforms)
    assert weights(flame.xforms) != weights(held) == [1, 2, 3]
    assert has_its_xaos(flame.xforms)
    flame.xforms.sort(key=lambda xform: xform.weight)
    assert flame == with_xaos()
    flame.xforms.extend(with_xaos().xforms)
    assert flame.xforms[1].chaos == (21, 22, 23, 1, 1, 1)
    assert flame.xforms[4].chaos == (1, 1, 1, 21, 22, 23)


def test_a_final_xform_gets_a_weight_when_it_moves() -> None:
    flame = gasket()
    flame.final_xforms.add(julia=1)
    flame.xforms.append(flame.final_xforms.pop())
    assert weights(flame.xforms) == [1, 2, 3, 1]


def test_setting_the_variations_keeps_what_is_not_changed() -> None:
    flame = gasket()
    xform = flame.xforms[0]
    flame.motion_curves = {"xforms.0.linear": {0: 0, 9: 1}}
    xform.variations = {**xform.variations, "julian": 1, "julian#1": 2}
    assert list(flame.motion_curves) == ["xforms.0.linear"]
    xform.variations = {"julian#1": 0.5, "swirl": 1}
    del xform.swirl
    assert xform.variations == {"julian": 0.5}
    assert "julian_power" in dir(xform)


def test_a_copy_of_a_part_does_not_reach_the_flame() -> None:
    flame = gasket()
    copy.copy(flame.layers[0]).xforms[0].weight = 7
    copy.copy(flame.xforms[0].variations)["swirl"] = 1
    copy.deepcopy(flame.motion_curves)["gamma"] = {0: 1}
    assert flame == gasket()


def test_an_edited_flame_equals_its_pickle() -> None:
    blurred = '<xform weight="1" coefs="1 0 0 1 0 0" linear="1" blur="1" blur_fx_priority="0"/>'
    flame = gasket('version="JWildfire V8.00"', blurred)
    del flame.xforms[3].blur
    assert pickle.loads(pickle.dumps(flame)) == flame


def test_a_pickle_has_dead_ends_and_the_files_in_use() -> None:
    flame = gasket('version="Apophysis 7X"')
    flame.xforms[0].chaos = (0, 0, 0)
    assert pickle.loads(pickle.dumps(flame)).xforms[0].chaos == (0, 0, 0)
    flambeau.save_image("map.png", flambeau.render(gasket()))
    flambeau.save("a.flame", gasket())
    xform = flambeau.load("a.flame")[0].xforms[0]
    xform.colormap_wf = 1
    xform.resources["colormap_wf.image_filename"] = "map.png"
    other = gasket()
    other.xforms.append(xform)
    pixels = flambeau.render(other)
    assert_same_picture(flambeau.render(pickle.loads(pickle.dumps(other))), pixels)


def test_variations_and_resources() -> None:
    flame = gasket()
    xform = flame.xforms[0]
    xform.variations["text_wf"] = 0.5
    xform.resources["text_wf.font_name"] = "DejaVu Sans"
    xform.resources["text_wf.text"] = "Æ"
    flame.motion_curves["xforms.0.linear"] = {0: 1, 9: 2}
    del xform.variations["linear"]
    assert not flame.motion_curves
    (saved,) = flambeau.loads(flame.to_xml())
    assert dict(saved.xforms[0].variations) == {"text_wf": 0.5}
    assert saved.xforms[0].resources["text_wf.text"] == "Æ"
    saved.xforms[0].resources["text_wf.text"] = "O"
    assert not np.array_equal(flambeau.render(saved), flambeau.render(flame))
    assert flambeau.variations()["julian"].parameters == {"power": 1, "dist": 1}
    assert len(flambeau.variations()) > 500


def test_layers() -> None:
    flame = gasket()
    first, held = flame.layers[0], flame.xforms[0]
    second = flame.layers.add(flambeau.load(NAUTILUS)[0])
    second.weight = 0.5
    second.name = "shell"
    xform = second.xforms[1]
    assert flame["layers.1.xforms.1.bubble"] == second.parameters()["xforms.1.bubble"] == 1
    assert flambeau.loads(flame.to_xml())[0].layers[1].name == "shell"
    del flame.layers[0]
    assert flame.xforms[1] == xform
    assert flame["layers.0.weight"] == 0.5
    assert np.array_equal(flame.palette, flambeau.load(NAUTILUS)[0].palette)
    with pytest.raises(flambeau.DeletedError):
        first.xforms.add()
    with pytest.raises(flambeau.DeletedError):
        held.color = 1
    with pytest.raises(flambeau.FlameError, match="at least one layer"):
        del flame.layers[0]


def test_palettes_are_arrays() -> None:
    flame = gasket()
    assert flame.palette.shape == (256, 3)
    assert list(flame.palette[5]) == [5, 128, 250]
    with pytest.raises(ValueError, match="read-only"):
        flame.palette[0] = 0
    flame["palette.3.alpha"] = 100
    flame.palette = flame.palette[::-1] / 3
    assert (flame["palette.0.red"], flame["palette.3.alpha"]) == (85, 100)
    assert flambeau.loads(flame.to_xml())[0].parameters() == flame.parameters()
    name, colors = flambeau.palettes()[2]
    flame.palette = name
    assert np.array_equal(flame.palette, colors)
    assert_same_picture(flambeau.render(flame), flambeau.render(gasket(), palette=name))
    for bad in ([1, 2, 3], np.zeros((0, 3)), np.zeros((9999, 3)), [[0, 0, np.inf]], [[0, 0, np.nan]]):
        with pytest.raises(flambeau.FlameError, match="palette"):
            flame.palette = bad
    assert np.array_equal(flame.palette, colors)
    with pytest.warns(flambeau.FlameWarning, match="from 0 to 255"):
        flame.palette = colors / 255


@pytest.mark.parametrize("copied", [copy.copy, copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
def test_copies_are_equal_and_apart(copied: Any) -> None:
    undrawable = gasket()
    for xform in undrawable.xforms:
        xform.weight = 0
    for flame in [*(flambeau.load(file)[0] for file in FLAMES.glob("*.flame")), Flame(), undrawable]:
        other = copied(flame)
        assert other == flame
        assert other.to_xml() == flame.to_xml()
        other.xforms.add()
        assert other != flame
    xform = gasket().xforms[1]
    other = copied(xform)
    other.weight = 5
    assert (xform.weight, other.coefs) == (2, xform.coefs)
