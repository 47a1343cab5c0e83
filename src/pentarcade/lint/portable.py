"""Finds what would make a match differ from run to run, or between a browser and the desktop."""

import ast
from collections.abc import Iterator

from ..engine.simulate.rng import Rng
from .problem import Level, Problem
from .program import Module, Program
from .rules_code import rules_code
from .sets import Sets

VARIES = "differs from run to run, which breaks replays and duels"
LAST_DIGITS = "may differ in its last digits between a browser and the desktop"
GET_AN_RNG = "with a field `rng: Rng` in the match, and `Rng(seed)` for it in `start`"
CLOCKS = {
    *(f"time.{n}{unit}" for n in ("time", "monotonic", "perf_counter") for unit in ("", "_ns")),
    *(f"time.{n}" for n in ("process_time", "localtime", "gmtime", "ctime", "strftime")),
    *(f"datetime.datetime.{n}" for n in ("now", "utcnow", "today")),
    "datetime.date.today",
}
COUNTER = "number things from a counter in the match"
UNSEEDED = {
    **dict.fromkeys(CLOCKS, "use `self.tick / 60`, the match's time in seconds"),
    **dict.fromkeys(("builtins.id", "uuid.uuid1", "uuid.uuid4"), COUNTER),
    "builtins.hash": "use `zlib.crc32(str(value).encode())`",
    "os.urandom": f"use `self.rng.randrange(256)` for each byte, {GET_AN_RNG}",
}
NOT_ON_RNG = {
    "choices": "`[self.rng.choice(items) for _ in range(k)]`, listing an item twice to favour it",
    "getrandbits": "`self.rng.randrange(1 << bits)`",
    "randbelow": "`self.rng.randrange(n)`",
    "seed": "`Rng(seed)`",
    "Random": "`Rng(seed)`",
    "SystemRandom": "`Rng(seed)`",
}
EXACT_MATH = {
    *("ceil", "comb", "copysign", "degrees", "e", "fabs", "factorial", "floor", "fmod", "frexp"),
    *("fsum", "gcd", "inf", "isclose", "isfinite", "isinf", "isnan", "isqrt", "lcm", "ldexp"),
    *("modf", "nan", "perm", "pi", "prod", "radians", "remainder", "sqrt", "tau", "trunc"),
}
MULTIPLY = "`x * x` for a square, and `math.sqrt(x)` for a root"
PORTABLE = {
    **{f"math.{name}": f"`pentarcade.{name}`" for name in ("sin", "cos", "atan2")},
    "math.tan": "`pentarcade.sin(x) / pentarcade.cos(x)`",
    "math.atan": "`pentarcade.atan2(x, 1)`",
    "math.asin": "`pentarcade.atan2(x, math.sqrt(1 - x * x))`",
    "math.acos": "`pentarcade.atan2(math.sqrt(1 - x * x), x)`",
    "math.hypot": "`pentarcade.Vec(x, y).length()`",
    "math.dist": "`pentarcade.Vec(*a).distance_to(b)`",
    "math.pow": MULTIPLY,
    "builtins.pow": MULTIPLY,
    "builtins.sum": "`pentarcade.total`",
}
OTHERWISE = "a table of numbers, or `+ - * /` and `math.sqrt`"


def portability_problems(program: Program) -> Iterator[Problem]:
    sets = Sets(program)
    for node, module in rules_code(program).items():
        if isinstance(node, ast.expr | ast.AugAssign):
            for text, level in (
                *_value_problems(program, module, node),
                *_order_problems(sets, module, node),
            ):
                yield Problem(module.file, node.lineno, text, level)


def _value_problems(program: Program, module: Module, node: ast.AST) -> Iterator[tuple[str, Level]]:
    parent = module.parent[node]
    call = parent if isinstance(parent, ast.Call) and parent.func is node else None
    whole = isinstance(node, ast.BinOp) and _is_whole(node.left) and _is_whole(node.right)
    if isinstance(node, ast.BinOp | ast.AugAssign) and isinstance(node.op, ast.Pow) and not whole:
        yield _note("**", MULTIPLY)
    name = program.meaning(module, node)
    if not isinstance(name, str) or isinstance(parent, ast.Attribute):
        return
    top, _, last = name.partition(".")
    if top == "builtins" and (not _is_used(node, parent) or _in_hash_method(module, node)):
        return
    shown = name.removeprefix("builtins.")
    if name == "random.Random" and (not call or call.args):
        if call:
            yield (
                "random.Random may change between Python's versions; `Rng(seed)` never does",
                "note",
            )
    elif top in ("random", "secrets") and last:
        yield f"{name} {VARIES}; use {_on_rng(last, call)}, {GET_AN_RNG}", "error"
    elif name in UNSEEDED:
        yield f"{shown} {VARIES}; {UNSEEDED[name]}", "error"
    elif name in PORTABLE:
        yield _note(shown, PORTABLE[name])
    elif last and (top in ("cmath", "statistics") or (top == "math" and last not in EXACT_MATH)):
        yield _note(shown, OTHERWISE)


def _order_problems(sets: Sets, module: Module, node: ast.AST) -> Iterator[tuple[str, Level]]:
    if isinstance(node, ast.expr) and (items := sets.order_used(module, node)):
        advice = f"use `sorted({ast.unparse(node)})`"
        if items == "numbers":
            yield f"a set's order may differ between a browser and the desktop; {advice}", "note"
        else:
            yield f"a set's order, if it holds strings, {VARIES}; {advice}", "error"


def _note(name: str, portable: str) -> tuple[str, Level]:
    return f"{name} {LAST_DIGITS}; the portable form is {portable}", "note"


def _on_rng(name: str, call: ast.Call | None) -> str:
    if name in NOT_ON_RNG:
        return NOT_ON_RNG[name]
    if not hasattr(Rng, name):
        return "`self.rng.random()` or `self.rng.uniform(low, high)`"
    given = ", ".join(map(ast.unparse, [*call.args, *call.keywords])) if call else "..."
    return f"`self.rng.{name}({given})`"


def _is_whole(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, int)


def _is_used(node: ast.AST, parent: ast.AST) -> bool:
    """Whether a built-in is used as a function. `id` is also a common name for a field."""
    if isinstance(parent, ast.Call):
        return parent.func is node
    return isinstance(parent, ast.keyword) and parent.arg == "key"


def _in_hash_method(module: Module, node: ast.AST) -> bool:
    return any(getattr(each, "name", "") == "__hash__" for each in module.around(node))
