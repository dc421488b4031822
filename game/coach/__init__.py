"""The coach, which gives hints and reviews. It uses only one seat's view, and never the gestures."""
