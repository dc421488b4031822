"""The screens of the Lock-in."""
