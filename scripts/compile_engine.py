"""Compiles the engine and the bots with mypyc, in place: `compile_engine.py FOLDER`.

FOLDER holds a copy of the package. Never the checkout's own, where a stale library would shadow
the source.
"""

import os
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

COMPILED = ("kernel", "island", "scenarios", "dice", "cards", "bots", "encoding", "arena/play.py")
INTERPRETED = (
    # Users derive from it, and catch and pickle these.
    "bots/bot.py",
    "kernel/errors.py",
    # A compiled class cannot derive from str.
    "kernel/fault.py",
    # This can take seconds, and compiled code would keep the server's other threads waiting.
    "island/sweep.py",
    # The protocol is generated from their annotations and docstrings.
    "kernel/event_types.py",
    "**/events.py",
    "**/view.py",
    # NumPy does their work.
    "bots/dice/chances.py",
    "bots/dice/odds.py",
    "bots/dice/outlook.py",
    "bots/dice/race*.py",
    "bots/dice/totals.py",
    # Nothing here is hot.
    "bots/roster.py",
    "bots/evaluation.py",
    "bots/dice/solver.py",
    "bots/dice/perfect.py",
    "kernel/record.py",
    "kernel/replay.py",
    "kernel/options.py",
    "island/header.py",
    "island/maps/*.py",
    "island/setup/*.py",
    # Scenarios derive their declarations from an interpreted class.
    "scenarios/*/scenario.py",
    "scenarios/*/checks.py",
    "scenarios/*/encoding.py",
    "scenarios/*/assembly.py",
)
ALSO = ("island/maps/deal.py", "island/setup/opening.py")


def modules(package: Path) -> list[Path]:
    found = {path for part in COMPILED for path in package.glob(f"{part}/**/*.py")}
    found |= {package / part for part in COMPILED if part.endswith(".py")}
    found -= {path for pattern in INTERPRETED for path in package.glob(pattern)}
    found |= {package / part for part in ALSO}
    return sorted(path for path in found if path.stat().st_size and path.name != "__init__.py")


def build(paths: list[Path]) -> None:
    from mypyc.build import mypycify
    from setuptools import setup
    from setuptools.command.build_ext import build_ext

    class InParallel(build_ext):
        """All the modules make one library, whose files setuptools would compile one by one."""

        def build_extensions(self) -> None:
            compile_some = self.compiler.compile

            def compile_all(sources: list[str], **options: Any) -> list[str]:
                with ThreadPoolExecutor(os.cpu_count()) as pool:
                    return [*pool.map(lambda file: compile_some([file], **options)[0], sources)]

            self.compiler.compile = compile_all
            super().build_extensions()

    extensions: list[Any] = mypycify(
        ["--ignore-missing-imports", "--follow-imports=silent", *map(str, paths)],
        opt_level="2",
        debug_level="0",
        multi_file=True,
        group_name="landnam_engine",
    )
    if "gcc" in os.environ.get("CC", sysconfig.get_config_var("CC") or ""):
        # Across files, mypyc's own helpers can be inlined only at link time. The commonest, which
        # reads from a list, is a little over the usual limit.
        flags = ["-O2", "-flto=auto", "-fno-plt", "--param=max-inline-insns-auto=45"]
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
            extension.extra_link_args = [*extension.extra_link_args, *flags]
    setup(
        name="landnam",
        packages=[],
        ext_modules=extensions,
        cmdclass={"build_ext": InParallel},
        script_args=["--quiet", "build_ext", "--inplace"],
    )


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    build(modules(Path("landnam")))
