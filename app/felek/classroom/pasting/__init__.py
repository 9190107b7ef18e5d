"""What a teacher has copied, read as names, segments or questions."""
