"""What Felek needs from the machine, and what to tell the user when it is not there."""
