"""Last one standing: the goblets after each deal, and the result."""
