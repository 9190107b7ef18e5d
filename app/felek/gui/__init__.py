"""The window: the only part of Felek that imports Qt."""
