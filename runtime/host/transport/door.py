"""Who may join: those who know the code, and have the same game."""

from __future__ import annotations

import hmac
import re
import secrets

from doomc.codegen.build import Build
from doomc.runtime.doom import saves
from doomc.runtime.doom.files import GameFiles

from ..errors import printable
from .errors import NetworkError
from .messages import MOST_WADS, NAME_BYTES, Identity, WadFile

_LETTERS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # None that is easily misread.
_GROUP = 4


def new_code() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(_GROUP)) for _ in range(2))


def proof(code: str, challenge: bytes) -> bytes:
    """Shows that one knows the code, without sending it. Its case, dashes and spaces don't matter."""
    key = re.sub(r"[-\s]", "", code).upper().encode(errors="surrogateescape")
    return hmac.digest(key, challenge, "sha256")


def identity_of(build: Build, files: GameFiles) -> Identity:
    game = saves.identity_of(files)
    if len(game.files) > MOST_WADS:
        raise NetworkError(f"a network game takes at most {MOST_WADS} WADs")
    wads = (
        WadFile(clipped(name, NAME_BYTES), bytes.fromhex(digest))
        for name, digest in zip(game.names, game.files, strict=True)
    )
    return Identity(bytes.fromhex(build.digest), tuple(wads), bytes.fromhex(game.rules), files.edition.value)


def clipped(text: str, most_bytes: int) -> str:
    """As much of a text as a message can carry."""
    return printable(text).encode()[:most_bytes].decode(errors="ignore")


def differences(host: Identity, guest: Identity) -> list[str]:
    """Why the two would not keep in step."""
    found = [
        *_wad_difference("IWAD differs", host.wads[:1], guest.wads[:1]),
        *_wad_difference("PWADs differ", host.wads[1:], guest.wads[1:]),
    ]
    if host.edition != guest.edition and not found:  # Final Doom is also known by its file's name.
        found.append(f"the IWAD plays as {host.edition} for the host, and as {guest.edition} for the guest")
    # Other WADs bring other DEHACKED lumps, which would be no news.
    if host.patches != guest.patches and not found:
        found.append("the DeHackEd patches differ: give the host's --deh and --nodehlump")
    if host.build != guest.build:
        found.append(
            f"the game builds differ: the host has {host.build.hex()[:8]}, the guest {guest.build.hex()[:8]}"
            " (use the same doomc and the same --source)"
        )
    return found


def _wad_difference(claim: str, host: tuple[WadFile, ...], guest: tuple[WadFile, ...]) -> list[str]:
    if [wad.digest for wad in host] == [wad.digest for wad in guest]:
        return []
    if [wad.name for wad in host] == [wad.name for wad in guest]:
        changed = ", ".join(ours.name for ours, theirs in zip(host, guest, strict=True) if ours != theirs)
        return [f"the {claim}: the host has another version of {changed}"]
    ours, theirs = (" + ".join(wad.name for wad in wads) or "none" for wads in (host, guest))
    return [f"the {claim}: the host has {ours}, the guest {theirs}"]
