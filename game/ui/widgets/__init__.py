"""The tree of controls, and controls that know no game."""
