"""Turns an exception into a plain fault at the reader's own line, with none of our frames."""

import builtins
import linecache
import re
import sys
import traceback

from . import host

LONGEST_MESSAGE = 1000
MOST_FRAMES = 8

# The cell and the number of lines of each piece of the reader's code, by its file name.
sources = {}
# Freeing a traceback that is thousands deep would overflow a browser's stack.
kept = []
# The code of each cell that has failed, and last that of the one in hand.
unfinished = []

# Why these modules fail, whether they are missing or only unable to work.
REACHES_OUT = {
    "js micropip requests urllib3 httpx socket tkinter turtle pygame": "Code here has no page, window, network or storage.",
    "subprocess multiprocessing threading": "Code here cannot start a program or a thread. Call the function directly.",
    "pyodide_js": "Code here has no event loop, so asyncio and pyodide_js cannot be used. Call the functions directly.",
    "IPython ipywidgets": "Jupyter's own display and widgets are not here. Remove this line, and use show(…) or a slider.",
}
HINTS = {
    r"TypeError: plot\(\) takes": "For two lists, write plot(zip(xs, ys)). Name any option, as in title=…",
    r"TypeError: Life.soup\(\) takes": "Name any option, as in width=…",
    r"FileNotFoundError": "Code here sees no files but those that it writes.",
    r"TypeError: '(int|str|Bounds)' object is not callable": "A variable, or a property such as population, takes no brackets. Has a variable taken a function's name?",
    r"TypeError: 'Pattern' object is not subscriptable": "Use is_alive(x, y), or to_matrix() for its rows.",
    r"TypeError: unsupported operand.*'Pattern' and 'Pattern'": "Use Life.combine(a, b), or a.without(b).",
    r"AttributeError: 'function' object has no": "Are the brackets of a call missing?",
}
INSTEAD = {
    "Life": "An exercise has no engine to call, so write that part yourself.",
    "console": "Write print(…).",
    "true": "Write True.",
    "false": "Write False.",
    "null": "Write None.",
    "np": 'Did you forget "import numpy as np"?',
    "plt": "Use plot(…), which needs no import.",
}


class TooLarge(BaseException):
    """A value has too many items to leave the interpreter."""


class Unavailable(RuntimeError):
    """Something that Python has elsewhere. The message is whole as it is."""


def source_name(code, cell_id=None):
    """Notes some of the reader's code, and gives the file name to compile it under."""
    name = f"<cell {len(sources) + 1}>"
    sources[name] = (cell_id, code.rstrip().count("\n") + 1)
    linecache.cache[name] = (len(code), None, code.splitlines(True), name)
    return name


def place_at(file, line):
    cell_id, lines = sources[file]
    return {"line": max(1, min(line or 1, lines)), **({} if cell_id is None else {"cellId": cell_id})}


def place_of(frames):
    """Where the reader's innermost frame is, and how it was reached. The frames come outermost first."""
    calls = []
    for frame, line in frames:
        file, name = frame.f_code.co_filename, frame.f_code.co_name
        is_repeat = calls and calls[-1][:2] == (file, line) and name in (calls[-1][2], "<genexpr>")
        if file in sources and not is_repeat:
            calls.append((file, line, name))
    if len(calls) > MOST_FRAMES:
        del calls[1 : 1 - MOST_FRAMES]
    if not calls:
        return {}
    trace = [{**place_at(file, line), **({} if name == "<module>" else {"name": name[:100]})} for file, line, name in calls]
    return {**place_at(*calls[-1][:2]), **({"traceback": trace} if len(calls) > 1 else {})}


def stop(kind):
    """Ends the job with the fault of a limit. It does not return, and nothing can catch it."""
    frames = list(traceback.walk_stack(sys._getframe()))
    host.exchange("stop", {"kind": kind, **place_of(reversed(frames))})


def fault_of(error):
    kept.append(error)
    place = place_of(traceback.walk_tb(error.__traceback__))
    for limit, kind in ((MemoryError, "memory"), (RecursionError, "recursion"), (TooLarge, "output")):
        if isinstance(error, limit):
            return {"kind": kind, **place}
    if isinstance(error, SyntaxError) and error.filename in sources:
        return {"kind": "syntax", "message": syntax_words(error), **place_at(error.filename, error.lineno)}
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        name = error.name[:100]
        return {"kind": "error", "message": missing_words(name), "lacks": name, **place}
    message = words_for(error)
    return {"kind": "error", "message": message[:LONGEST_MESSAGE] + "…" * (len(message) > LONGEST_MESSAGE), **place}


