"""What a person keeps from game to game: the Road to Tod, the notebook and the daily deal."""
