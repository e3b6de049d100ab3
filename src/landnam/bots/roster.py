"""Finding a bot by its name."""

import importlib.util
import sys
from functools import cache
from pathlib import Path
from typing import Final

from landnam.bots.bot import Bot, RandomBot
from landnam.bots.levels.easy import EasyBot
from landnam.bots.levels.expert import ExpertBot
from landnam.bots.levels.normal import NormalBot
from landnam.kernel.errors import InvalidOptions, brief

BUILT_IN: Final[dict[str, type[Bot]]] = {
    "easy": EasyBot,
    "normal": NormalBot,
    "expert": ExpertBot,
    "random": RandomBot,
}


def bot(name: str) -> Bot:
    """A built-in bot. It can play one game after another."""
    if not isinstance(name, str) or name not in BUILT_IN:
        raise InvalidOptions(f"There is no bot {brief(name)}. Choose {', '.join(BUILT_IN)}.")
    return BUILT_IN[name]()


@cache
def find_bot(name: str) -> type[Bot]:
    """A built-in bot, or `file.py:Class`. That runs the file: never let a stranger name one."""
    if name in BUILT_IN:
        return BUILT_IN[name]
    file, _, class_name = name.rpartition(":")
    if not file.endswith(".py"):
        raise InvalidOptions(
            f"There is no bot {brief(name)}. Choose {', '.join(BUILT_IN)} or file.py:Class."
        )
    found = getattr(_run_file(Path(file)), class_name, None)
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise InvalidOptions(f"{file} has no subclass of landnam.Bot called {brief(class_name)}.")
    return found


@cache
def _run_file(path: Path) -> object:
    if not path.is_file():
        raise InvalidOptions(f"There is no file {path}.")
    name = f"landnam_bot_{len(sys.modules)}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # As when the file is run as a script, it can import its neighbours.
    sys.path.append(str(path.resolve().parent))
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise InvalidOptions(f"{path} cannot be loaded: {error!r}") from error
    return module
