"""Pictures, drawn as vectors at the size they are shown and cached."""
