"""Renders the scores in scores/ to assets/music."""
