"""Makes seeded one-line changes to the rules, and prints those that no rule test notices.

Each change is made in a temporary copy, and is tried on the test files that run its function.
One that runs out of time or memory counts as caught.
"""

import argparse
import ast
import compileall
import json
import os
import shutil
import subprocess
import sys
import tempfile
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
    "resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[1]),) * 2);"
    "sys.exit(pytest.main(['-x', '-q', '--tb=short', '-p', 'no:cacheprovider', *sys.argv[2:]]))"
)
FIRST_FILES = 12
"""So many test files are tried apart, since collecting all the others takes seconds."""


class Change(NamedTuple):
    path: Path
    number: int
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.path}:{self.number}\n-{self.old}\n+{self.new}"


def running_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """All but annotations and assertions, `strict=True` among them, which decide nothing."""
    yield node
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            is_idle = name in ("annotation", "returns") or isinstance(child, ast.Assert)
            is_idle |= isinstance(child, ast.keyword) and child.arg == "strict"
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


def run_tests(root: Path, arguments: list[str], seconds: float) -> subprocess.CompletedProcess[str]:
    """The limit is on processor time, so a busy machine cannot make a survivor look caught."""
    paths = os.pathsep.join([str(root / "src"), str(ROOT / "scripts")])
    environment = {**os.environ, "PYTHONPATH": paths, "OPENBLAS_NUM_THREADS": "1"}
    # Compiling the same files again, and loading plugins, would take most of each short run.
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-c", PYTEST, str(int(seconds)), f"--basetemp={root / 'scratch'}"]
    return subprocess.run(
        [*command, "-p", "xdist.plugin", *arguments],
        cwd=root,
        env=environment,
        capture_output=True,
        text=True,
    )


def add_probes(source: str, lines: dict[int, int]) -> tuple[str, set[int]]:
    """Makes each function that holds one of the lines, by probe, report its calls."""
    tree, placed = ast.parse(source), set()
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    bodies = [(x, range(x.body[0].lineno, (x.end_lineno or 0) + 1)) for x in functions]
    for probe, line in lines.items():
        if function := next((x for x, body in bodies if line in body), None):
            call = f"__import__('mutation_probe').reached.add({probe})"
            function.body.insert(0, ast.parse(call).body[0])
            placed.add(probe)
    return ast.unparse(tree), placed


def files_to_try(root: Path, changes: list[Change]) -> list[dict[str, float]]:
    """Runs the tests unchanged. For each change: the files that could notice, with their times."""
    sources = {change.path: (root / change.path).read_text("utf-8") for change in changes}
    probed: set[int] = set()
    for path, source in sources.items():
        lines = {n: change.number for n, change in enumerate(changes) if change.path == path}
        text, placed = add_probes(source, lines)
        (root / path).write_text(text, "utf-8")
        probed |= placed
    run = run_tests(root, ["-p", "mutation_probe", "tests/rules", "tests/engine"], 3600)
    if run.returncode:
        sys.exit(f"The tests fail without any change:\n{run.stdout}{run.stderr}")
    for path, source in sources.items():
        (root / path).write_text(source, "utf-8")
    compileall.compile_dir(root / "src", quiet=1, force=True)
    report = json.loads((root / "probes.json").read_text())
    reached = report["reached"]
    probed -= set(reached["*"])
    return [
        {file: x for file, x in report["seconds"].items() if n not in probed or n in reached[file]}
        for n in range(len(changes))
    ]


def likeliest_first(change: Change, files: dict[str, float]) -> list[str]:
    """Those about the same scenario or module, and then the quickest."""
    folder = change.path.parent.name
    words = ("base" if folder == "island" else folder.removesuffix("s"), change.path.stem)
    return sorted(files, key=lambda file: (-sum(word in file for word in words), files[file]))


def survives(original: Path, change: Change, files: dict[str, float]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        shutil.copytree(
            original, root, dirs_exist_ok=True, ignore=shutil.ignore_patterns("scratch")
        )
        lines = (root / change.path).read_text("utf-8").split("\n")
        lines[change.number - 1] = change.new
        (root / change.path).write_text("\n".join(lines), "utf-8")
        ordered = likeliest_first(change, files)
        return not any(
            run_tests(root, part, 30 + 3 * sum(files[file] for file in part)).returncode
            for part in (ordered[:FIRST_FILES], ordered[FIRST_FILES:])
            if part
        )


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
        verdicts = pool.map(partial(survives, original), changes, files_to_try(original, changes))
        caught = len(changes)
        for number, (change, survived) in enumerate(zip(changes, verdicts, strict=True), 1):
            if survived:
                caught -= 1
                print(f"{number}. {change}", end="\n\n", flush=True)
    print(f"Caught {caught} of {len(changes)} ({caught / len(changes):.1%}).")


if __name__ == "__main__":
    main()
