"""Live play: seats, clocks, draws and the autosave. No pygame: time is passed in."""
