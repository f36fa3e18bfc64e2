"""Loads an answer, and calls its function. calls.ts is the other end."""

import ast
import bisect
import builtins
import collections.abc
import copy
import functools
import gc
import heapq
import importlib
import io
import itertools
import math
import sys
import textwrap
import typing

from .extras import drop_extras
from .faults import source_name
from .in_place import WithoutBorrowing, hooks_for
from .scopes import FUNCTIONS, SCOPES, free_in, nodes_in
from .wire import parts_of

# LeetCode imports all of these, and all that is in them, so an answer from there may not.
AT_HAND = (collections, typing, itertools, functools, heapq, bisect, math, copy)
# These are in them too, but are more often a variable that the student forgot to set.
NOT_AT_HAND = {'count', 'e'}


class Silence(io.TextIOBase):
    def write(self, text):
        return len(text)


class Answer:
    def __init__(self, code, names, options):
        self.options = options
        self.file = source_name(code)
        self.module = self.parse(code)
        self.functions = functions_in(self.module)
        self.entry = next((each for each in reversed(self.functions) if each[1] in names), None)
        self.namespace = {'__name__': 'answer' if options['isSilent'] else '__main__'}

    def parse(self, code):
        # A method that was copied out of its class is indented all through.
        return ast.parse(textwrap.dedent(code) if code.lstrip('\r\n')[:1] in (' ', '\t') else code, self.file)

    def prepare(self, code):
        root, name, definition = self.entry
        rebinds_at = rebinding_in(definition)
        bare = self.module if self.options['dropsExtras'] else self.parse(code)
        has_extras = drop_extras(bare, root, name)
        if self.options['measures'] == 'argument':
            WithoutBorrowing().visit(self.module)
            self.namespace.update(hooks_for(held))
        self.program = compile(self.module, self.file, 'exec')
        for name in free_in(self.module) - vars(builtins).keys():
            self.namespace.update(found_at_hand(name))
        import_ahead(self.module)
        return {'hasExtras': has_extras, 'rebindsAt': rebinds_at}

    def load(self):
        if self.options['isSilent']:
            sys.stdout = sys.stderr = Silence()
            self.namespace.update(dict.fromkeys(('print', 'show', 'plot'), lambda *_, **__: None))
        try:
            exec(self.program, self.namespace)
        except SystemExit:
            pass

    def function(self, args):
        root, name, definition = self.entry
        found = self.namespace[root]
        if root != name:
            takes_self = len(parameters_of(definition)) != len(args)
            return getattr(found() if takes_self else found, name)
        return functools.partial(found, None) if parameters_of(definition)[:1] == ['self'] else found

    def call(self, args):
        returned = self.function(args)(*args)
        if isinstance(returned, collections.abc.Generator):
            return list(returned)
        # Python takes these for equal.
        return set(returned) if isinstance(returned, collections.abc.KeysView) else returned


def functions_in(module):
    """For each function of the top level, and each method: the top-level name that holds it, its name and its node."""
    found = []
    for node in nodes_in(module, SCOPES):
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                found.append((name, name, node))
            case ast.Assign([ast.Name(name)], ast.Lambda() | ast.Name() | ast.Attribute() | ast.Call() as value):
                found.append((name, name, value))
            case ast.ClassDef(name):
                found += [(name, each.name, each) for each in node.body if isinstance(each, FUNCTIONS)]
    return found


def parameters_of(definition):
    has_any = isinstance(definition, (*FUNCTIONS, ast.Lambda))
    return [each.arg for each in definition.args.posonlyargs + definition.args.args] if has_any else []


def rebinding_in(definition):
    """The line of `a = …`, where `a` is the function's first argument."""
    first = [name for name in parameters_of(definition) if name != 'self'][:1]
    for part in definition.body if isinstance(definition, FUNCTIONS) else []:
        for node in nodes_in(part, SCOPES):
            match node:
                case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)) if name in first:
                    return node.lineno


def found_at_hand(name):
    for module in AT_HAND:
        if name == module.__name__:
            return {name: module}
        if not name.startswith('_') and name not in NOT_AT_HAND and hasattr(module, name):
            return {name: getattr(module, name)}
    return {}


def import_ahead(module):
    """An import would otherwise take work and memory while they are counted."""
    for node in nodes_in(module):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for name in [node.module] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]:
                try:
                    importlib.import_module(name)
                except Exception:
                    pass  # The answer's own import will say so, at its line.


def loosen(argument):
    """Gives a list room to grow, so that adding to it takes no more memory. Python takes room back at twice the length."""
    if type(argument) is list:
        length = len(argument)
        argument.extend(itertools.repeat(0, length * 3 // 4))
        del argument[length:]


current = parts = None
# The arguments of the large case. measure.ts takes them away while the answer loads.
held = []


def prepare(code, names, options):
    global current
    code = code.removeprefix('\ufeff')
    current = Answer(code, names, options)
    if current.entry:
        return current.prepare(code)
    return {'others': [name for _, name, node in current.functions if parameters_of(node) and name[:2] != '__']}


def load():
    current.load()


def warm(args):
    current.call(args)


def settle():
    """The collector would otherwise write to all that the top level holds."""
    gc.collect()
    gc.freeze()


def call(args):
    returned = current.call(args)
    same = [at for at, each in enumerate(args) if each is returned and isinstance(each, (list, set, dict))]
    return {'returned': returned, 'args': args} | ({'returnedArgument': same[0]} if same else {})


def hold(args):
    held.extend(args)
    if current.options['measures'] == 'argument':
        loosen(args[0])
    return id(held)


def call_measured():
    global parts
    returned = current.call(held)
    parts = parts_of(held[:1] if current.options['measures'] == 'argument' else [returned])


def next_part():
    return next(parts)
