"""The screens that only teachers and lecturers use. The two games import none of them."""
