"""The links that MkDocs does not resolve: in exercises, terms, printed text and our own markup."""

import posixpath
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import SplitResult, quote, unquote, urljoin, urlsplit

from mkdocs.structure.files import File
from mkdocs.utils import get_relative_url

from book.project import SOURCE_SUFFIXES

GLOSSARY_PAGE = "reference/glossary.md"
ADDRESSES = ".//a/@href | .//@src | .//@data-variants"


def from_root(address: str, source: str) -> str:
    """Return `address`, as written in `source`, in a form that means the same on any page."""
    return address if address.startswith("#") else urljoin(f"/{source}", address)


def rooted(tree: Any, source: str) -> Any:
    """Return `tree`, which was written in `source`, fit to be shown on any page."""
    for address in tree.xpath(ADDRESSES):
        address.getparent().set(address.attrname, from_root(address, source))
    return tree


@cache
def published(path: str) -> str:
    """Return where the site has the file `path`: a source becomes a page."""
    stem, suffix = posixpath.splitext(path)
    return File(f"{stem}.md", None, "", False).dest_uri if suffix in SOURCE_SUFFIXES else path


def target_of(
    address: str, page: str, aliases: Mapping[str, str], is_download: bool = False
) -> SplitResult | None:
    """Return the place in the site that `address` leads to from `page`, if it is in the site."""
    address = from_root(address, page)
    parts = urlsplit(aliases.get(address, address))
    if parts.scheme == "term":
        parts = urlsplit(f"{GLOSSARY_PAGE}#{unquote(parts.path).lower().replace(' ', '-')}")
    if parts.scheme or parts.netloc:
        return None
    path = unquote(parts.path).lstrip("/") or page
    path = path if is_download else published(path)
    return parts._replace(path=path, fragment=unquote(parts.fragment))


def url_of(target: SplitResult, page: str) -> str:
    """Return the link from `page` to `target`."""
    return target._replace(path=quote(get_relative_url(target.path, page))).geturl()
