"""The controls of a table, made afresh from its prompt. What is allowed comes from there alone."""
