"""One sitting: who sits where, the clocks and the draws. No pygame: time is passed in."""
