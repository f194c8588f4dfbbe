"""The widget that makes problem sheets."""

from book.page_tools.widgets import widget
from perceptron.practice.books import BOOKS
from perceptron.practice.sheets.request import USUAL_TOPICS
from perceptron.practice.sheets.topics.catalogue import TOPICS

_STATIC = "<p>The form needs JavaScript. The command below makes the same files.</p>"


def sheet_maker_widget() -> None:
    """Print the form."""
    props = {
        # A list, since the keys of an object would be sorted.
        "topics": [(name, topic.title) for name, topic in TOPICS.items()],
        "usual": USUAL_TOPICS,
        "books": {name: book.title for name, book in BOOKS.items()},
    }
    widget("sheet-maker", props, _STATIC)
