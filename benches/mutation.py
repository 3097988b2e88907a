"""Every small change to a solution's source."""

import ast
import copy
from collections.abc import Iterator
from typing import Any

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.FloorDiv: [ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.BitAnd: [ast.BitOr],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt, ast.Gt],
    ast.Lt: [ast.LtE, ast.Gt, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Eq],
    ast.In: [ast.NotIn],
}
PAIRS = [
    ("score0", "score1"),
    ("strategy0", "strategy1"),
    ("player_score", "opponent_score"),
    ("mine", "theirs"),
    ("esquerda", "direita"),
    ("a", "b"),
    ("min", "max"),
]
TWINS = dict(PAIRS) | {b: a for a, b in PAIRS}


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=bool(flag)):
            yield ast.Constant(not flag)
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(number + step) for step in (-1, 1))
        case ast.Name(id=name, ctx=ast.Load()) if name in TWINS:
            yield ast.Name(TWINS[name], ast.Load())
        case ast.UnaryOp(operand=inner) | ast.Call(func=ast.Name(id="abs"), args=[inner]):
            yield inner
        case ast.BinOp(left=left, right=right):
            yield from (left, right)
        case ast.BoolOp(values=values):
            yield from values
        case ast.IfExp(body=body, orelse=orelse):
            yield from (body, orelse)
        case ast.If(body=body):
            yield from (ast.Pass(), ast.If(ast.Constant(True), body, []))
        case ast.AugAssign() | ast.Assert() | ast.Expr(value=ast.Call()):
            yield ast.Pass()
        case _:
            yield from (kind() for kind in OPERATORS.get(type(node), []))


def places(tree: ast.AST) -> Iterator[tuple[Any, Any]]:
    """Each node, as a container and its key there."""
    for parent in ast.walk(tree):
        for field, child in ast.iter_fields(parent):
            if isinstance(child, list):
                yield from ((child, index) for index in range(len(child)))
            elif isinstance(child, ast.AST):
                yield vars(parent), field


def mutants(source: str) -> list[str]:
    tree = ast.parse(source)
    found = {ast.unparse(tree): None}
    for container, key in list(places(tree)):
        original = container[key]
        for replacement in replacements(original):
            container[key] = copy.deepcopy(replacement)
            found[ast.unparse(ast.fix_missing_locations(tree))] = None
        container[key] = original
    return list(found)[1:]
