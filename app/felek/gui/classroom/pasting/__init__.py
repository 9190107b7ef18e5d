"""Reading the clipboard, and the preview in which a paste is corrected and accepted."""
