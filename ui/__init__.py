"""The Qt Designer forms, installed as `felek.ui`."""
