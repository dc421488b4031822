"""What the characters say, chosen from the public game alone. See docs/banter.md."""
