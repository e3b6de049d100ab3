"""Still pictures of a game, made from its layout and a view, so that they hold no secret."""

from landnam.pictures.position import as_svg, as_text

__all__ = ["as_svg", "as_text"]
