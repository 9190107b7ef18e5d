"""The wheel on screen."""
