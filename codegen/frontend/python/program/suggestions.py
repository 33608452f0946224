"""What to write in the place of a function, a method, a type or a conversion that the language lacks.

Code between backquotes is compiled by the tests, where `n` is an int, `x` a float, `text` a str, `data`
bytes, `items` a list of ints, `price` a Decimal, `day` a date and `moment` a datetime.
"""

from __future__ import annotations

import difflib
import sys
import typing

from . import importing

_IN_CALLER = "do that in the caller, and pass the result in as an argument"
_RANDOM = "take random bits from a UUID: `int(uuid.uuid4().hex[:8], 16) % n`"
_ZONES = 'use `UTC`, `timezone(timedelta(hours=n))` or `ZoneInfo("Europe/Paris")`, as in `datetime.now(UTC)`'
_MESSAGES = "yield the text from a generator, or insert a row into a table of messages"

FUNCTIONS = {
    "print": _MESSAGES,
    "input": "take the text as a parameter",
    "io.open": "keep the data in a @table, or pass it in as an argument",
    "eval": "take the text apart with split() or re, and work it out yourself",
    "exec": "call a function, or choose one from a constant dict",
    "type": "test with `isinstance(n, int)`; each variable has one type",
    "id": "use a row's .id",
    "hash": "work one out yourself: `sum(ord(c) * 31 for c in text) % n`",
    "getattr": "name the field, with an `if` for each that you need",
    "setattr": "name the field, with an `if` for each that you need",
    "hasattr": "leave the test out: each variable has one type, whose fields are known",
    "vars": "name each field",
    "ascii": "write `repr(text)`",
    "complex": "keep the two parts in a NamedTuple",
    "functools.cmp_to_key": "define __lt__, or give a tuple: `sorted(items, key=lambda n: (n % 2, -n))`",
    "slice": "write the slice in place: `text[1:n]`",
    "super": "call a method on it at once, as in super().__init__()",
    "json.loads": "take the parts as parameters, or pick them out with `re.findall('[0-9]+', text)`",
    "re.escape": "a pattern is a constant: test its matches, as in `re.findall('[a-z]+', text).count(text)`",
    "random.choice": "choose with a UUID's random bytes: `items[int(uuid.uuid4().hex[:8], 16) % len(items)]`",
    "random.shuffle": "sort by random keys: `sorted(items, key=lambda _: uuid.uuid4().hex)`",
    "random.random": "take random bits from a UUID: `int(uuid.uuid4().hex[:12], 16) / 16**12`",
    "posixpath.join": "write `f'{text}/{text}'`",
    "string.Template": "use an f-string, or `text.replace('$name', text)`",
    "html.unescape": "replace the entities that you expect: `text.replace('&lt;', '<')`",
    "uuid.uuid1": "use `uuid.uuid4()`",
    "uuid.uuid3": _IN_CALLER,
    "uuid.uuid5": _IN_CALLER,
    "datetime.utcnow": "for UTC, write `datetime(1970, 1, 1) + timedelta(seconds=int(time.time()))`",
    "datetime.fromtimestamp": "for UTC, write `datetime(1970, 1, 1) + timedelta(seconds=n)`",
    "datetime.utcfromtimestamp": "write `datetime(1970, 1, 1) + timedelta(seconds=n)`",
    "date.fromtimestamp": "for UTC, write `date(1970, 1, 1) + timedelta(seconds=n)`",
    "time.sleep": "wait in the caller, between calls",
    "time.strftime": "write `datetime.now().strftime('%H:%M')`",
    "time.strptime": "write `datetime.strptime(text, '%H:%M')`",
    "unicodedata.normalize": "replace the letters you expect: `text.translate(str.maketrans('éü', 'eu'))`",
    "decimal.getcontext": "say how where you round: `price.quantize(Decimal(1), decimal.ROUND_UP)`",
    "copy.copy": "write `items.copy()`, or for a dataclass dataclasses.replace(it)",
    "copy.deepcopy": "copy each list with .copy(), in a comprehension",
}
"""By the name of a function's module or class, and its own."""

