"""Fail unless a JUnit report shows that the browser tests ran, with none skipped."""

import sys
from xml.etree import ElementTree

cases = [
    case
    for case in ElementTree.parse(sys.argv[1]).iter("testcase")
    if "tests.browser" in f"{case.get('classname')} {case.get('name')}"
]
skipped = [str(case.get("name")) for case in cases if case.find("skipped") is not None]
if skipped or not cases:
    sys.exit(f"Browser tests were skipped: {', '.join(skipped) or 'all of them'}")
