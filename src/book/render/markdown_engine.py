"""Markdown's settings, and a converter for what MkDocs never sees: exercises and captions."""

import pickle
from functools import cache
from typing import Any
from urllib.parse import unquote

from markdown import Markdown
from markdown.extensions.toc import slugify
from markdown_exec import IdPrependingTreeprocessor, base_format, markdown_config
from mkdocs.exceptions import PluginError
from pymdownx.superfences import SuperFencesException

from book.project import REPOSITORY, markdown_settings
from book.run.recording import TOKEN, current_project


def anchor(title: str, separator: str = "-") -> str:
    """Return the id of a heading or a term."""
    return slugify(TOKEN.sub("", title).replace("–", "-"), separator)


def adapt(configs: dict[str, Any]) -> None:
    """Fit the extensions' options to a text whose blocks have run, and whose formulas are out."""
    configs.setdefault("toc", {}).setdefault("slugify", anchor)
    for fence in configs.get("pymdownx.superfences", {}).get("custom_fences", []):
        if fence["format"].__module__.startswith("markdown_exec"):
            fence["format"] = _lay_out


def convert(text: str, id_prefix: str = "") -> str:
    """Return the HTML of `text`. Parts that share a page need different prefixes for their ids."""
    converter, extensions, configs = _configured(current_project().markdown)
    markdown_config.save(extensions, configs)
    prepender: Any = converter.treeprocessors[IdPrependingTreeprocessor.name]
    prepender.id_prefix = id_prefix
    return converter.reset().convert(text)


@cache
def _configured(settings: bytes) -> tuple[Markdown, list[str], dict[str, Any]]:
    extensions, configs = pickle.loads(settings or _the_courses_settings())
    adapt(configs)
    converter = Markdown(extensions=extensions, extension_configs=configs)
    prepender = IdPrependingTreeprocessor(converter, "")
    converter.treeprocessors.register(prepender, prepender.name, priority=4)  # Just after `toc`.
    return converter, extensions, configs


def _the_courses_settings() -> bytes:
    from mkdocs.config import load_config

    config = load_config(str(REPOSITORY / "mkdocs.yml"), hooks=[], plugins=["markdown-exec"])
    return markdown_settings(config.plugins.on_config(config))


class _NotRun(SuperFencesException, PluginError):  # type: ignore[misc]
    """SuperFences swallows any other error, and MkDocs gives any other a traceback."""


def _lay_out(source: str, language: str, _class: str, options: Any, md: Markdown, **_: Any) -> str:
    """Have markdown-exec lay out a block that has already run, in step with the page's values."""
    if "output" not in options["extra"]:
        raise _NotRun(f"this block comes from outside its page, so it was never checked:\n{source}")
    output, in_contents = unquote(options["extra"].pop("output")), options["update_toc"]
    options = options | {"workdir": None, "update_toc": False}
    html = base_format(
        language=language, run=lambda *_, **__: output, code=source, md=md, **options
    )
    return html if in_contents else f'<div class="unlisted">{html}</div>'
