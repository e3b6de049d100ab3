import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLES = {
    f"{page.stem}-{number}": code
    for page in PAGES
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S))
}
COMMANDS = [
    line
    for page in ("README.md", "docs/learning.md")
    for line in re.findall(r"^landnam (simulate .*)", (ROOT / page).read_text("utf-8"), re.M)
]


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_runs(line, command):
    words = shlex.split(line.replace("examples/", f"{ROOT.as_posix()}/examples/"))
    code, said, errors = command(*words, "--games", 1, "--max-turns", 8)
    assert (code, errors) == (0, "")
    assert "0 of 1 games finished" in said


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_runs(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(EXAMPLES[name], names)
    assert names["game"].turn > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
