"""Twists: small changes of rule, for the whole table or for one seat. docs/twists.md explains them."""
