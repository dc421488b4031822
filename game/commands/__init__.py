"""One module for each command. `cli` imports only the one that is run, to keep start-up short."""
