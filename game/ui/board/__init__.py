"""The parts of the table's picture. `board.py` composes them."""
