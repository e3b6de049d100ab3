"""The rules that Treasures, Dragons & Adventurers adds. A map file says which it uses."""
