"""Serves the page that makes a phone a hand of cards. Its threads only queue intents and hand out snapshots."""
