"""What the podium leads to at the end of an evening: the play-off, the awards and the best lie."""
