"""Playing the base game by clicking, in the plainest way."""

import contextlib
import time

from playwright.sync_api import TimeoutError as PlaywrightTimeout

STALLED_SECONDS = 60


def questions(*people):
    """Each decision that is put to one of the people, until the game ends."""
    deadline = time.monotonic() + STALLED_SECONDS
    while not people[0].page.locator(".results").count():
        assert time.monotonic() < deadline, [person.status.inner_text() for person in people]
        for person in people:
            for question in person.page.locator(".status[data-mine=true]").all_inner_texts():
                yield person, question
                deadline = time.monotonic() + STALLED_SECONDS
        people[0].page.wait_for_timeout(20)


def discard(person):
    confirm = person.button("Discard")
    while not confirm.is_enabled():
        person.tray.locator(".counted-card[aria-disabled=false]").first.click()
    person.play(confirm)


def build_or_end(person):
    for piece in ("city", "settlement", "road"):
        if person.action(piece).is_enabled():
            person.look()
            person.action(piece).click()
            return person.play(person.lit.first)
    return person.play(person.action("end"))


def answer(person, question, hoarding=False):
    if "discard" in question:
        discard(person)
    elif "roll" in question:
        person.play(person.action("roll"))
    elif "offer" in question:
        # The bots may strike a deal between themselves first, which closes the offer.
        with contextlib.suppress(PlaywrightTimeout):
            person.play(person.button("Decline").first, timeout=2000)
    elif "whom to rob" in question:
        person.play(person.tray.get_by_role("button").first)
    elif person.lit.count():
        person.play(person.lit.nth(person.lit.count() // 2))
    elif hoarding:
        person.play(person.action("end"))
    else:
        build_or_end(person)
