"""The X-ray, and practice from it."""
