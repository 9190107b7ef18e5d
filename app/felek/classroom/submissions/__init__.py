"""What a class has sent, and whose each file is."""
