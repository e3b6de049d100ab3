"""Fail unless the JUnit reports show that the tests on each browser and on PostgreSQL all ran."""

import sys
from xml.etree import ElementTree

IN_EACH = ("tests.browser", "postgres")
IN_ONE = ("[firefox]", "[webkit]")


def check(reports: list[str], signs: tuple[str, ...]) -> None:
    cases = [case for report in reports for case in ElementTree.parse(report).iter("testcase")]
    for sign in signs:
        found = [case for case in cases if sign in f"{case.get('classname')} {case.get('name')}"]
        skipped = [str(case.get("name")) for case in found if case.find("skipped") is not None]
        if skipped or not found:
            names = ", ".join(skipped) or "all"
            sys.exit(f"{', '.join(reports)}: tests of {sign} were skipped: {names}")


for report in sys.argv[1:] or sys.exit("Name at least one report."):
    check([report], IN_EACH)
check(sys.argv[1:], IN_ONE)
