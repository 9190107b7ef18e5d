"""Art, sounds and translations, installed as `felek.resources`."""
