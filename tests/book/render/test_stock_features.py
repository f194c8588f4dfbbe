"""What an author who knows Material, markdown-exec and Jupyter expects to work."""

import json
from urllib.parse import unquote

import lxml.html
import pytest
import tiny_site
from nbformat import v4, writes
from tiny_site import built, exercise, page

from book.faults import FaultsFound

TABS = '=== "A"\n\n    One «z».\n\n=== "B"\n\n    Other.\n'
NOTE = "Text.[^2]\n\n[^2]: It is «z».\n"


def fence(options, code):
    return f'```python exec="on" {options}\n{code}\n```\n\n'


@pytest.mark.parametrize(
    ("text", "path", "words"),
    [
        ("!!! warning\n    It is «z».", "div[@class='admonition warning']/p[2]", "It is −0.5."),
        ('???+ tip inline end "T"\n    Text.', "details[@open]/summary", "T"),
        (NOTE, "div[@class='footnote']//li/p", "It is −0.5."),
        (TABS, "div[@class='tabbed-block'][1]", "One −0.5."),
        ('``` { .python title="A name" }\nx\n```', "span[@class='filename']", "A name"),
        (fence('source="tabbed-left" tabs="In|Out"', "print(z)"), "label[2]", "Out"),
        (fence('source="block"', "print(z)"), "div[@class='result']", "-1/2"),
        (fence('source="console"', "print(z)"), "code", "print(z)\n-1/2"),
        (fence('result="json"', "print([0])"), "code/span[@class='mi']", "0"),
        (fence('html="on"', "print('<b>a</b>')"), "b", "a"),
        (fence('id="mine"', "print('## Part')"), "h2[@id='mine-part']", "Part"),
        (fence('workdir="docs"', "import os\nprint(*os.listdir())"), "p", "a.md"),
        (fence('width="70"', "import os\nprint(os.environ['COLUMNS'])"), "p", "70"),
        (fence('source="above"', "x = 1  # markdown-exec: hide\ny = x"), "code", "y = x"),
        ('```python exec="off"\n1 / 0\n```', "code", "1 / 0"),
        (
            fence('session="a"', "x = 5")
            + fence('session="b"', "x = 7")
            + fence('session="a"', "x += 1")
            + "«x» «z»",
            "p",
            "6 −0.5",
        ),
    ],
)
def test_a_page_can_use(tmp_path, text, path, words):
    html = lxml.html.fromstring(built(tmp_path, "a.md", page(text)).html)
    assert html.xpath(f"//{path}")[0].text_content().strip().startswith(words)


def test_a_failed_claim_shows_its_line_and_values(tmp_path):
    with pytest.raises(FaultsFound) as found:
        built(tmp_path, "a.md", page(fence("", "n = 3\nassert n + 1 < z, 'it is large'")))
    for said in "a.md:10:", "it is large", "assert n + 1 < z", "n + 1 is 4", "z is Fraction(-1, 2)":
        assert said in str(found.value)


@pytest.mark.slow
def test_an_ordinary_site_builds_and_a_failed_build_leaves_it(tmp_path):
    code, text = v4.new_code_cell, v4.new_markdown_cell
    cells = [
        text("# Lab"),
        code("%matplotlib inline\nimport matplotlib.pyplot as plt, pandas as pd\n%precision 2"),
        code(
            "frame = pd.DataFrame({'width': [5, 7]})\ndisplay(frame)\n!echo shell\nlen(frame) / 3"
        ),
        code("plt.plot(frame.width)", metadata={"alt": "A line.", "tags": ["parameters"]}),
        code("import sympy\nsympy.sqrt(sympy.Symbol('q'))"),
        text("The sum is «frame.width.sum()»."),
    ]
    both = f"{TABS}\n{NOTE}"
    tiny_site.write(
        tmp_path,
        {
            "chapters/01-a.md": page(f"Some ==marked== words.\n\n{both}\n<!-- exercises -->"),
            "exercises/01/one.md": exercise(both),
            "lab.ipynb": writes(v4.new_notebook(cells=cells)),
        },
    )
    with (tmp_path / "mkdocs.yml").open("a") as config:
        config.write("  - pymdownx.mark\n")
    result = tiny_site.build(tmp_path)
    assert result.returncode == 0, result.stderr
    assert "<mark>marked</mark>" in (tmp_path / "site/chapters/01-a.html").read_text()
    lab = lxml.html.parse(tmp_path / "site/lab.html")
    assert lab.xpath("//div[@class='cell']//td/text()") == ["5", "7"]
    assert lab.xpath("//div[@class='highlight printed']//code/text()") == [
        "'%.2f'",
        "shell\n",
        "0.67",
    ]
    assert lab.xpath("//figure//img/@alt") == ["A line."] * 2
    assert lab.xpath("//msqrt/mi/text()") == ["q"]
    assert lab.xpath("//p[. = 'The sum is 12.']") and not lab.xpath("//*[@data-cell]")
    assert len(json.loads((tmp_path / "site/lab.ipynb").read_text())["cells"]) == 1 + len(cells)

    before = tiny_site.contents(tmp_path / "site")
    (tmp_path / "docs/index.md").write_text("# Home\n\nAll 42.\n")
    assert tiny_site.build(tmp_path).returncode != 0
    assert tiny_site.contents(tmp_path / "site") == before