FORMS = {
    "len": "`len(items)`",
    "bytes": "`bytes(items)` or `text.encode()`",
    "bytearray": "`bytearray(data)` or `bytearray(n)`",
    "list": "`list(items)`",
    "sum": "`sum(items)` or `sum(items, n)`",
    "min": "`min(n, 0)` or `min(items, key=abs, default=0)`",
    "max": "`max(n, 0)` or `max(items, key=abs, default=0)`",
    "any": "`any(each > n for each in items)`",
    "all": "`all(each > n for each in items)`",
    "sorted": "`sorted(items, key=abs, reverse=True)`",
}
"""How to call the built-ins that compile."""

MODULES = {
    "random": _RANDOM,
    "secrets": "take random text from a UUID: `uuid.uuid4().hex[:8]`",
    "time": "use `time.time()` or `datetime.now()`; the clock stands still during a call",
    "zoneinfo": _ZONES,
    "logging": _MESSAGES,
    "warnings": _MESSAGES,
    "fractions": "keep the numerator and the denominator as two ints, or use `Decimal(text)`",
    "calendar": "use `calendar.isleap(n)`, `calendar.monthrange(n, 2)` or `day.weekday()`",
    "statistics": "write it with `statistics.mean(items)`, `statistics.stdev(items) ** 2` or `sorted(items)`",
    "textwrap": "use `textwrap.wrap(text, n)`, or work on each of `text.splitlines()`",
    "unicodedata": "map the characters that you expect with a constant dict, or test with `text.isascii()`",
    "string": "use an f-string or a method of str; constants such as `string.digits` work",
    "base64": "use `base64.b64encode(data)` or `data.hex()`",
    "hashlib": "use md5, sha1, sha256 or sha512, in one go: `hashlib.sha256(data).hexdigest()`",
    "csv": "read with `list(csv.reader(text.splitlines()))`, and write with `','.join([text, text])`",
    "os": "take the setting as a parameter, or read it into a module-level constant",
    "struct": "take the bytes apart with shifts: `data[0] << 8 | data[1]`",
    "posixpath": "take the path apart as text: `text.rpartition('/')`",
    "pathlib": "work on the text: `posixpath.splitext(text)` or `posixpath.basename(text)`",
    "ipaddress": "take the address apart as text: `[int(part) for part in text.split('.')]`",
    "urllib": "take the address apart as text: `text.partition('?')`",
    "cmath": "keep the two parts in a NamedTuple",
    "itertools": "write the loops out, or a generator function",
    "functools": "write the loop out, or a function that makes the call",
    "operator": "write the operator itself",
    "collections": "use a dict, a Counter, a defaultdict, an OrderedDict or a deque",
    "dataclasses": "name each field",
}
"""For the other functions of each module."""

METHODS = {
    "str.istitle": "write `text == text.title()`",
    "str.isidentifier": "write `re.fullmatch('[A-Za-z_][A-Za-z0-9_]*', text)`",
    "str.format_map": "use an f-string",
    "str.encode": "write `text.encode()` or `text.encode('ascii')`",
    "str.join": "give it one list or generator: `', '.join(str(each) for each in items)`",
    "bytes.split": "split it as text: `data.decode().split(',')`",
    "list.find": "write `items.index(n) if n in items else -1`",
    "bytes.decode": "write `data.decode()` or `data.decode('ascii')`",
    "Decimal.sqrt": "work in floats: `math.sqrt(x)`",
    "Decimal.scaleb": "multiply by a power of ten: `price * 100`",
    "Decimal.is_nan": "leave the test out: a NaN is an overflow where it is made",
    "Decimal.is_signed": "write `price < 0`",
    "datetime.timestamp": "for UTC, write `(moment - datetime(1970, 1, 1)).total_seconds()`",
    "datetime.astimezone": "say which zone it is in first: `moment.replace(tzinfo=UTC)`",
}

_SUPPORTED_METHODS = {
    "str": "upper lower casefold title capitalize strip lstrip rstrip removeprefix removesuffix replace "
    "count find rfind index rindex startswith endswith ljust rjust center zfill partition rpartition split "
    "rsplit splitlines join format isalpha isalnum isdigit isspace isupper islower isascii encode "
    "isdecimal isnumeric isprintable translate expandtabs swapcase",
    "bytes": "find startswith endswith decode hex",
    "list": "append extend insert pop remove clear index count reverse sort copy",
    "int": "bit_length bit_count to_bytes",
    "Decimal": "quantize to_integral_value normalize copy_abs is_zero",
    "date": "replace weekday isoweekday isocalendar toordinal isoformat strftime",
    "datetime": "date time replace weekday isoweekday isocalendar toordinal isoformat strftime",
    "time": "replace isoformat strftime",
    "timedelta": "total_seconds",
    "re.Match": "group groups groupdict start end span",
    "re.Pattern": "match fullmatch search findall finditer split sub subn",
    "Buffer": "write getvalue",
}

