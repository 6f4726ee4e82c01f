"""The web app: its JSON API, and the pages in `static`. It needs the `web` extra."""
