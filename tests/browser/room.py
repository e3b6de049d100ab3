"""What people do in a waiting room."""

from playwright.sync_api import expect


def take_seat(person, name=None):
    """At the table's page."""
    if name:
        person.page.get_by_label("Your name").fill(name)
    person.button("Take a seat").click()
    expect(person.button("Leave")).to_be_visible()


def start(leader):
    """Presses Start once every seat is taken and everyone has arrived."""
    leader.page.locator(".room-bar [data-ready=true]").click()
    expect(leader.page.locator(".room")).to_have_count(0)


def seat_and_start(host, guests):
    """The guests have the table's page open."""
    for guest in guests:
        take_seat(guest)
    start(host)


def sitters(person):
    """The names in the room, in the order of play."""
    return person.page.locator(".sitter b")


def change_rules(leader):
    leader.button("Change the rules").click()
    return leader.page.get_by_role("dialog", name="Change the rules")


def save_rules(leader):
    leader.button("Save the rules").click()
    expect(leader.page.get_by_role("dialog")).to_have_count(0)


def pick_colour(person, name, colour):
    choice = person.page.get_by_role("radiogroup", name=f"Colour: {name}").get_by_label(colour)
    choice.click()
    expect(choice).to_be_checked()
