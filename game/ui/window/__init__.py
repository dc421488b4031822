"""The real window, and the desktop that it is on."""
