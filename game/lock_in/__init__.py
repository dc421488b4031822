"""The Lock-in: a night of short tables, with three lives and trophies to win. docs/lock-in.md explains it."""
