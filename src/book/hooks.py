"""Adds the publisher to MkDocs' plugins, by `hooks:` in mkdocs.yml.

Nothing of the course is imported here, since under `serve` an edit to `src/` loads it again.
"""

import sys
from pathlib import Path
from typing import Any

from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

_publisher: Any = None
_serves = False


def on_startup(command: str, dirty: bool) -> None:
    global _serves
    _serves = command == "serve"
    if dirty:
        raise PluginError("--dirty leaves stale pages; a plain build redoes only what changed")


@event_priority(-100)  # The other plugins have added their extensions by now.
def on_config(config: Any) -> None:
    global _publisher
    if config.use_directory_urls:
        raise PluginError("set `use_directory_urls: false`: the course must open from a folder")
    if not (_publisher and _publisher.is_current(config)):
        # Without live reload there is no `on_serve` and no second build, and no event says so.
        may_start_early = _serves and not _publisher and "--no-livereload" not in sys.argv
        on_shutdown()
        for name in [name for name in sys.modules if name.split(".")[0] in ("book", "perceptron")]:
            del sys.modules[name]
        # Pages run against src/, however the package was installed.
        sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
        from book.assemble.publisher import Publisher

        _publisher = Publisher(config, _serves, may_start_early)
    config.plugins["course"] = _publisher


def on_shutdown() -> None:
    if _publisher:
        _publisher.close()
