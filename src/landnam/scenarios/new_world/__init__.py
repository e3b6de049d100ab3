"""New World: a board that is dealt whole, and harbours that the players place."""
