"""How each event is acted out. A script moves things, and yields the seconds to wait. It decides nothing."""
