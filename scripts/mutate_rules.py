"""Makes seeded one-line changes to the rules, and prints those that no rule test notices.

Each change is made in a temporary copy. One that runs out of time or memory counts as caught.
"""

import argparse
import ast
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PACKAGE = Path("src", "landnam")
RULES = ("island/*.py", "island/base/*.py", "scenarios/*/*.py", "dice/*.py", "cards/*.py")
NOT_RULES = ("worth.py", "encoding.py")
COMPARISONS: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.LtE,
    ast.Gt: ast.GtE,
    ast.Eq: ast.NotEq,
    ast.In: ast.NotIn,
    ast.Is: ast.IsNot,
}
COMPARISONS |= {new: old for old, new in COMPARISONS.items()}
PYTEST = (
    "import resource, sys, pytest;"
    "resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, 4 << 30));"
    "sys.exit(pytest.main(['-x', '-q', '-p', 'no:cacheprovider', *sys.argv[1:]]))"
)


class Change(NamedTuple):
    path: Path
    number: int
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.path}:{self.number}\n-{self.old}\n+{self.new}"


def running_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All but annotations and assertions, which decide nothing in play."""
    yield node
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_idle = name in ("annotation", "returns") or isinstance(child, ast.Assert)
            if isinstance(child, ast.AST) and not is_idle:
                yield from running_nodes(child)


def replacements(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Compare(left, operators, others):
            for n, old in enumerate(operators):
                changed = [*operators[:n], COMPARISONS[type(old)](), *operators[n + 1 :]]
                yield ast.unparse(ast.Compare(left, changed, others))
        case ast.BoolOp(old_operator, values):
            operator = ast.Or() if isinstance(old_operator, ast.And) else ast.And()
            yield f"({ast.unparse(ast.BoolOp(operator, values))})"
        case ast.UnaryOp(ast.Not(), operand):
            yield f"bool({ast.unparse(operand)})"
        case ast.Constant(bool(value)):
            yield str(not value)
        case ast.Constant(int(value)):
            yield from (f"({value + 1})", f"({value - 1})")
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Assign([ast.Subscript()]) | ast.Delete():
            yield "pass"


def changes_in(root: Path, path: Path) -> Iterator[Change]:
    source = (root / path).read_bytes()
    lines = source.splitlines()
    for node in running_nodes(ast.parse(source)):
        if isinstance(node, ast.expr | ast.stmt) and node.lineno == node.end_lineno:
            line = lines[node.lineno - 1]
            for text in replacements(node):
                new = line[: node.col_offset] + text.encode() + line[node.end_col_offset :]
                yield Change(path, node.lineno, line.decode(), new.decode())


def every_change(root: Path, only: str) -> list[Change]:
    files = {path.relative_to(root) for each in RULES for path in (root / PACKAGE).glob(each)}
    chosen = [path for path in sorted(files) if path.name not in NOT_RULES and only in str(path)]
    return [change for path in chosen for change in changes_in(root, path)]


def run_tests(root: Path, first: str, seconds: float | None) -> subprocess.CompletedProcess[str]:
    """The tests with a word in their path go first, as the likeliest to fail."""
    found = [path for x in ("rules", "engine") for path in (root / "tests" / x).rglob("test_*.py")]
    files = sorted((str(x.relative_to(root)) for x in found), key=lambda x: (first not in x, x))
    environment = {**os.environ, "PYTHONPATH": str(root / "src"), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-c", PYTEST, f"--basetemp={root / 'scratch'}", *files]
    return subprocess.run(
        command, cwd=root, env=environment, capture_output=True, text=True, timeout=seconds
    )


def survives(original: Path, seconds: float, change: Change) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        shutil.copytree(
            original, root, dirs_exist_ok=True, ignore=shutil.ignore_patterns("scratch")
        )
        lines = (root / change.path).read_text("utf-8").split("\n")
        lines[change.number - 1] = change.new
        (root / change.path).write_text("\n".join(lines), "utf-8")
        first = change.path.parent.name.replace("island", "base").removesuffix("s")
        try:
            return run_tests(root, first, seconds).returncode == 0
        except subprocess.TimeoutExpired:
            return False


def copy_project(target: Path) -> None:
    unneeded = shutil.ignore_patterns("page", "__pycache__")
    for folder in ("src", "tests", "docs"):
        shutil.copytree(ROOT / folder, target / folder, ignore=unneeded)
    shutil.copy(ROOT / "pyproject.toml", target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=100, help="how many changes to try")
    parser.add_argument("--jobs", type=int, default=1, help="how many to try at once")
    parser.add_argument("--only", default="", help="change only files with this in their path")
    asked = parser.parse_args()
    if min(asked.count, asked.jobs) < 1:
        parser.error("--count and --jobs must be at least 1")
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(asked.jobs) as pool:
        original = Path(folder)
        copy_project(original)
        possible = every_change(original, asked.only)
        if not possible:
            parser.error(f"no rule has {asked.only!r} in its path")
        changes = Random(asked.seed).sample(possible, min(asked.count, len(possible)))
        began = time.monotonic()
        if (unchanged := run_tests(original, "", None)).returncode:
            sys.exit(f"The tests fail without any change:\n{unchanged.stdout}{unchanged.stderr}")
        # The limit is wide, so that a busy machine does not make a survivor look caught.
        trial = partial(survives, original, 5 * (time.monotonic() - began))
        caught = len(changes)
        for change, survived in zip(changes, pool.map(trial, changes), strict=True):
            if survived:
                caught -= 1
                print(change, end="\n\n", flush=True)
    print(f"Caught {caught} of {len(changes)} ({caught / len(changes):.1%}).")


if __name__ == "__main__":
    main()
