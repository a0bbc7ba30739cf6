"""The yardstick: a Textual app that does nothing but count keys."""

from textual.app import App
from textual.widgets import Static


class Empty(App):
    count = 0

    def compose(self):
        yield Static("count=0;")

    def on_key(self):
        self.count += 1
        self.query_one(Static).update(f"count={self.count};")


if __name__ == "__main__":
    Empty().run()
