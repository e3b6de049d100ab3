"""What a notice says. It may show on a locked screen, so it tells nothing of the game."""

from landnam.server.protocol.push import Language, PushNotice
from landnam.server.storage.calls import START

_MOVE = {
    "en": ("Your move", "A table is waiting for you."),
    "pl": ("Twój ruch", "Stół czeka na ciebie."),
    "cs": ("Jste na tahu", "Stůl na vás čeká."),
    "sk": ("Ste na rade", "Stôl na vás čaká."),
}
_START = {
    "en": ("Every seat is taken", "The game is waiting for you to begin."),
    "pl": ("Wszystkie miejsca zajęte", "Gra czeka na ciebie, by się zacząć."),
    "cs": ("Všechna místa jsou obsazená", "Začátek hry čeká na vás."),
    "sk": ("Všetky miesta sú obsadené", "Začiatok hry čaká na vás."),
}


def notice(occasion: str, language: Language, url: str) -> PushNotice:
    title, body = (_START if occasion == START else _MOVE)[language]
    return PushNotice(title=title, body=body, language=language, url=url)
