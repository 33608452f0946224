"""An IWAD with PWADs over it: later lumps hide earlier ones."""

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property

from doomc.runtime.host.errors import BadFileError

from .maps import MapLumps, read_map
from .namespaces import SpriteFrames, merge_flats, merge_sprites, split_sections
from .textures import Texture, parse_textures
from .wad import Lump, Wad

MAP_NAME = re.compile(r"E\dM\d|MAP\d\d")


class WadStack:
    def __init__(self, wads: Sequence[Wad]) -> None:
        self.wads = tuple(wads)
        self._sections = [split_sections(wad) for wad in wads]
        self._lumps = {lump.name: lump for wad in wads for lump in wad.lumps}
        self._unmarked = {lump.name: lump for sections in self._sections for lump in sections.others}
        self._map_starts = {
            lump.name: (wad, index)
            for wad in wads
            for index, lump in enumerate(wad.lumps)
            if MAP_NAME.fullmatch(lump.name)
        }

    def __contains__(self, name: str) -> bool:
        return name.upper() in self._lumps

    def find(self, name: str) -> Lump | None:
        """W_CheckNumForName, except that a flat or sprite never hides a lump of another kind."""
        return self._unmarked.get(name.upper()) or self._lumps.get(name.upper())

    def lump(self, name: str) -> Lump:
        found = self.find(name)
        if found is None:
            raise BadFileError(f"no lump {name.upper()} in {self._description}")
        return found

    @cached_property
    def digest(self) -> str:
        """Identifies the contents of all the WADs and their order."""
        return hashlib.sha256(b"".join(bytes.fromhex(wad.digest) for wad in self.wads)).hexdigest()

    @cached_property
    def flats(self) -> dict[str, Lump]:
        return merge_flats(self._sections)

    @cached_property
    def sprites(self) -> dict[str, SpriteFrames]:
        """By sprite name, then frame (A is 0): its eight rotations."""
        return merge_sprites(self._sections)

    @cached_property
    def textures(self) -> tuple[Texture, ...]:
        """By vanilla's texture number, followed by those that only a hidden TEXTURE lump defines."""
        tables = [self.lump("TEXTURE1"), *filter(None, [self.find("TEXTURE2")])]
        pnames = self.lump("PNAMES")
        owners = self._texture_tables()
        textures: list[Texture] = []
        for table in tables:
            # Vanilla reads both tables against the last PNAMES, unless that is too short for an older one.
            own = owners.get(table, pnames)
            textures += parse_textures(table, pnames if pnames.size >= own.size else own, self.find)
        names = {texture.name for texture in textures}
        for table, own in reversed(owners.items()):
            if table not in tables:
                hidden = [each for each in parse_textures(table, own, self.find) if each.name not in names]
                names.update(texture.name for texture in hidden)
                textures += hidden
        return tuple(textures)

    @cached_property
    def texture_numbers(self) -> dict[str, int]:
        """R_CheckTextureNumForName: the first of a name wins, and "-" is 0."""
        numbers = {texture.name: number for number, texture in reversed(list(enumerate(self.textures)))}
        return numbers | {"-": 0}

    @property
    def map_names(self) -> list[str]:
        return sorted(self._map_starts)

    def map(self, name: str) -> MapLumps:
        """The map's lumps, checked so that no index in them can go astray."""
        if name.upper() not in self._map_starts:
            raise BadFileError(f"no map {name.upper()} in {self._description}")
        wad, start = self._map_starts[name.upper()]
        return read_map(wad.lumps[start:], self.texture_numbers, self.flats)

    @property
    def _description(self) -> str:
        return ", ".join(wad.source for wad in self.wads)

    def _texture_tables(self) -> dict[Lump, Lump]:
        """Every TEXTURE lump, with the PNAMES that it was written against."""
        tables: dict[Lump, Lump] = {}
        pnames = self.lump("PNAMES")
        for wad in self.wads:
            own = {lump.name: lump for lump in wad.lumps}
            pnames = own.get("PNAMES", pnames)
            tables |= {own[name]: pnames for name in ("TEXTURE2", "TEXTURE1") if name in own}
        return tables
