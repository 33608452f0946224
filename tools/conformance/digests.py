"""Boils a trace down to a checksum for each tic, whatever the order and spelling of its records."""

import zlib
from collections.abc import Iterable, Iterator


def tic_digests(lines: Iterable[str]) -> Iterator[str]:
    """Yields a tic's digest on reaching the next `tic` line, or the end."""
    records, checksums, sounds, started = {}, {}, [], False

    def digest():
        return f"{zlib.crc32(' '.join(sounds).encode(), sum(checksums.values()) % 2**32):08x}"

    for line in lines:
        match line.split():
            case ["tic", _]:
                if started:
                    yield digest()
                started, sounds = True, []
            case ["clear"]:
                records.clear()
                checksums.clear()
            case ["remove", serial]:
                del records[f"mobj {serial}"], checksums[f"mobj {serial}"]
            case ["sounds", *names]:
                sounds += names
            case ["game" | "player" | "mobj" | "sector" | "line" as kind, *words]:
                key = kind if kind == "game" else f"{kind} {words.pop(0)}"
                fields = records.setdefault(key, {})
                fields.update(word.split("=") for word in words)
                checksums[key] = zlib.crc32(repr((key, sorted(fields.items()))).encode())
    yield digest()
