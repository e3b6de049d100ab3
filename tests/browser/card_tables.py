"""Positions in the card game, and someone who plays it by clicking."""

import re

import landnam
from landnam.cards.box import GOODS
from landnam.cards.building import place
from tests.browser.person import Person


def arranged(players=3, hands=(), built=(), market=None, event=None):
    """Seat 0's first turn. `built` has each seat's further cards, in the order of building."""
    game = landnam.new_game("cards", players, seed=1).copy()
    game.engine.history.continue_from(game.engine.state)
    s = game.engine.state
    piles = [*zip(s.hands, hands, strict=False), *([(s.market, market)] if market else [])]
    for pile, cards in piles:
        for good, name in enumerate(GOODS):
            s.deck[good] += pile[good] - cards.get(name, 0)
            pile[good] = cards.get(name, 0)
    for seat, names in enumerate(built):
        for name in names.split():
            place(s, seat, s.box.number[name])
    if event:
        s.backs[:] = [int(name == event) for name in s.box.events]
    s.decision().exchanges = s.allowance(0)
    assert min(*s.deck, *s.pools) >= 0
    game.engine.history.continue_from(s)
    return game


class CardPlayer:
    def __init__(self, person: Person):
        page = self.page = person.page
        self.person, self.play, self.button = person, person.play, person.button
        self.status = page.locator(".cg-status")
        self.news = page.locator(".cg-news")
        self.dialog = page.get_by_role("dialog")
        self.confirm = page.locator(".cg-controls .primary")
        self.deck = page.get_by_role("button", name=re.compile("^Deck"))
        self.status.wait_for()

    def cards(self, region, good=None):
        """The cards there that are not yet picked. In a hand, those of a good are one stack."""
        kind = f"[data-good={good}]" if good else ""
        found = self.page.get_by_role("region", name=region)
        return found.locator(f".cg-good{kind}:not([aria-pressed=true])")

    def pick(self, region, *goods):
        for good in goods:
            self.person.look()
            self.cards(region, good).first.click(position={"x": 10, "y": 25})

    def hand(self):
        stacks = self.cards("Your hand").evaluate_all(
            "all => all.map(x => [x.dataset.good, Number(x.querySelector('.badge').textContent)])"
        )
        return dict(stacks)

    def place(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def approach(self, name):
        self.place(name).locator(".cg-opener").click()

    def build(self, name, way=None):
        self.person.action(name).click()
        if way:
            self.dialog.locator(f"[data-action='{name} for {way}']").click()
        self.play(self.dialog.get_by_role("button", name=re.compile("^Build")))

    def move(self):
        """Answers whatever is asked, building the dearest card that it can."""
        pools = self.page.locator(".cg-pool[data-open]")
        if pools.count():
            pools.last.click()
            self.dialog.get_by_role("radio").first.check()
            self.play(self.dialog.get_by_role("button", name=re.compile("^Build")))
            return
        last = self.page.locator(".cg-controls button").last
        while last.get_attribute("aria-disabled") == "true":
            self.pick("Your hand", None)
        self.play(last)
