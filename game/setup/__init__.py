"""Setting a table up: who sits where, and dealing a new game."""
