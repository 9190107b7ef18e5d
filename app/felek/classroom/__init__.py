"""Players that students write as files: running, checking and ranking them."""
