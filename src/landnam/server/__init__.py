"""Tables over HTTP and WebSockets, with every move stored before it is acknowledged."""