ANOTHER_HOOK = """
from markdown.extensions.abbr import AbbrExtension
from mkdocs.structure.files import File

def on_config(config):
    config.markdown_extensions.append(AbbrExtension(glossary={"TLU": "Threshold unit"}))

def on_files(files, config):
    files.append(File.generated(config, "made.md", content="# Made\\n\\nBy WHO."))

def on_page_markdown(markdown, **_):
    return markdown.replace("WHO", "*%s*")

def on_page_content(html, **_):
    return html + f"<p id='seen'>{html.count('<math')}</p>"
"""


def with_hook(root, code):
    (root / "another.py").write_text(code)
    config = root / "mkdocs.yml"
    config.write_text(config.read_text().replace("hooks: [/", "hooks: [another.py, /"))


@pytest.mark.slow
def test_another_plugin_can_edit_pages_and_labs_before_and_after_they_are_converted(tmp_path):
    text = "WHO built a TLU with $z = «z»$: [read](lab.ipynb), or [save](lab.ipynb){download}."
    tiny_site.write(tmp_path, {"a.md": page(text), "lab.ipynb": tiny_site.notebook(text)})
    for name in "Ann", "Ann", "Bob":  # Cold, from the cache, and after a change to the plugin.
        with_hook(tmp_path, ANOTHER_HOOK % name)
        result = tiny_site.build(tmp_path, PYTHONDONTWRITEBYTECODE="1")
        assert result.returncode == 0, result.stderr
        assert f"By <em>{name}</em>." in (tmp_path / "site/made.html").read_text()
        for shown in "a.html", "lab.html":
            html = lxml.html.parse(tmp_path / "site" / shown)
            (paragraph,) = html.xpath(f"//p[em = '{name}']")
            assert paragraph.xpath("abbr/@title") == ["Threshold unit"]
            assert paragraph.xpath("a/@href") == ["lab.html", "lab.ipynb"]
            assert html.xpath("//p[@id='seen']/text()") == ["1"]


@pytest.mark.slow
def test_a_block_that_another_plugin_adds_is_not_published_unchecked(tmp_path):
    tiny_site.write(tmp_path, {})
    block = fence("", "print(1 / 0)")
    with_hook(tmp_path, f"def on_page_markdown(markdown, **_): return markdown + {block!r}")
    result = tiny_site.build(tmp_path)
    assert result.returncode != 0 and "Traceback" not in result.stderr
    assert "index.md" in result.stderr and "never checked" in result.stderr


