"""Bakes the characters' lines into clips, and checks that they can be understood. See docs/sound.md."""
