"""What surrounds the program: settings, language, theme, sound and packaged files."""
