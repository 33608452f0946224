"""Puts the WADs' graphics into the renderer's tables."""

import hashlib
from functools import lru_cache

from doomc.codegen.frontend.python.program.loading import Program
from doomc.runtime.engines.base import Engine

from ..files import GameFiles
from .atlas import Atlas
from .shapes import Shapes

COLOURS = 256


def graphics_digest(files: GameFiles) -> str:
    """Identifies all that the graphics depend on."""
    return hashlib.sha256(
        f"{files.wads.digest} {sorted(files.changes.sprite_names.items())}".encode()
    ).hexdigest()


@lru_cache(maxsize=1)
def atlas_of(program: Program, files: GameFiles) -> Atlas:
    return Atlas(files, program.module("render.assets"), program.module("names.spr").NAMES)


def colormaps(program: Program, files: GameFiles) -> list[bytes]:
    count = program.module("render.lighting").COLORMAPS
    data = files.wads.lump("COLORMAP").data.ljust(count * COLOURS, b"\0")
    return [data[n * COLOURS : (n + 1) * COLOURS] for n in range(count)]


def load_graphics(engine: Engine, files: GameFiles, *, texels: bool = True) -> None:
    """Load what the engine lacks; the game must be loaded already. Only `frame_pixels` needs texels."""
    digest = graphics_digest(files)
    if engine.state("LoadedGraphics")["digest"] != digest:
        _load_shapes(engine, atlas_of(engine.program, files))
        engine.set_state("LoadedGraphics", digest=digest, has_texels=False)
    if texels and not engine.state("LoadedGraphics")["has_texels"]:
        _load_texels(engine, files)
        engine.set_state("LoadedGraphics", has_texels=True)


def _load_shapes(engine: Engine, atlas: Atlas) -> None:
    for table in ("WallTexture", "SpritePatch", "PostStrip", "TexelPage", "Colormap"):
        engine.delete(table)
    shapes = Shapes(atlas, engine.program.module("render.assets"))
    animated = {row["id"] for row in engine.rows("Texture") if row["cycle_length"]}
    engine.insert("WallTexture", (row | {"animated": row["id"] in animated} for row in shapes.textures))
    engine.insert("SpritePatch", shapes.sprites)
    engine.insert("PostStrip", shapes.strips)


def _load_texels(engine: Engine, files: GameFiles) -> None:
    assets = engine.program.module("render.assets")
    page = 1 << assets.PAGE_BITS
    size = page + assets.COLUMN_BYTES
    texels = atlas_of(engine.program, files).all_texels()
    engine.insert(
        "TexelPage",
        (
            {"id": at // page, "texels": texels[at : at + size].ljust(size, b"\0")}
            for at in range(0, len(texels), page)
        ),
    )
    maps = colormaps(engine.program, files)
    engine.insert("Colormap", ({"id": n, "colours": colours} for n, colours in enumerate(maps)))