_ATTRIBUTES = {
    "date": "year month day",
    "datetime": "year month day hour minute second microsecond",
    "time": "hour minute second microsecond",
    "timedelta": "days seconds microseconds total_seconds()",
    "UUID": "hex bytes",
}
_OF_OTHER_LANGUAGES = {
    "length": "write `len(items)`",
    "size": "write `len(items)`",
    "contains": "write `n in items`",
}

CONVERSIONS = {
    ("int", "str"): "parse it with `int(text)`",
    ("int", "float"): "round it with `round(x)` or `int(x)`, divide with //, or declare a float",
    ("int", "Decimal"): "round it with `round(price)` or `int(price)`, or declare a Decimal",
    ("int", "f32"): "round it with `round(x)` or `int(x)`, or begin the variable as `f32(0)`",
    ("float", "str"): "parse it with float(...)",
    ("float", "Decimal"): "convert it with float(...), or declare a Decimal",
    ("Decimal", "str"): "parse it with `Decimal(text)`",
    ("Decimal", "float"): "round it on the way: `Decimal(f'{x:.2f}')`",
    ("str", "bytes"): "write `data.decode()`",
    ("bytes", "str"): "write `text.encode()`",
    ("date", "datetime"): "write `moment.date()`",
    ("date", "str"): "parse it with `date.fromisoformat(text)`",
    ("datetime", "date"): "write `datetime(day.year, day.month, day.day)`",
    ("datetime", "str"): "parse it with `datetime.strptime(text, '%Y-%m-%d %H:%M')`",
    ("timedelta", "int"): "say its unit: `timedelta(days=n)`",
    ("int", "timedelta"): "take its days, or write `timedelta(days=n) // timedelta(seconds=1)`",
    ("UUID", "str"): "parse it with `uuid.UUID(text)`",
}
"""By the type that is wanted, and the one that is given."""

_TYPES = {
    "list": "say what its items are, as in list[int]",
    "tuple": "say what its items are, as in tuple[int, str]",
    "dict": "say what its keys and values are, as in dict[str, int], or use a NamedTuple",
    "set": "say what its items are, as in set[int]",
    "Callable": "give its signature, as in Callable[[int], int]",
    "Iterator": "say what it yields, as in Iterator[int]",
    "Sequence": "say what its items are, as in Sequence[int]",
    "Literal": "write str or int, or declare an Enum",
    "Any": "name the one type that it has, such as int or str",
    "object": "name the one type that it has, such as int or str",
    "complex": "keep the two parts in a NamedTuple",
    "Fraction": "use Decimal, or a NamedTuple of two ints",
}


def family(described: str) -> str:
    """A type without its size, its places or its items."""
    if described in ("an integer", "i8", "u8", "i16", "u16", "i32", "u32"):
        return "int"
    return (
        "Decimal"
        if "Decimal" in described.partition("[")[0]
        else described.partition("[")[0].partition(" of ")[0]
    )


def _module_of(function: object) -> str:
    owner = getattr(function, "__self__", None)
    module = getattr(function, "__module__", None) or getattr(owner, "__module__", None) or ""
    return str(module).lstrip("_").partition(".")[0]


def name_of(function: object) -> str:
    """With its class or module. Empty for an object that has no name of its own."""
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    if importing.is_private(str(getattr(function, "__module__", ""))):
        return name
    name = name.removeprefix("openssl_")
    home = owner.__name__ if isinstance(owner, type) else _module_of(function)
    qualified = getattr(function, "__qualname__", name)
    if home in ("builtins", "") and "." in qualified:
        return str(qualified)
    return name if home in ("builtins", "") or not name else f"{home}.{name}"


