"""The application: its shared services, the stack of scenes and the main loop."""
