"""Sound effects, music and voices. With no audio device, or a damaged file, the game plays on in silence."""
