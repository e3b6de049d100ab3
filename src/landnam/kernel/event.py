from typing import Any, NamedTuple

Json = dict[str, Any]


class Event(NamedTuple):
    """Something that happened: facts for everyone, and a secret for its witnesses."""

    kind: str
    facts: Json
    secret: Json | None = None
    witnesses: tuple[int, ...] = ()

    def seen_by(self, seat: int) -> Json:
        return self._told(seat in self.witnesses)

    def whole(self) -> Json:
        return self._told(True)

    def _told(self, with_secret: bool) -> Json:
        told: Json = {"kind": self.kind, **self.facts}
        if with_secret and self.secret:
            told.update(self.secret)
        # Facts nest one level at most. The copies keep a caller from rewriting history.
        for name, value in told.items():
            if type(value) is dict or type(value) is list:
                told[name] = value.copy()
        return told
