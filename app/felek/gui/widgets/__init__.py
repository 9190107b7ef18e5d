"""Forms, painting, charts, dialogs and widgets, for every screen."""
