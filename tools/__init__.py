"""What players never run: benchmarks, the gallery, and the making of assets."""
