"""A map's lumps, checked so that the game can follow every index in them."""

import struct
from collections.abc import Container, Sequence
from functools import cache
from itertools import takewhile

from attrs import field, frozen

from doomc.runtime.host.errors import BadFileError, check_limit

from . import limits
from .wad import Lump, lump_name

RECORDS = {
    "THINGS": struct.Struct("<10x"),
    "LINEDEFS": struct.Struct("<HH6xHH"),
    "SIDEDEFS": struct.Struct("<4x8s8s8sH"),
    "VERTEXES": struct.Struct("<4x"),
    "SEGS": struct.Struct("<HH2xHH2x"),
    "SSECTORS": struct.Struct("<HH"),
    "NODES": struct.Struct("<24xHH"),
    "SECTORS": struct.Struct("<4x8s8s6x"),
}
MAP_LUMPS = (*RECORDS, "REJECT", "BLOCKMAP")
OTHER_FORMATS = {"TEXTMAP": "UDMF", "BEHAVIOR": "Hexen-format", "LEAFS": "DOOM 64 and PlayStation"}
EXTENDED_NODES = (b"XNOD", b"ZNOD", b"XGLN", b"ZGLN", b"XGL2", b"ZGL2", b"XGL3", b"ZGL3", b"xNd4")
NO_SIDE = END_OF_LIST = 0xFFFF
SUBSECTOR_BIT = 0x8000
BLOCKMAP_HEADER_WORDS = 4


@frozen
class MapLumps:
    """Raw lumps, cut to whole records. `reject` may be short, as vanilla's overrun needs to know."""

    name: str
    things: bytes = field(repr=False)
    linedefs: bytes = field(repr=False)
    sidedefs: bytes = field(repr=False)
    vertexes: bytes = field(repr=False)
    segs: bytes = field(repr=False)
    ssectors: bytes = field(repr=False)
    nodes: bytes = field(repr=False)
    sectors: bytes = field(repr=False)
    reject: bytes = field(repr=False)
    blockmap: bytes = field(repr=False)


def read_map(lumps: Sequence[Lump], textures: Container[str], flats: Container[str]) -> MapLumps:
    """`lumps` starts at the map's marker."""
    marker = lumps[0]
    checker = _Checker(f"{marker.source}: {marker.name}", _own_lumps(lumps[1:]))
    checker.check_lines()
    checker.check_segs()
    checker.check_nodes()
    checker.check_blockmap()
    checker.check_pictures(textures, flats)
    return MapLumps(marker.name, *(bytes(checker.data[name]) for name in MAP_LUMPS))


def _own_lumps(following: Sequence[Lump]) -> dict[str, Lump]:
    def belongs(lump: Lump) -> bool:
        return lump.name in MAP_LUMPS or lump.name in OTHER_FORMATS or lump.name.startswith("GL_")

    own: dict[str, Lump] = {}
    for lump in takewhile(belongs, following):
        own.setdefault(lump.name, lump)
    if "THINGS" in own and len(following) >= len(MAP_LUMPS):
        # Vanilla goes by position alone, so a misnamed lump among well-named ones still counts.
        pairs = list(zip(MAP_LUMPS, following, strict=False))
        if sum(name != lump.name for name, lump in pairs) == 1:
            return dict(pairs) | own
    return own


