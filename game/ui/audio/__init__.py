"""Everything that is heard. With no audio device, or a file that is damaged, the game plays on in silence."""
