"""Values as they cross to and from JavaScript, in the form that values/wire.ts describes."""

from collections import deque
from collections.abc import Iterator, Mapping, MappingView
from itertools import batched, groupby
from math import isfinite

from . import host
from .faults import TooLarge, stop

SAFE = 2**53
DEEPEST = 60
SEQUENCES = (list, tuple, range, deque, MappingView, Iterator)
NESTING = (list, tuple, deque, set, frozenset, dict)
NUMBERS = {"inf": "Infinity", "-inf": "-Infinity", "nan": "NaN"}


class Handle:
    """A pattern, which stays with the engine."""

    __slots__ = ("_handle",)
    # The class to make, once life.py has declared it.
    made_as = None


class Packed:
    """A value that is in its wire form already."""

    def __init__(self, *form):
        self.form = list(form)


UNDEFINED = Packed("undefined")


def plain(value):
    """An array, or one of NumPy's scalars, as lists and numbers. Anything else is given back as it is."""
    kind = type(value)
    if hasattr(kind, "tolist"):
        return value.tolist()
    if hasattr(kind, "__array_interface__") or hasattr(kind, "__array__"):
        return listed(value)
    return value


def listed(array):
    if hasattr(array, "__array__"):
        return array.__array__().tolist()
    from struct import iter_unpack

    face = array.__array_interface__
    order, code = face["typestr"][0].replace("|", "="), face["typestr"][1:]
    formats = dict(b1="?", i1="b", u1="B", i2="h", u2="H", i4="i", u4="I", i8="q", u8="Q", f4="f", f8="d")
    if code not in formats or face.get("strides") or isinstance(face.get("data"), tuple):
        return array
    items = [item for (item,) in iter_unpack(order + formats[code], face.get("data") or array)]
    for length in reversed(face["shape"][1:]):
        items = [items[at : at + length] for at in range(0, len(items), length)]
    return items


def pack(whole):
    room = host.limits["valueItems"]
    path = []

    def spend(items):
        nonlocal room
        room -= items
        if room < 0:
            raise TooLarge

    def item(value):
        if value is None or value is True or value is False:
            return value
        if isinstance(value, int):
            return int(value) if -SAFE < value < SAFE else big(int(value))
        if isinstance(value, float):
            return float(value) if isfinite(value) else ["number", NUMBERS[repr(float(value))]]
        if isinstance(value, str):
            spend(len(value) >> 3)
            return value
        if isinstance(value, Handle):
            return ["pattern", value._handle]
        if isinstance(value, Packed):
            return value.form
        if id(value) in path or len(path) > DEEPEST:
            return ["opaque", "…"]
        path.append(id(value))
        packed = compound(value)
        path.pop()
        return packed

    def big(number):
        spend(number.bit_length() >> 4)
        return ["bigint", str(number)] if number < 0 else ["bigint", hex(number)]

    def each(values):
        packed = []
        for value in values:
            spend(1)
            packed.append(item(value))
        return packed

    def compound(value):
        if type(value) in (list, tuple) and all_small(value):
            spend(len(value))
            return ["json", value]
        if isinstance(value, Mapping):
            spend(len(value))
            return [tag_of(value), [[item(key), item(entry)] for key, entry in value.items()]]
        if isinstance(value, (set, frozenset, *SEQUENCES)):
            return [tag_of(value), each(value)]
        simpler = plain(value)
        return ["opaque", repr(value)[:1000]] if simpler is value else item(simpler)

    try:
        return item(whole)
    finally:
        del item  # These functions name each other, and would stay in memory until a collection.


def all_small(values):
    """Whether these are whole numbers that JSON holds exactly. Most large values are, and this is quick."""
    return set(map(type, values)) == {int} and -SAFE < min(values) and max(values) < SAFE


def parts_of(items, depth=0):
    """Gives the items a few at a time, and then None. A large one comes as its tag, and then its own parts."""
    if type(items) is list and all_small(items):
        yield from batched(items, 128)
    else:
        for is_apart, run in groupby(items, lambda item: depth < 8 and is_large(item)):
            if not is_apart:
                yield from batched(run, 16)
                continue
            for item in run:
                yield tag_of(item)
                yield from parts_of(item.items() if isinstance(item, dict) else item, depth + 1)
    yield None


def is_large(value):
    if not isinstance(value, NESTING):
        return False
    return len(value) > 4 or isinstance(value, dict) or any(isinstance(item, NESTING) for item in value)


def tag_of(collection):
    if isinstance(collection, Mapping):
        return "object" if all(isinstance(key, str) for key in collection) else "map"
    return "set" if isinstance(collection, (set, frozenset)) else "array"


def unpack(packed):
    if not isinstance(packed, list):
        return packed
    tag, body = packed
    match tag:
        case "json":
            return body
        case "number":
            return float(body)
        case "bigint":
            return int(body)
        case "pattern":
            pattern = object.__new__(Handle.made_as)
            object.__setattr__(pattern, "_handle", body)
            return pattern
        case "array":
            return [unpack(item) for item in body]
        case "set":
            return {hashable(unpack(item)) for item in body}
        case "map" | "object":
            return {hashable(unpack(key)): unpack(value) for key, value in body}


def hashable(value):
    return tuple(map(hashable, value)) if isinstance(value, list) else value


def ask(name, *args):
    """Has the engine or the transcript do something, and gives the result."""
    reply = host.exchange(name, pack(args))
    if "halted" in reply:
        stop("halted")
    if "refusal" in reply:
        raise ValueError(reply["refusal"])
    return unpack(reply["value"])
