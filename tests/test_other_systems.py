"""What would keep a copy of the source from building on Windows or macOS."""

import json
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def test_no_two_modules_differ_only_in_case():
    """There `import "./Log"` may find `log.ts`, or the folder `log`, in place of `Log.tsx`."""
    spellings = defaultdict(set)
    for path in [*(ROOT / "web" / "src").rglob("*"), *(ROOT / "src").rglob("*.py")]:
        name = str(path.with_suffix("") if path.suffix in (".ts", ".tsx") else path)
        spellings[name.lower()].add(name)
    assert [names for names in spellings.values() if len(names) > 1] == []


@pytest.mark.parametrize("system", ["win32-x64", "darwin-arm64", "darwin-x64", "linux-arm64"])
def test_the_pages_tools_are_locked_for_each_system(system):
    """npm can drop other systems' programs when it rewrites its lock file."""
    packages = json.loads((ROOT / "web" / "package-lock.json").read_text("utf-8"))["packages"]
    needed = {x for each in packages.values() for x in each.get("optionalDependencies", ())}
    wanted = {f"node_modules/{name}" for name in needed if system in name}
    assert wanted
    assert wanted <= packages.keys()
