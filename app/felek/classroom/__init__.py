"""What only teachers and lecturers use, without Qt. The rules of the games import none of it."""
