"""Bred flames are those of `flambeau genome`."""

import pytest

import flambeau
from support import FLAMES, NAUTILUS, command


def assert_bred_alike(flames: list[flambeau.Flame], *words: object) -> None:
    expected = flambeau.loads(command("genome", *words).stdout)
    assert [flame.to_xml() for flame in flames] == [flame.to_xml() for flame in expected]


def test_random_flames() -> None:
    flames = flambeau.random_flames(count=2, seed=7, variations=["linear", "julia", 2], size=(64, 48))
    assert_bred_alike(
        flames, "random", "--count", 2, "--seed", 7, "--variations", "linear,julia,2", "--size", "64x48"
    )


def test_styles() -> None:
    assert list(flambeau.styles()) == command("styles").stdout.split()
    assert_bred_alike(flambeau.random_flames(style="grand-julian"), "random", "--style", "grand-julian")
    with pytest.raises(flambeau.OptionError, match="grand-julian"):
        flambeau.random_flames(style="none-such")


def test_mutants_and_crosses() -> None:
    silk = FLAMES / "silk.flame"
    first, second = flambeau.load(NAUTILUS)[0], flambeau.load(silk)[0]
    mutants = flambeau.mutate(first, method="all_coefs", speed=0.3, keep_view=True, count=2)
    assert_bred_alike(
        mutants, "mutate", NAUTILUS, "--method", "all_coefs", "--speed", 0.3, "--keep-view", "--count", 2
    )
    assert_bred_alike(flambeau.cross(first, second, seed=2), "cross", NAUTILUS, silk, "--seed", 2)
    assert flambeau.cross([first, second], seed=2) == flambeau.cross(first, second, seed=2)
    with pytest.raises(flambeau.Error, match="a cross needs two flames"):
        flambeau.cross(first)
    with pytest.raises(flambeau.Error, match="no flame to breed from"):
        flambeau.mutate([])