def syntax_words(error):
    lines = linecache.getlines(error.filename)
    line = "".join(lines[(error.lineno or 1) - 1 :][:1]).strip()
    if re.match(r"[%!]+\s*(pip|conda)\b", line):
        return "Packages cannot be installed from here: the course chooses them. Remove this line."
    if magic := re.match(r"(?:\w+\s*=\s*)?(%+\w+|! *\S+)", line):
        return f'"{magic[1][:60]}" is a command of Jupyter\'s, not Python, and cannot run here. Remove it.'
    if re.fullmatch(r"\?*[\w.]+(\(\))?\?*", line) and "?" in line:
        return f"That is Jupyter's way to ask for help. Write help({line.strip('?()')[:100]})."
    words = f"{type(error).__name__}: {error.msg[:LONGEST_MESSAGE]}"
    if re.match(r"(const|let|var|function) \w|//", line):
        return f"{words}. This line looks like JavaScript, and the language here is Python."
    return words


def why_cut_off(module):
    return next((why for modules, why in REACHES_OUT.items() if module in modules.split()), None)


def missing_words(name):
    if name.lower() in ("life", "gliderbook"):
        return "Life, show and plot need no import. Remove this line."
    if why := why_cut_off(name.lstrip("_")):
        return why
    packages = sorted(set(host.settings["packages"]))
    has = f"Python's standard library, and {', '.join(packages)}" if packages else "only Python's standard library"
    hint = suggestion(name, [*packages, *sys.stdlib_module_names], 0.8)
    if name in ("matplotlib", "pylab", "seaborn"):
        hint = " To draw a graph, use plot(…)."
    return f'There is no module "{name}" here. This course has {has}.{hint}'


def suggestion(name, known, likeness=0.6):
    from difflib import get_close_matches

    spellings = {each.lower().replace("_", ""): each for each in known if not each.startswith("_") and each != name}
    nearest = get_close_matches(name.lower().replace("_", ""), spellings, 1, likeness)
    return f' Did you mean "{spellings[nearest[0]]}"?' if nearest else ""


def words_for(error):
    if isinstance(error, Unavailable):
        return str(error)
    if isinstance(error, SystemExit):
        return "The code called exit(), which ends it here. Remove that call."
    # The standard library wraps the system's refusal in errors of its own.
    cause = error.__context__ or error
    if isinstance(cause, (OSError, RuntimeError)) and cause.__traceback__:
        *_, (frame, _) = traceback.walk_tb(cause.__traceback__)
        if why := why_cut_off(frame.f_globals.get("__name__")):
            return why
    # It has Python's own suggestions for a misspelt name.
    summary = traceback.TracebackException(type(error), error, error.__traceback__, limit=0, lookup_lines=False)
    words = "".join(summary.format_exception_only()).strip()
    if isinstance(error, NameError) and error.name:
        return name_words(error, words)
    return next((f"{words}. {hint}" for start, hint in HINTS.items() if re.match(start, words)), words)


def name_words(error, words):
    name = rf"\b{re.escape(error.name)}\b"
    # Read as text, since the cell may have failed for its syntax.
    makes = rf"(?m)^((def|class) +{name}|(from .*)?import .*{name}|(?=\w)(?=[\w, ]*{name})[\w, ]+(:[^=\n]+)?=(?!=))"
    if any(re.search(makes, code) for code in unfinished[:-1]):
        return f"NameError: {error}. A cell above would have made it, but did not finish."
    if error.name in INSTEAD:
        return f"NameError: {error}. {INSTEAD[error.name]}"
    # Python passes over two swapped letters in a short name.
    swapped = [each for each in (*vars(sys.modules["__main__"]), *vars(builtins)) if sorted(each) == sorted(error.name)]
    hint = "Did you" not in words and suggestion(error.name, swapped)
    return f"{words}.{hint}" if hint else words
