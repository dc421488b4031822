"""The screens of the Road to Tod. They know nothing of one another: stop_flow.py leads from each to the next."""
