"""Training for the network behind the built-in opponents. Players never run it."""
