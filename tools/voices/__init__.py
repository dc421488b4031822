"""Generates the voice clips for the characters' lines, and checks that they can be understood. See docs/sound.md."""
