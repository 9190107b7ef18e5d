"""Start-up, the main window, its menus and the home page."""
