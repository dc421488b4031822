"""The faces, hair, hats and outfits that a guest's figure is put together from."""
