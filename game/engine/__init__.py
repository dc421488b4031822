"""The rules of every game, as pure functions: no pygame, clock, files or randomness.

Labels such as P4 and S7 name the rules in docs/rules.md.
"""
