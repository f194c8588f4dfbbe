"""Adds the publisher to MkDocs' plugins, by `hooks:` in mkdocs.yml.

Nothing of the course is imported here, since under `serve` an edit to `src/` loads it again.
"""

import sys
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

_publisher: Any = None
_will_serve = False


def on_startup(command: str, dirty: bool) -> None:
    global _will_serve
    # Without live reload there is no `on_serve` and no second build, and no event says so.
    _will_serve = command == "serve" and "--no-livereload" not in sys.argv
    if dirty:
        raise PluginError("--dirty leaves stale pages; a plain build redoes only what changed")


@event_priority(-100)  # The other plugins have added their extensions by now.
def on_config(config: Any) -> None:
    global _publisher, _will_serve
    if not (_publisher and _publisher.is_current(config)):
        on_shutdown()
        for name in [name for name in sys.modules if name.split(".")[0] in ("book", "perceptron")]:
            del sys.modules[name]
        # Pages run against src/, however the package was installed.
        sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
        from book.assemble.publisher import Publisher

        _publisher = Publisher(config)
    _publisher.will_serve, _will_serve = _will_serve, False
    config.plugins["course"] = _publisher


def on_shutdown() -> None:
    if _publisher:
        _publisher.workers.close()
