"""Says what CPython makes of source files. Each line of input is a path; each line of output answers one."""

import ast
import collections
import io
import sys
import sysconfig
import tokenize
import warnings


def verdict(text):
    """'ok', or why ast.parse refuses the text."""
    try:
        ast.parse(text)
        return "ok"
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return ascii(getattr(error, "msg", str(error)))[1:-1]


def layout(text):
    """The line of each statement's end, with > for an indent and < for a dedent."""
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.NEWLINE:
            yield str(token.start[0])
        elif token.type in (tokenize.INDENT, tokenize.DEDENT):
            yield ">" if token.type == tokenize.INDENT else "<"


def outline(text):
    """The layout, a tab, and how many nodes there are of each class; or 'refused'."""
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return "refused"
    counts = collections.Counter(type(node).__name__ for node in ast.walk(tree))
    return " ".join(layout(text)) + "\t" + " ".join(f"{name}={count}" for name, count in counts.items())


warnings.simplefilter("ignore")
if sys.argv[1] == "library":
    print(sysconfig.get_path("stdlib"))
else:
    answer = {"verdict": verdict, "outline": outline}[sys.argv[1]]
    for path in sys.stdin.read().splitlines():
        with open(path, encoding="utf-8-sig") as file:
            print(answer(file.read()))