def function_instead(function: object, name: str) -> str:
    if hint := FUNCTIONS.get(name) or MODULES.get(_module_of(function)):
        return hint
    if isinstance(function, type) and issubclass(function, BaseException):
        return "raise it where it is made"
    if isinstance(function, type) and _module_of(function) not in sys.stdlib_module_names:
        return "if the class is yours, make it a dataclass or a NamedTuple; if not, " + _IN_CALLER
    if name.partition(".")[0] in _SUPPORTED_METHODS and "." in name:
        return "call it on a value, as in `text.upper()`, with a lambda where a function is needed"
    return f"write it as a function of your own, or {_IN_CALLER}"


def is_method(described: str, name: str) -> bool:
    return name in _SUPPORTED_METHODS.get(family(described), "").split()


def attribute_instead(described: str, name: str) -> str:
    owner = family(described)
    if owner in _ATTRIBUTES and f"{owner}.{name}" not in METHODS:
        return f"work it out from {', '.join(_ATTRIBUTES[owner].split())}"
    return method_instead(described, name)


def method_name(described: str, name: str, arguments: int) -> str:
    owner = family(described)
    is_known = is_method(described, name)
    return f"{owner}.{name}()" + (
        f" with {'these arguments' if arguments else 'no arguments'}" if is_known else ""
    )


def method_instead(described: str, name: str) -> str:
    owner = family(described)
    if hint := METHODS.get(f"{owner}.{name}") or _OF_OTHER_LANGUAGES.get(name):
        return hint
    names = _SUPPORTED_METHODS.get(owner, "").split()
    if name in names:
        return f"give {name}() its usual arguments, by position, and leave out the optional ones"
    if close := difflib.get_close_matches(name, names, n=1):
        return f"did you mean {close[0]}()?"
    return (
        f"write it with the methods {', '.join(names)}"
        if names
        else f"write a function that takes the {owner}"
    )


def conversion(wanted: str, given: str) -> str:
    """For a value of one type where another is needed."""
    if hint := CONVERSIONS.get((family(wanted), family(given))):
        return hint
    if given == "None":
        return f"give it a value, or declare it as {wanted} | None" if " " not in wanted else f"give {wanted}"
    if wanted in ("str", "bool") and family(given) != "list":
        return f"write {wanted}(...) round it"
    if wanted == "None":
        return f"declare the result as -> {given}, or return nothing"
    if " " in wanted.partition("[")[0] and "Decimal" not in wanted:
        return f"give it {wanted} here"
    return f"make a value of {wanted} from it, or declare {given} there"


def common_type(first: str, second: str) -> str:
    """For two values that must have one type."""
    pairs = [(family(first), family(second)), (family(second), family(first))]
    if "f32" in (first, second):
        return "write f32(...) round the other"
    if set(pairs[0]) == {"int", "float"}:
        return "make both floats: write `0.0` for 0, and `float(n)` for an int"
    if "str" in pairs[0] and {"int", "float"} & set(pairs[0]):
        return "make both text, as in `str(n)`, or both numbers; for a missing value, use None"
    if hint := next(filter(None, map(CONVERSIONS.get, pairs)), None):
        return f"give both one type: {hint}"
    if "None" in pairs[0]:
        return "test for None first, or give it a default with `or`"
    return "use a field, an item or an enum's .value of each, so that both are numbers or both are text"


def operator_instead(symbol: str, left: str, right: str) -> str:
    families = {family(left), family(right)}
    if symbol == "+" and "str" in families and len(families) > 1:
        return "join them in an f-string: `f'{text}{n}'`"
    if families in ({"date", "int"}, {"datetime", "int"}):
        return "say the unit: `day + timedelta(days=n)`"
    if "time" in families:
        return "put it on a date first: `datetime.combine(day, moment.time()) + timedelta(hours=n)`"
    if "timedelta" in families:
        return "scale it by integers: `timedelta(days=n) * 3 // 2`"
    if symbol == "@" or len(families) == 1:
        return "write a loop or a function that works it out"
    return common_type(left, right)


def type_instead(annotation: object) -> str:
    name = getattr(typing.get_origin(annotation) or annotation, "__name__", "")
    usual = "use a number, str, bytes, a date, an Enum, a NamedTuple, a dataclass or a row, or a list of them"
    return _TYPES.get(name, usual)
