"""The coach: hints and reviews. It knows what one seat's view shows and nothing else, not even the gestures."""
