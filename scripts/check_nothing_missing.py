"""Fail unless a JUnit report shows that the tests on Chromium and PostgreSQL ran, none skipped."""

import sys
from xml.etree import ElementTree

cases = list(ElementTree.parse(sys.argv[1]).iter("testcase"))
for sign in ("tests.browser", "postgres"):
    found = [case for case in cases if sign in f"{case.get('classname')} {case.get('name')}"]
    skipped = [str(case.get("name")) for case in found if case.find("skipped") is not None]
    if skipped or not found:
        sys.exit(f"Tests of {sign} were skipped: {', '.join(skipped) or 'all of them'}")
