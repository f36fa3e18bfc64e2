"""
Python borrows memory for some things that a student rightly takes to be in place, such as filling the end of a list.
This rewrites an answer to do them without. Every line stays where it was.
"""

import ast
from collections import deque
from copy import copy
from itertools import batched, repeat

from .scopes import called_name

ITEMS_MOVED_AT_ONCE = 128


def hooks_for(args):
    """The names that rewritten code calls. No code can spell them."""

    def is_argument(value):
        return type(value) is list and id(value) in map(id, args)

    return {
        '<filling>': lambda target, one, count: Filling(one[0], count) if is_argument(target) else one * count,
        '<sliced>': lambda value: Sliced(value) if is_argument(value) or is_long(value) else value,
        '<count>': sum,
        '<drain>': lambda items: deque(items, 0),
    }


def is_long(value):
    return type(value) is list and len(value) > ITEMS_MOVED_AT_ONCE


class Filling:
    """So many of one item."""

    def __init__(self, item, count):
        self.item, self.count = item, len(range(count))

    def __len__(self):
        return self.count

    def __iter__(self):
        return repeat(self.item, self.count)


class Sliced:
    """Stands in for a list while a slice of it is replaced, a little at a time. Python would hold all that it takes out."""

    def __init__(self, items):
        self.items = items

    def __delitem__(self, place):
        if place.step in (None, 1):
            self[place] = ()
        else:
            del self.items[place]

    def __setitem__(self, place, value):
        items, most = self.items, ITEMS_MOVED_AT_ONCE
        if place.step not in (None, 1):
            items[place] = value
            return
        at, end, _ = place.indices(len(items))
        is_fixed = isinstance(value, (list, tuple, Filling)) and value is not items
        for part in batched(value if is_fixed else list(value), most):
            items[at : min(at + len(part), max(at, end))] = part
            at += len(part)
        for last in range(end, at, -most):
            del items[max(at, last - most) : last]


def hook(name, at, *args):
    return ast.copy_location(ast.Call(ast.copy_location(ast.Name(f'<{name}>', ast.Load()), at), list(args), []), at)


def filling(target, value):
    """`a[k:] = [0] * n`, `a += [0] * n` and `a.extend([0] * n)` are how Python fills a list, and copy nothing."""
    match value:
        case _ if not is_only_a_name(target):
            return value
        case ast.BinOp(one, ast.Mult(), count) if is_one_constant(one):
            pass
        case ast.BinOp(count, ast.Mult(), one) if is_one_constant(one):
            pass
        case ast.Call(_, [ast.Constant() as item, count]) if called_name(value) == 'repeat':
            one = ast.List([item], ast.Load())
        case ast.ListComp(ast.Constant() as item, loops) | ast.GeneratorExp(ast.Constant() as item, loops):
            one, count = ast.List([item], ast.Load()), hook('count', value, ast.GeneratorExp(ast.Constant(1), loops))
        case _:
            return value
    name = copy(target)
    name.ctx = ast.Load()
    return ast.fix_missing_locations(hook('filling', value, name, one, count))


def is_only_a_name(node):
    """`a` or `self.a`, which can be worked out twice."""
    return is_only_a_name(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)


def is_one_constant(node):
    match node:
        case ast.List([ast.Constant()]) | ast.Tuple([ast.Constant()]):
            return True
    return False


class WithoutBorrowing(ast.NodeTransformer):
    def visit(self, node):
        self.generic_visit(node)
        match node:
            case ast.Assign([ast.Subscript(ast.Call(ast.Name('<sliced>'), [target]))], value):
                node.value = filling(target, value)
            case ast.AugAssign(ast.Subscript(ast.Call(ast.Name('<sliced>'), [items]))):
                node.target.value = items
            case ast.AugAssign(target, ast.Add(), value):
                node.value = filling(target, value)
            case ast.Call(ast.Attribute(target, 'extend'), [value]):
                node.args = [filling(target, value)]
            case ast.Subscript(items, ast.Slice(), ast.Store() | ast.Del()):
                node.value = hook('sliced', items, items)
            case ast.Expr(ast.ListComp(item, loops) as unused):
                # If nothing reads its result it is only a loop, and the list that it makes no copy.
                node.value = hook('drain', unused, ast.copy_location(ast.GeneratorExp(item, loops), unused))
        return node
