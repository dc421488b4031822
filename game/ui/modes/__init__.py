"""The ways in which a table is played. A mode is composed with the one table scene."""
