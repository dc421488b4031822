"""What each command does. `cli` imports one only when it is run, so that none pays for the others."""
