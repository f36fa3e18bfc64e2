"""print, show and plot. What is drawn is drawn as for JavaScript, and what is written is written as Python would."""

import io
import sys
from collections import Counter
from collections.abc import Mapping
from numbers import Real
from pprint import pformat

from . import figures
from .life import api, function_for
from .wire import Handle, Packed, ask, plain

MOST_ITEMS = 100
LONGEST_TEXT = 10_000
LONGEST_PRETTY = 2000

# Set while an answer is marked, when nothing is drawn.
is_only_text = False


class Stream(io.TextIOBase):
    """Sends whole lines, since print writes a line in several pieces."""

    encoding = "utf-8"

    def __init__(self):
        self.pending = ""

    def writable(self):
        return True

    def write(self, text):
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.pending += text
        if "\n" in text or len(self.pending) > 1000:
            self.flush()
        return len(text)

    def flush(self):
        text, self.pending = self.pending, ""
        if text:
            # A flood is stopped by its first part.
            ask("console.write", text[:200_000])


stream = Stream()


def text_of(value):
    """Long values are cut short, and say so."""
    if type(value) in (list, tuple, set, frozenset) and len(value) > MOST_ITEMS:
        opening, closing = "[]" if type(value) is list else "()" if type(value) is tuple else "{}"
        items = ", ".join(repr(item) for item, _ in zip(value, range(MOST_ITEMS)))
        text = f"{opening}{items}, … {len(value) - MOST_ITEMS:,} more{closing}"
    else:
        text = repr(value)
        if 80 < len(text) < LONGEST_PRETTY:
            text = pformat(value, compact=True, sort_dicts=False)
    return text[:LONGEST_TEXT] + "…" * (len(text) > LONGEST_TEXT)


def written(value):
    return Packed("opaque", text_of(value))


def is_number(value):
    return isinstance(value, (int, float)) and not isinstance(value, bool) and abs(value) < 1e300


def is_board(rows):
    return all(
        isinstance(row, list) and row and len(row) == len(rows[0]) and all(isinstance(bit, Real) and bit in (0, 1) for bit in row)
        for row in rows
    )


def entry(value):
    simple = plain(value)
    if is_number(simple) or isinstance(simple, (str, Handle)):
        return simple
    return written(dict(value) if isinstance(value, Counter) else value)


def table(record):
    return {key if isinstance(key, str) else repr(key): entry(value) for key, value in record.items()}


def drawn(value):
    """The value itself where values/present.ts has a drawing for it, and otherwise its text."""
    simple = plain(value)
    if isinstance(simple, (str, Handle)):
        return simple
    if isinstance(simple, Mapping) and simple:
        return table(simple)
    if isinstance(simple, tuple) and simple and all(isinstance(item, Handle) for item in simple):
        return simple
    if isinstance(simple, list) and simple:
        items = list(map(plain, simple))
        if is_board(items) or all(isinstance(item, Handle) for item in items):
            return items
        if len(items) > 2 and all(map(is_number, items)):
            return items
        if all(isinstance(item, Mapping) and 0 < len(item) <= 20 for item in items):
            return list(map(table, items))
    return written(value)


def draw(name, value, extra):
    stream.flush()
    if is_only_text:
        print(value)
    elif name == "plot":
        ask(name, value, extra)
    elif not figures.draw(value):
        ask(name, drawn(value), *([extra] if isinstance(extra, str) else []))
        if not isinstance(extra, (str, Packed)):
            show(extra)


show, plot = (function_for(name, api["globals"][name], ask=draw) for name in ("show", "plot"))


def display(*values):
    """Shows each value, as Jupyter's function of this name does."""
    for value in values:
        show(value)


def help(thing=None):
    """Prints what a function, a class or a module is for."""
    import pydoc

    from .life import Life

    print(pydoc.render_doc(Life if thing is None else thing, "%s", renderer=pydoc.plaintext).rstrip(), file=sys.stdout)
