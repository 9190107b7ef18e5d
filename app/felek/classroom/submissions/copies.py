"""Two programs are copies if they differ only in names, comments and spacing."""

import ast
import builtins
import warnings
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path

from felek.classroom.submissions.sources import modules_of, text_or_nothing

# In pieces of syntax. Honest answers to stages 1 and 2 are often alike, and are shorter than this.
_SHORTEST_COPY = 150
_UNCOUNTED = ast.expr_context, ast.operator, ast.cmpop, ast.boolop, ast.unaryop, ast.alias


def fingerprint(file: Path) -> bytes | None:
    """Equal for copies. None if the file, with the modules that it imports, is too short."""
    try:
        with warnings.catch_warnings(action="ignore"):
            trees = [ast.parse(text_or_nothing(each)) for each in modules_of(file)]
        nodes = [node for tree in trees for node in _without_comments(tree)]
        shape = ascii(list(_without_names(nodes)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
    if sum(not isinstance(node, _UNCOUNTED) for node in nodes) < _SHORTEST_COPY:
        return None
    return blake2b(shape.encode(), digest_size=16).digest()


def _without_comments(tree: ast.AST) -> Iterator[ast.AST]:
    """Each node before its children. A docstring is a comment too."""
    waiting = [tree]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(_children(node))


def _children(node: ast.AST) -> list[ast.AST]:
    return [
        child
        for child in ast.iter_child_nodes(node)
        if not (isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant))
    ]


def _without_names(nodes: list[ast.AST]) -> Iterator[tuple[str, int, object]]:
    """Python's own names, such as `max`, stay. A text is a name too: of a player, or of a key."""
    given = {node.arg for node in nodes if isinstance(node, ast.arg)}
    given |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    given |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    pythons = vars(builtins).keys() - given
    texts: dict[str, str] = {}
    for node in nodes:
        match node:
            case ast.Name(id=name) if name in pythons:
                value: object = name
            case ast.Constant(value=str(text)):
                value = texts.setdefault(text, str(len(texts)))
            case ast.Constant():
                value = node.value
            case _:
                value = None
        yield type(node).__name__, len(_children(node)), value
