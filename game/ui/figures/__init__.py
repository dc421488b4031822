"""The people at the table: drawn from parts, and posed by assets/poses.toml."""
