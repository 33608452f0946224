"""Tables for `str.translate` that are not known until run time."""


def maketrans(old: str, new: str, dropped: str) -> dict[int, int | None]:
    if len(old) != len(new):
        raise ValueError("the first two maketrans arguments must have equal length")
    table: dict[int, int | None] = {}
    for at in range(len(old)):
        table[ord(old[at])] = ord(new[at])
    for character in dropped:
        table[ord(character)] = None
    return table


def translate(text: str, table: dict[int, int | None]) -> str:
    result = ""
    for character in text:
        if (code := table.get(ord(character), ord(character))) is not None:
            result += chr(code)
    return result
