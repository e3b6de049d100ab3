"""What the learned valuation sees of each player, as named whole numbers from 0 to 255."""
