"""The Life API. Its functions are made from the declaration in life/api.ts, by way of ../api.ts."""

from collections import Counter

from . import host
from .faults import suggestion
from .wire import UNDEFINED, Handle, ask

api = host.settings["api"]
# Past this many cells, a pattern's hash does not list them.
MOST_HASHED = 50_000


def missing(owner, name, known):
    hint = suggestion(name, known) or f" It has {', '.join(known)}."
    # Given no name, Python adds no second suggestion.
    return AttributeError(f'{owner} has no "{name}".{hint}', name="", obj=None)


class Record(dict):
    """A dict whose keys are attributes too. One that does not apply is None."""

    __slots__ = ()
    _fields = ()

    def __getattr__(self, name):
        if name in self._fields:
            return self.get(name)
        raise missing(type(self).__name__, name, self._fields)

    def __missing__(self, key):
        if key in self._fields:
            return None
        raise KeyError(f"{key}.{suggestion(str(key), self._fields)}".rstrip("."))


class Bounds(Record):
    __slots__ = ()
    _fields = ("x", "y", "width", "height")

    def __iter__(self):
        """So that x, y, width, height = pattern.bounds gives numbers, and not their names."""
        return iter(self.values())


class Identity(Record):
    __slots__ = ()
    _fields = tuple(host.settings["identityFields"].values())


def identity(found):
    names = host.settings["identityFields"]
    return Identity({names.get(key, key): Counter(it) if isinstance(it, dict) else it for key, it in found.items()})


CONVERSIONS = {
    "Bounds": lambda box: box and Bounds(box),
    "Identity": identity,
    "Counter": Counter,
    "list[tuple[int, int]]": lambda cells: list(map(tuple, cells)),
}


class Pattern(Handle):
    """Live cells with a rule, edges and a generation. It never changes: a method gives a new one.

    It is a collection of (x, y) cells, so len, in and for work on it. Patterns with the same live cells are equal.
    """

    __slots__ = ()
    __module__ = "Life"

    def __new__(cls, *args, **options):
        raise TypeError("Make a pattern with Life.pattern, Life.draw or Life.from_cells.")

    def __del__(self, freed=host.freed):
        freed.append(self._handle)

    def __getattr__(self, name):
        raise missing("A pattern", name, [*api["properties"], *api["methods"]])

    def __setattr__(self, name, value):
        raise AttributeError("A pattern never changes. Its methods give a new one.")

    def __len__(self):
        return self.population

    def __bool__(self):
        return self.population > 0

    def __iter__(self):
        return iter(self.to_cells())

    def __contains__(self, cell):
        x, y = cell
        return self.is_alive(x, y)

    def __eq__(self, other):
        return self.equals(other) if isinstance(other, Pattern) else NotImplemented

    def __hash__(self):
        population, bounds = self.population, self.bounds
        is_listed = bounds and population <= MOST_HASHED and max(map(abs, bounds.values())) < 2**50
        return hash(tuple(self) if is_listed else population)

    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self

    def __str__(self):
        return self.to_text()

    def __repr__(self):
        population = self.population
        return f"<Pattern of {population} cell{'s' * (population != 1)} at generation {self.generation}>"


Handle.made_as = Pattern


class Namespace(type):
    def __getattr__(cls, name):
        raise missing("Life", name, list(api["functions"]))

    def __call__(cls, *args, **options):
        raise TypeError(
            "The Life that is built in makes patterns with Life.pattern, Life.draw and so on."
            " If you have a class of that name, the cell that makes it has not finished."
        )


class Life(metaclass=Namespace):
    """Makes patterns. See help(Life.Pattern) for what a pattern can do."""

    __module__ = "builtins"
    Pattern = Pattern


def optional(value):
    return UNDEFINED if value is None else value


def options(**given):
    return {name: value for name, value in given.items() if value is not None} or UNDEFINED


def function_for(name, entry, owner="", ask=ask):
    """Writes a real function, so that keyword arguments, help() and Python's own errors all work."""
    own = ["self"] if owner == "Pattern" else []
    takes = ", ".join(filter(None, [*own, entry.get("takes")]))
    asked = f"Life.{entry['declared']}" if owner == "Life" else entry["declared"]
    convert = CONVERSIONS.get(entry["gives"], lambda value: value)
    scope = {"ask": ask, "convert": convert, "optional": optional, "options": options, "__name__": "builtins"}
    source = f"def {name}({takes}): return convert(ask({asked!r}, {', '.join(own + entry['passes'])}))"
    exec(compile(source, "/own/_gliderbook/life.py", "exec"), scope)
    function = scope[name]
    function.__doc__ = entry["help"]
    function.__qualname__ = f"{owner}.{name}".lstrip(".")
    return function


for name, entry in api["functions"].items():
    setattr(Life, name, staticmethod(function_for(name, entry, "Life")))
for name, entry in api["methods"].items():
    setattr(Pattern, name, function_for(name, entry, "Pattern"))
for name, entry in api["properties"].items():
    setattr(Pattern, name, property(function_for(name, entry, "Pattern")))
