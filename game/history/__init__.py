"""Stored games, and what is worked out from them."""
