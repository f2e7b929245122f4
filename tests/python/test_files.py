"""Loading and saving lose nothing."""

import pickle
from pathlib import Path

import pytest

import flambeau
from support import ROOT, command, flame_xml, gasket

PACK = f'<flames name="pack">\n<!-- mine -->\n{flame_xml(name="a")}notes\n{flame_xml(name="b")}</flames>\n'


@pytest.fixture
def pack() -> Path:
    Path("pack.flame").write_text(PACK)
    return Path("pack.flame")


def test_saving_changes_only_the_edits(pack: Path) -> None:
    flames = flambeau.load(pack)
    flambeau.save("copy.flame", flames)
    assert Path("copy.flame").read_text() == PACK
    flames[1].scale = 41
    flambeau.save(pack, pickle.loads(pickle.dumps(flames)))
    assert pack.read_text() == 'scale="41"'.join(PACK.rsplit('scale="40"', 1))


def test_part_of_a_pack_is_not_saved_over_it(pack: Path) -> None:
    first, second = flambeau.load(pack)
    Path("link.flame").symlink_to(pack)
    for path in (pack, Path("link.flame")):
        with pytest.raises(flambeau.Error, match="saving would leave 1 of its 2 flames"):
            flambeau.save(path, first)
        for made in (
            flambeau.mutate(first, count=2),
            2 * [first.at(0)],
            2 * [flambeau.Timeline(pack, sequence=True).at(0)],
        ):
            with pytest.raises(flambeau.Error, match="the flames that these were made from"):
                flambeau.save(path, pickle.loads(pickle.dumps(made)))
    assert pack.read_text() == PACK
    for _ in range(2):
        flambeau.save(pack, [second, gasket(), first])
    assert [flame.name for flame in flambeau.load(pack)] == ["b", "gasket", "a"]
    flambeau.save(pack, first, overwrite=True)
    assert [flame.name for flame in flambeau.load(pack)] == ["a"]
    assert all(text in pack.read_text() for text in ('name="pack"', "<!-- mine -->", "notes"))


def test_what_could_not_be_read_again_is_not_saved(pack: Path) -> None:
    with pytest.raises(flambeau.Error, match="flame 1: no xform has weight"):
        flambeau.save(pack, [gasket(), flambeau.Flame()])
    with pytest.raises(flambeau.Error, match="no flame to save"):
        flambeau.save(pack, [])
    with pytest.raises(flambeau.Error, match="flames are written as XML"):
        flambeau.save("a.png", gasket())
    assert pack.read_text() == PACK


def test_a_bad_flame_need_not_hide_the_others(pack: Path) -> None:
    pack.write_text(PACK.replace('weight="1"', 'weight="x"', 1))
    with pytest.raises(flambeau.Error, match=r"pack\.flame:4: "):
        flambeau.load(pack)
    assert flambeau.load(pack, index=1)[0].name == "b"
    with pytest.warns(flambeau.FlameWarning, match="the flame is left out"):
        flames = flambeau.load(pack, skip_bad=True)
    assert [flame.name for flame in flames] == ["b"]
    with pytest.raises(flambeau.Error, match="saving would leave 1 of its 2"):
        flambeau.save(pack, flames)


def test_another_kind_of_file_is_not_replaced() -> None:
    Path("library.xml").write_text("<palettes/>")
    with pytest.raises(flambeau.Error, match="holds no flames"):
        flambeau.save("library.xml", gasket())
    Path("empty.flame").touch()
    flambeau.save("empty.flame", gasket())


def test_a_text_is_not_decoded_twice() -> None:
    text = '<?xml version="1.0" encoding="ISO-8859-1"?>' + flame_xml(name="café")
    assert flambeau.loads(text)[0].name == flambeau.loads(text.encode("latin-1"))[0].name == "café"


def test_a_name_keeps_its_bytes() -> None:
    text = flame_xml(name="Пламя").encode("windows-1251")
    Path("caf\udce9.flame").write_bytes(text)
    (flame,) = pickle.loads(pickle.dumps(flambeau.load("caf\udce9.flame")))
    flame.name.encode()
    flambeau.save("saved.flame", flame)
    assert Path("saved.flame").read_bytes() == text


@pytest.mark.parametrize(
    "file", sorted((ROOT / "tests/stored").glob("*.[fp]??*")), ids=lambda path: path.name
)
def test_stored_files_are_saved_as_convert_does(file: Path) -> None:
    flambeau.save("script.flame", flambeau.load(file))
    assert Path("script.flame").read_text() == command("convert", file).stdout


def test_a_dialect_that_is_asked_for(pack: Path) -> None:
    flames = flambeau.load(pack, dialect="jwildfire")
    assert flames[0].dialect == pickle.loads(pickle.dumps(flames[0])).dialect == "jwildfire"
    flambeau.save("script.flame", flames)
    assert Path("script.flame").read_text() == command("convert", pack, "--dialect", "jwildfire").stdout
