"""The screens of the Road to Tod. They know nothing of one another: journey.py leads from each to the next."""
