"""
Takes the extras out of an answer: its printing, whatever is worked out only to be printed, and whatever its top level
does that the function does not need. It goes by names and cannot see every alias, so a caller must judge the result
by running it.
"""

import ast

from .scopes import COMPREHENSIONS, DEFINITIONS, FUNCTIONS, base_of, bound_by, called_name, free_in, nodes_in

LOGGERS = {'log', 'debug', 'info', 'warning', 'error', 'exception', 'critical'}
PRINTERS = {'print', 'pprint', 'pp', 'show', 'plot', 'display', *LOGGERS}
STREAMS = {'stdout', 'stderr', 'logging', 'logger'}
MAKERS = {'list', 'set', 'dict', 'str', 'copy', 'deepcopy', 'sorted', 'join', 'Counter', 'defaultdict', 'deque'}
TAKERS = {'pop', 'popleft', 'popitem', 'heappop', 'next'}
NEW_VALUES = (ast.Constant, ast.JoinedStr, ast.List, ast.Set, ast.Dict, ast.BinOp, *COMPREHENSIONS)


def drop_extras(module, root, method):
    """The function is `method`, and `root` is that or its class. It says whether there were any extras."""
    prints = drop_printing(module)
    needed = needed_by(root, method, module.body)
    has_trials = any(each not in needed and not is_harmless(each) for each in module.body)
    module.body = [each for each in module.body if each in needed]
    return prints or has_trials


def is_harmless(statement):
    match statement:
        case ast.Expr(ast.Constant()) | ast.Import() | ast.ImportFrom():
            return True
    return isinstance(statement, DEFINITIONS)


def drop_printing(module):
    functions = [node for node in nodes_in(module) if isinstance(node, FUNCTIONS)]
    printers = PRINTERS - {each.name for each in functions}
    outermost = [node for node in nodes_in(module, FUNCTIONS) if isinstance(node, FUNCTIONS)]
    printed = {each: set() for each in outermost}

    def is_print(statement):
        value = statement.value if isinstance(statement, ast.Expr) else None
        call = value.elt if isinstance(value, ast.ListComp) else value
        match call:
            case ast.Call(ast.Attribute(ast.Name(stream) | ast.Attribute(_, stream))) if stream in STREAMS:
                return True
        return called_name(call) in printers

    has_dropped = False
    while True:
        dropped = prune(module, is_print)
        for function, names in printed.items():
            feeding = feeding_only(names, function)
            gone = prune(function, lambda each: is_print(each) or each in feeding)
            names.update(*map(free_in, gone))
            dropped += gone
        if not dropped:
            return has_dropped
        has_dropped = True
        # A function that did nothing but print is a printer too.
        printers.update(each.name for each in functions if hasattr(each.body[-1], 'was_emptied'))


def prune(parent, is_extra):
    """Drops statements, with each `for` and `if` that holds nothing else, and gives them."""
    dropped = []
    for field in ('body', 'orelse', 'finalbody', 'handlers', 'cases'):
        block = getattr(parent, field, None)
        if not block or type(block) is not list:
            continue
        kept = []
        for each in block:
            is_apart = isinstance(parent, ast.Module) and isinstance(each, DEFINITIONS)
            inner = [] if is_apart else prune(each, is_extra)
            dropped += inner
            is_hollow = inner and isinstance(each, (ast.For, ast.If)) and all(map(is_idle, each.body + each.orelse))
            (dropped if is_hollow or is_extra(each) else kept).append(each)
        if len(kept) < len(block) and all(map(is_idle, kept)):
            kept = [ast.copy_location(ast.Pass(), block[0])]
            kept[0].was_emptied = True
        setattr(parent, field, kept)
    return dropped


def is_idle(statement):
    return isinstance(statement, ast.Pass) or isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def feeding_only(names, function):
    """The statements that make or fill those of the names that nothing else in the function reads any more."""
    nodes = nodes_in(function) if names else []
    shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    found = []
    for name in names - shared:
        setting, filling = [], []
        for node in nodes:
            match node:
                case ast.Assign([ast.Name(target)]) | ast.AnnAssign(ast.Name(target)) if target == name:
                    setting.append(node)
                case ast.Assign([target]) | ast.AugAssign(target) | ast.Expr(ast.Call(ast.Attribute() as target)):
                    if base_of(target) == name:
                        filling.append(node)
        inside = {node for each in setting + filling for node in nodes_in(each)}
        is_used = any(
            isinstance(node, ast.Name) and node.id == name or isinstance(node, ast.arg) and node.arg == name
            for node in nodes
            if node not in inside
        )
        is_own = setting and all(isinstance(each.value, NEW_VALUES) or called_name(each.value) in MAKERS for each in setting)
        if not is_used and (is_own or not filling) and not any(called_name(node) in TAKERS for node in inside):
            found += setting + filling
    return found


def needed_by(root, method, statements):
    """It starts from the function, keeps each statement that sets up a name in use, and goes round again."""
    statements = [each for each in statements if not is_main_block(each)]
    binds = {each: bound_by(each) for each in statements}
    reads = {each: free_in(each) for each in statements}
    defined = {each.name: reads[each] for each in statements if isinstance(each, DEFINITIONS)}

    def changed_by(statement):
        """A statement may change whatever it or its helpers name, unless it calls the function, and so is a trial."""
        if isinstance(statement, (*DEFINITIONS, ast.Assert)):
            return set()
        names, count = set(reads[statement]), 0
        while count < len(names):
            count = len(names)
            names.update(*[defined[name] for name in names if name in defined])
        if isinstance(statement, ast.Assign):
            return {base_of(each) for each in statement.targets}
        called = set(map(called_name, nodes_in(statement)))
        return set() if {root, method} & (names | called) else names - defined.keys()

    touches = {each: binds[each] | changed_by(each) for each in statements}
    own = set().union(*binds.values())
    used, needed = {root, '*'}, []
    while more := [each for each in statements if each not in needed and touches[each] & used]:
        needed += more
        used.update(*[reads[each] & own for each in more])
    return needed


def is_main_block(statement):
    return isinstance(statement, ast.If) and '__name__' in free_in(statement.test)