class _Checker:
    def __init__(self, where: str, lumps: dict[str, Lump]) -> None:
        self.where = where
        self._check_format(lumps)
        self.counts = {name: lumps[name].size // record.size for name, record in RECORDS.items()}
        for name, count in self.counts.items():
            check_limit(where, count, limits.MAP_RECORDS, name)
            if not count and name not in ("NODES", "THINGS"):
                hint = "; run a node builder" if name in ("SEGS", "SSECTORS") else ""
                raise self._refusal(f"{name} is empty{hint}")
        check_limit(where, lumps["BLOCKMAP"].size, limits.BLOCKMAP_BYTES, "bytes of BLOCKMAP")
        sizes = {name: self.counts[name] * record.size for name, record in RECORDS.items()}
        sizes["REJECT"] = (self.counts["SECTORS"] ** 2 + 7) // 8
        sizes["BLOCKMAP"] = lumps["BLOCKMAP"].size // 2 * 2
        self.data = {name: bytearray(lumps[name].view[:size]) for name, size in sizes.items()}
        self.lines: list[tuple[int, ...]] = list(RECORDS["LINEDEFS"].iter_unpack(self.data["LINEDEFS"]))

    def _check_format(self, lumps: dict[str, Lump]) -> None:
        for name, kind in OTHER_FORMATS.items():
            if name in lumps:
                raise self._refusal(f"{kind} maps are not supported (it has a {name} lump)")
        for name in ("NODES", "SSECTORS"):
            if name in lumps and (magic := bytes(lumps[name].view[:4])) in EXTENDED_NODES:
                raise self._refusal(
                    f"extended nodes ({magic.decode()}) are not supported; rebuild them in vanilla's format"
                )
        if missing := [name for name in MAP_LUMPS if name not in lumps]:
            hint = "; run a node builder" if "SECTORS" in lumps else ""
            raise self._refusal(f"the map lacks {', '.join(missing)}{hint}")

    def _refusal(self, cause: str) -> BadFileError:
        return BadFileError(f"{self.where}: {cause}")

    def _check_index(self, kind: str, number: int, lump: str, index: int) -> None:
        if index >= (count := self.counts[lump]):
            raise self._refusal(
                f"index out of range: {kind} {number} refers to {index} in {lump}, which has {count}"
            )

    def check_lines(self) -> None:
        used = set()
        for number, (start, end, front, back) in enumerate(self.lines):
            self._check_index("line", number, "VERTEXES", max(start, end))
            if front == NO_SIDE:
                raise self._refusal(f"line {number} has no front side")
            for side in {front, back} - {NO_SIDE}:
                self._check_index("line", number, "SIDEDEFS", side)
                used.add(side)
        record = RECORDS["SIDEDEFS"]
        for number, (*_, sector) in enumerate(record.iter_unpack(bytes(self.data["SIDEDEFS"]))):
            if number in used:
                self._check_index("side", number, "SECTORS", sector)
            elif sector >= self.counts["SECTORS"]:
                # Editors leave such sides behind, and vanilla never looks at them.
                struct.pack_into("<H", self.data["SIDEDEFS"], (number + 1) * record.size - 2, 0)

    def check_segs(self) -> None:
        for number, (start, end, line, side) in enumerate(RECORDS["SEGS"].iter_unpack(self.data["SEGS"])):
            self._check_index("seg", number, "VERTEXES", max(start, end))
            self._check_index("seg", number, "LINEDEFS", line)
            if side > 1 or self.lines[line][2 + side] == NO_SIDE:
                raise self._refusal(
                    f"seg {number} lies on side {side} of line {line}, which has no such side"
                )
        total = 0
        for number, (count, first) in enumerate(RECORDS["SSECTORS"].iter_unpack(self.data["SSECTORS"])):
            self._check_index("subsector", number, "SEGS", first + max(count - 1, 0))
            total += count
        check_limit(self.where, total, 4 * limits.MAP_RECORDS, "segs over all subsectors")

    def check_nodes(self) -> None:
        nodes = list(RECORDS["NODES"].iter_unpack(self.data["NODES"]))
        for number, children in enumerate(nodes):
            for which, child in enumerate(children):
                if child == 0xFFFF:
                    # Vanilla's renderer and sight check take -1 as subsector 0.
                    offset = (number + 1) * RECORDS["NODES"].size - 4 + 2 * which
                    struct.pack_into("<H", self.data["NODES"], offset, SUBSECTOR_BIT)
                else:
                    lump = "SSECTORS" if child & SUBSECTOR_BIT else "NODES"
                    self._check_index("node", number, lump, child & ~SUBSECTOR_BIT)
        seen = set()
        waiting = [(len(nodes) - 1, 1)] if nodes else []
        while waiting:
            node, depth = waiting.pop()
            # A node with two parents is as bad as a cycle: a walk can take exponential time.
            if node in seen:
                raise self._refusal(f"the BSP tree is cyclic: node {node} is reached twice")
            seen.add(node)
            check_limit(self.where, depth, limits.BSP_DEPTH, "levels of BSP tree")
            waiting += [(child, depth + 1) for child in nodes[node] if not child & SUBSECTOR_BIT]

    def check_blockmap(self) -> None:
        words = struct.unpack(f"<{len(self.data['BLOCKMAP']) // 2}H", self.data["BLOCKMAP"])
        if len(words) < BLOCKMAP_HEADER_WORDS:
            raise self._refusal("BLOCKMAP is empty; run a node builder")
        width, height = words[2:BLOCKMAP_HEADER_WORDS]
        offsets = words[BLOCKMAP_HEADER_WORDS : BLOCKMAP_HEADER_WORDS + width * height]
        if len(offsets) < width * height or max(width, height) > limits.MAP_RECORDS:
            raise self._refusal(f"BLOCKMAP is truncated: it can't hold {width}x{height} blocks")
        # Lists may share their tails, so one backward pass measures them all. None marks a bad one.
        lengths: list[int | None] = [None] * (len(words) + 1)
        for at in reversed(range(len(words))):
            rest = lengths[at + 1]
            if words[at] == END_OF_LIST:
                lengths[at] = 0
            elif rest is not None and words[at] < len(self.lines):
                lengths[at] = rest + 1
        entries = 0
        for block, offset in enumerate(offsets):
            length = lengths[min(offset, len(words))]
            if length is None:
                raise self._refusal(f"index out of range: block {block} of BLOCKMAP is not a list of lines")
            entries += length
        check_limit(self.where, entries, limits.BLOCKMAP_ENTRIES, "BLOCKMAP entries")

    def check_pictures(self, textures: Container[str], flats: Container[str]) -> None:
        hint = "is a WAD missing, or the IWAD the wrong one?"
        spell = cache(lump_name)
        for number, (*names, _) in enumerate(RECORDS["SIDEDEFS"].iter_unpack(bytes(self.data["SIDEDEFS"]))):
            for which, raw in enumerate(names):
                name = "-" if raw.startswith(b"-") else spell(raw)
                if name not in textures:
                    raise self._refusal(f'side {number} uses the unknown texture "{name}"; {hint}')
                self._respell("SIDEDEFS", number, which, name)
        for number, pair in enumerate(RECORDS["SECTORS"].iter_unpack(bytes(self.data["SECTORS"]))):
            for which, name in enumerate(map(spell, pair)):
                if name not in flats:
                    raise self._refusal(f'sector {number} uses the unknown flat "{name}"; {hint}')
                self._respell("SECTORS", number, which, name)

    def _respell(self, lump: str, number: int, which: int, name: str) -> None:
        offset = number * RECORDS[lump].size + 4 + 8 * which
        struct.pack_into("8s", self.data[lump], offset, name.encode("latin-1"))
