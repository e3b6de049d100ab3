"""What /metrics shows, beside the client library's figures on the process."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)

TABLES = Gauge("landnam_tables", "Tables in memory.")
CONNECTIONS = Gauge("landnam_connections", "Open WebSockets.")
DATABASE_UP = Gauge("landnam_database_up", "0 if the database failed when it was last used.")
MOVES = Counter("landnam_moves", "Moves stored, by people and bots.")
FAULTS = Counter("landnam_faults", "Tables stopped by a fault, or found damaged.")
REFUSALS = Counter("landnam_refusals", "Commands and requests refused.", ["reason"])
PUSHES = Counter("landnam_pushes", "Posts to the browsers' push services.", ["outcome"])
COMMAND_SECONDS = Histogram("landnam_command_seconds", "From command to reply.", buckets=_SECONDS)
COMMIT_SECONDS = Histogram("landnam_commit_seconds", "One durable commit.", buckets=_SECONDS)
