"""A small sound map for two, and five that each have one fault."""

SOUND = '''
players = [2]
grid = """
      forest:5   hills:9   pasture:4
  fields:10  mountains:6  desert  forest:8
      pasture:9  hills:4  fields:5
"""
[rules]
points = 5
'''
NO_ORE = SOUND.replace("mountains", "pasture").replace("points = 5", "points = 4")
TOO_FAR = SOUND.replace("points = 5", "points = 30\ndeck = { knight = 1 }")
ONE_RICH_CORNER = '''
players = [2]
grid = """
      forest:2   hills:12   pasture:2   forest:12
  hills:2  mountains:6  fields:8  pasture:12  fields:2
      forest:12  mountains:8  hills:2  pasture:12
"""
[rules]
points = 4
[marks]
no_start = [
  "B2.N", "B2.NE", "B2.S", "B2.SW", "B2.NW", "B3.N", "B3.NE", "B3.SE", "B3.S",
  "C2.SE", "C2.S", "C2.SW",
]
'''
ISLAND_AFAR = '''
players = [2]
home = ["A1"]
grid = """
      forest:5   hills:9   pasture:4     ~    ~    ~    ~
  fields:10  mountains:6  desert  forest:8   ~    ~   gold:6  ~
      pasture:9  hills:4  fields:5       ~    ~    ~   gold:8
"""
[rules]
points = 5
'''
TREASURE = ISLAND_AFAR + 'ships = 15\ntreasures = "use"\n[marks]\ntreasure = ["A2.S", "B7.N"]\n'
