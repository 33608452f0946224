"""Which of id's strings a Text block replaces. We carry their digests, not the strings."""

import csv
import hashlib
from functools import cache
from importlib.resources import files

# Enough to tell all the strings apart. Editors rewrap and trim the long ones.
SIGNIFICANT_CHARACTERS = 48


def digest(text: str) -> str:
    opening = " ".join(text.split())[:SIGNIFICANT_CHARACTERS]
    return hashlib.sha256(opening.encode(errors="replace")).hexdigest()[:16]


def mnemonic_of(text: str) -> str | None:
    return _mnemonics().get(digest(text))


@cache
def _mnemonics() -> dict[str, str]:
    lines = files(__package__).joinpath("digests.csv").read_text(encoding="ascii").splitlines()
    return {row["digest"]: row["mnemonic"] for row in csv.DictReader(lines)}
