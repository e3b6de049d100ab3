"""Turning down a harbour or a gift, on a phone and in each language."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.person import BARRED_PHONE
from tests.browser.sweep import CHECK
from tests.rules.adventures.test_into_the_unknown import afloat, keep
from tests.rules.best_friends.positions import friends, neighbours

pytestmark = pytest.mark.browser


def assert_readable(person, name):
    if folder := os.environ.get("LANDNAM_SHOTS"):
        person.page.screenshot(path=Path(folder, f"{name}.png"))
    assert person.page.evaluate(CHECK, {})["faults"] == []
    assert not person.scrolls()


@pytest.mark.parametrize(
    ("language", "button", "told"),
    [
        ("en", "Take no harbour", "Ann took no harbour"),
        ("pl", "Nie bierz portu", "Ann rezygnuje z portu"),
        ("cs", "Nebrat žádný přístav", "Ann si přístav nebere"),
        ("sk", "Nebrať žiadny prístav", "Ann si prístav neberie"),
    ],
    ids=["en", "pl", "cs", "sk"],
)
def test_the_harbour_for_a_second_treasure_is_declined(sit_still, language, button, told):
    t = afloat("C3.NE")
    t.give_treasures(0, "card")
    keep(t, 0)
    [ann] = sit_still(t.game, BARRED_PHONE, arranged=True, locale=language)
    harbours = ann.tray.locator(".pick")
    expect(harbours).to_have_count(5)
    for control in (ann.button(button), *harbours.all()):
        expect(control).to_be_in_viewport(ratio=0.99)
    assert_readable(ann, f"harbour-{language}")
    ann.play(ann.button(button))
    expect(ann.log).to_contain_text(told)
    expect(ann.button(button)).to_have_count(0)
    expect(ann.lit).to_have_count(0)
    expect(ann.action("end")).to_be_enabled()


@pytest.mark.parametrize(
    ("language", "answers", "wish", "told"),
    [
        ("en", ("Accept", "Refuse"), "grain", "Bo asked Ann for"),
        ("pl", ("Przyjmij", "Odmów"), "zboże", "Bo woli dostać"),
        ("cs", ("Přijmout", "Odmítnout"), "obilí", "Bo chce raději"),
        ("sk", ("Prijať", "Odmietnuť"), "obilie", "Bo chce radšej"),
    ],
    ids=["en", "pl", "cs", "sk"],
)
def test_another_gift_is_asked_for_and_the_giver_sees_which(
    sit_still, language, answers, wish, told
):
    t = neighbours(friends())
    t.deal(0, ore=1, grain=1)
    t.play(0, "gift ore to 1")
    ann, bo = sit_still(t.game, BARRED_PHONE, BARRED_PHONE, arranged=True, locale=language)
    wishes = bo.tray.locator(".pick")
    expect(wishes).to_have_count(4)
    for control in (*map(bo.button, answers), *wishes.all()):
        expect(control).to_be_in_viewport(ratio=0.99)
    assert_readable(bo, f"wish-{language}")
    bo.play(wishes.filter(has_text=wish))
    news = ann.page.locator(".announcements")
    expect(news).to_contain_text(told)
    expect(news.get_by_label(wish)).to_be_in_viewport(ratio=0.99)
    assert_readable(ann, f"wished-{language}")
    expect(bo.button(answers[0])).to_have_count(0)
