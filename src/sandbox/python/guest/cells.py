"""Runs cells in the module __main__, whose names they share."""

import ast
import builtins
import sys

from . import display, figures, host
from .faults import source_name, unfinished

names = sys.modules["__main__"].__dict__


def declare(name, value):
    names[name] = value


def evaluate(code, cell_id, scope):
    code = code.replace("\r\n", "\n").replace("\r", "\n")
    file = source_name(code, cell_id)
    if len(code) > (most := host.limits["codeCharacters"]):
        raise SyntaxError(f"The code is longer than the limit of {most:,} characters.", (file, 1, 1, ""))
    tree = ast.parse(code, file)
    has_value = tree.body and isinstance(tree.body[-1], ast.Expr) and not is_hushed(tree.body[-1], code)
    closing = has_value and compile(ast.Expression(tree.body.pop().value), file, "eval")
    exec(compile(tree, file, "exec"), scope)
    return eval(closing, scope) if closing else None


def is_hushed(statement, code):
    """As in Jupyter, a semicolon after the closing expression keeps its value from being shown."""
    return code.split("\n")[statement.end_lineno - 1].encode()[statement.end_col_offset :].lstrip().startswith(b";")


def probe(code, cell_id):
    """Runs in a copy of the names, in which a variable such as `sum = 0` no longer hides the built-in."""
    hiding = {name for name, value in names.items() if not callable(value) and callable(getattr(builtins, name, None))}
    return evaluate(code, cell_id, {name: value for name, value in names.items() if name not in hiding})


def run(code, cell_id):
    unfinished.append(code)
    value = evaluate(code, cell_id, names)
    unfinished.pop()
    if value is not None:
        builtins._ = value
        if not figures.draw(value) and not figures.is_part_of_figure(value):
            display.show(value)
    figures.show()