@pytest.mark.slow
def test_mkdocs_own_settings_hold_and_a_second_build_is_not_stale(tmp_path):
    term = "## Terms\n\nunit\n:   As [above](#über).\n\n<!-- exercises -->"
    others = "[B](../sub/README.md#b), [C](../c.markdown)"
    files = {
        "chapters/01-a.md": f"# A\n\n## Über {{#über}}\n\n### Deep\n\nA TLU.\n\n{term}",
        "exercises/01/one.md": exercise("A TLU."),
        "exercises/01/secret.md": exercise("Hush."),
        "reference/glossary.md": f"# G\n\n<!-- glossary -->\n\n{others}",
        "sub/README.md": "# B\n\n<!-- exercises: two -->\n",
        "exercises/01/two.md": exercise("Done."),
        "c.markdown": "---\nsearch:\n---\n\n" + page("It is «z»."),
        "draft.md": "# All 42\n",
    }
    tiny_site.write(tmp_path, files)
    config = tmp_path / "mkdocs.yml"
    config.write_text(
        config.read_text().replace('permalink: "#"', "toc_depth: 2")
        + "  - abbr\n"
        + "  - pymdownx.snippets: {base_path: !relative $docs_dir, auto_append: [abbr.md]}\n"
        + "exclude_docs: |\n  abbr.md\n  secret.md\ndraft_docs: draft.md\ntheme: material\n"
    )
    for meaning in "Old", "New":
        (tmp_path / "docs/abbr.md").write_text(f"*[TLU]: {meaning}\n")
        result = tiny_site.build(tmp_path)
        assert result.returncode == 0, result.stderr
        chapter = lxml.html.parse(tmp_path / "site/chapters/01-a.html")
        assert chapter.xpath("//abbr/@title") == [meaning] * 2
    assert chapter.xpath("//@data-exercise") == ["one"]
    assert {*chapter.xpath("//nav//@href[starts-with(., '#')]")} >= {"#über", "#terms"}
    assert not chapter.xpath("//nav//*[@href='#deep']")
    links = lxml.html.parse(tmp_path / "site/reference/glossary.html").xpath("//article//@href")
    assert [unquote(link) for link in links] == [
        *("../chapters/01-a.html#über", "../chapters/01-a.html"),
        *("../sub/index.html#b", "../c.html"),
    ]
    assert "It is −0.5." in (tmp_path / "site/c.html").read_text()
    by_page = (tmp_path / "site/assets/exercises-by-page.js").read_text()
    assert '"sub/index.html": ["two"]' in by_page

    (tmp_path / "docs/index.md").write_text("# Home\n\n[A draft](draft.md)\n")
    assert "index.md:3: dead link: there is no file draft.md" in tiny_site.build(tmp_path).stderr
    config.write_text(config.read_text().replace("urls: false", "urls: true"))
    assert "set `use_directory_urls: false`" in tiny_site.build(tmp_path).stderr


def test_a_notebooks_text_keeps_its_code_pictures_and_own_links(tmp_path):
    text = (
        "```python\n# a comment\nf[i](x)\n```\n\n## My Part\n\n"
        "`w[i](x)`, [up](#My-Part), [home](index.md), ![A dot](attachment:a%20dot.png)"
    )
    cell = v4.new_markdown_cell(text, attachments={"a dot.png": {"image/png": "AAAA"}})
    lab = built(tmp_path, "lab.ipynb", writes(v4.new_notebook(cells=[cell])))
    html, picture = lxml.html.fromstring(lab.html), "data:image/png;base64,AAAA"
    assert html[0].get("class") == "lab-start"
    assert html.xpath("string(.//pre)") == "# a comment\nf[i](x)\n"
    assert html.xpath(".//a[. = 'up']/@href | .//@src") == ["#my-part", picture]
    saved = "".join(json.loads(lab.record.files["lab.ipynb"])["cells"][1]["source"])
    assert "f[i](x)" in saved
    assert saved.endswith(f"`w[i](x)`, [up](#My-Part), home, ![A dot]({picture})")


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("shot (a).png", "![A](attachment:shot%20(a).png)"),
        ("shot (a).png", "![A](attachment:shot%20%28a%29.png)"),
        ("Noé's,a.png", "![A](attachment:Noé's,a.png)"),
        ("a.png", '<img src="attachment:a.png" width="300" alt="A">'),
        ("a.png", "<img src='attachment:a.png' alt='A'>"),
    ],
)
def test_a_pasted_picture_is_shown_however_its_address_is_written(tmp_path, name, written):
    cell = v4.new_markdown_cell(written, attachments={name: {"image/png": "A+7/"}})
    lab = built(tmp_path, "lab.ipynb", writes(v4.new_notebook(cells=[cell])))
    assert lxml.html.fromstring(lab.html).xpath(".//@src") == ["data:image/png;base64,A+7/"]
