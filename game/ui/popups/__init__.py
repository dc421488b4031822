"""Panels that open over a scene, for modes and scenes alike."""
