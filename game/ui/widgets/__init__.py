"""Buttons, choices and forms, which know no game."""
