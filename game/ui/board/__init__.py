"""The parts of the table. Each draws and hit-tests itself, and none imports another; `board` composes them."""
