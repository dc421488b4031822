"""The screens of a game night with phones."""
