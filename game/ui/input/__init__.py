"""Keyboard, mouse and gamepads, turned into one set of input events."""
