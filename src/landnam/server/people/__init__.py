"""What spans tables: a person with their games, and clubs."""
