"""The tree of controls, and the general-purpose controls."""
