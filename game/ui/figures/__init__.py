"""The figures at the table, which are drawn from parts and posed by assets/poses.toml."""
