import zipfile

import pytest

from doomc.runtime.doom.files import BadFileError, find_iwad, limits, load_game
from tests.runtime.doom.files.samples import demo, iwad, pnames, room, textures, wad


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DOOMWADDIR", str(tmp_path))
    monkeypatch.delenv("DOOMWADPATH", raising=False)
    (tmp_path / "DOOM2.WAD").write_bytes(iwad(("DEHACKED", mass(1, 1)), ("DEMO1", demo(bytes(4)))))
    return tmp_path


def mass(thing, value):
    return f"Thing {thing}\nMass = {value}\n".encode()


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


@pytest.mark.parametrize(
    ("data", "edition"),
    [
        (iwad(maps=["E1M1"]), "shareware"),
        (iwad(maps=["E1M1", "E3M1"]), "registered"),
        (iwad(maps=["E1M1", "E3M1", "E4M1"]), "ultimate"),
        (iwad(), "doom2"),
        (iwad("REDTNT2"), "tnt"),
        (iwad("CAMO1", "MC1"), "plutonia"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_editions_are_told_by_contents(folder, data, edition):
    (folder / "renamed.wad").write_bytes(data)
    assert load_game("RENAMED").edition == edition


def test_search_order(folder, monkeypatch):
    (folder / "more").mkdir()
    (folder / "more/Doom.wad").write_bytes(iwad(maps=["E1M1"]))
    (folder / "episode.wad").write_bytes(wad(*room("E1M1")))
    monkeypatch.setenv("DOOMWADPATH", f"/no/such:{folder / 'more'}")
    assert find_iwad() == folder / "DOOM2.WAD"
    assert find_iwad("doom.wad") == folder / "more/Doom.wad"
    assert load_game(files=["episode.wad"]).edition == "shareware"


def test_a_download_gives_its_wads_and_patches(folder):
    members = {
        "mod/MOD.WAD": wad(*room("MAP02"), ("DEHACKED", mass(2, 2) + mass(3, 2))),
        "mod/Mod.deh": mass(3, 3) + mass(4, 3),
        "mod/mod.txt": "hello",
        "__MACOSX/mod/._MOD.WAD": "metadata",
    }
    (folder / "last.bex").write_bytes(mass(4, 4))
    game = load_game(files=[zipped(folder / "mod.zip", members)], deh=["LAST.BEX"])
    assert game.wads.map_names == ["MAP01", "MAP02"]
    assert [row["mass"] for row in game.changes.things.values()] == [1, 2, 3, 4]


def test_nodehlump_spares_the_iwad(folder):
    (folder / "mod.wad").write_bytes(wad(("DEHACKED", mass(2, 2))))
    assert load_game(files=["mod.wad"], nodehlump=True).changes.things == {0: {"mass": 1}}


def test_a_missing_patch_is_named(folder):
    (folder / "mod.wad").write_bytes(wad(pnames("PATCH", "LOST"), textures("A", "B", patch=1)))
    assert load_game(files=["mod.wad"]).warnings == ["texture A (and 1 more) lacks a patch: no WAD has LOST"]


def test_demos_come_from_lumps_files_and_zips(folder):
    (folder / "RUN.LMP").write_bytes(demo(bytes(8)))
    zipped(folder / "run3.zip", {"run.lmp": demo(bytes(12)), "run.txt": ""})
    game = load_game()
    assert [len(game.demo(name)) for name in ("demo1", "run", "run3.zip")] == [1, 2, 3]
    with pytest.raises(BadFileError, match="no such demo file or lump"):
        game.demo("demo9")


def test_refusals(folder, monkeypatch):
    (folder / "heretic.wad").write_bytes(iwad("MUS_E1M1"))
    (folder / "mod.wad").write_bytes(wad(*room()))
    (folder / "cut.zip").write_bytes(zipped(folder / "big.zip", {"a.wad": bytes(50_000)}).read_bytes()[:-9])
    zipped(folder / "text.zip", {"a.txt": ""})
    monkeypatch.setattr(limits, "ZIP_BYTES", 20_000)
    for arguments, cause in [
        ({"iwad": "nosuch.wad"}, "no such IWAD"),
        ({"iwad": "heretic.wad"}, "Heretic is not supported"),
        ({"iwad": "mod.wad"}, "not an IWAD"),
        ({"files": ["nosuch.wad"]}, "no such file"),
        ({"files": [folder]}, "Is a directory"),
        ({"files": ["cut.zip"]}, "damaged zip"),
        ({"files": ["text.zip"]}, "holds no .wad"),
        ({"files": ["big.zip"]}, "50,000 unpacked bytes is past the limit"),
        ({"deh": ["mod.wad"]}, "not a DeHackEd patch"),
    ]:
        with pytest.raises(BadFileError, match=cause):
            load_game(**arguments)
