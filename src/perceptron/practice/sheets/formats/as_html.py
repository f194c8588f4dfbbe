"""A sheet or key as one HTML file, ready to print, that loads nothing else."""

from collections.abc import Iterable
from html import escape

from perceptron.practice.sheets.formats.html_maths import paragraph
from perceptron.practice.sheets.parts import LINE_HEIGHT_MM, REACH, Block, Document, Plot, Section
from perceptron.tables.cells import tex_cell
from perceptron.tables.formats import html_lines
from perceptron.tables.table import Table
from perceptron.tables.words import counted

_STYLE = """
@page { margin: 14mm 16mm 16mm; }
body { font: 10.5pt/1.35 Cambria, "Times New Roman", "Liberation Serif", serif; color: #000;
  background: #fff; max-width: 178mm; margin: 2em auto; padding: 0 1em; }
article + article { break-before: page; }
h1 { font-size: 1.5em; margin: 0 0 .3em; overflow-wrap: anywhere; }
h2 { font-size: 1.05em; margin: 0; }
h2 small { font-size: .9em; font-weight: normal; margin-left: .6em; white-space: nowrap; }
header { border-bottom: 1px solid; }
header p { display: flex; flex-wrap: wrap; gap: 0 2em; justify-content: space-between;
  overflow-wrap: anywhere; }
p { margin: .25em 0; }
section, tr, svg { break-inside: avoid; }
.question { display: flex; flex-wrap: wrap; align-items: start; column-gap: 1.2em;
  padding-top: .7em; }
.question > :first-child { flex: 1 1 17em; }
.solution { break-inside: auto; break-before: avoid; border-left: 2px solid #999;
  padding-left: .8em; }
.exhibit { display: inline-block; vertical-align: top; margin: .2em 0; max-width: 100%;
  overflow-x: auto; }
.solution .exhibit { margin-right: 2em; }
.solution .exhibit.long { display: block; margin-right: 0; }
table { border-collapse: collapse; border-block: 1px solid; font-size: .92em; line-height: 1.25; }
table.wide { font-size: .76em; }
th { font-weight: normal; border-bottom: 1px solid; }
th, td { padding: .05em .55em; text-align: right; white-space: nowrap; }
sub, sup { line-height: 0; font-size: .72em; }
.maths i { margin-right: .06em; }
.fraction { display: inline-grid; vertical-align: middle; text-align: center; font-size: .8em;
  line-height: 1.1; margin: 0 .1em; }
.fraction > :last-child { border-top: 1px solid; }
svg { display: block; width: 48mm; }
@media screen { article + article { margin-top: 4em; } }
@media print { body { margin: 0; padding: 0; max-width: none; } .exhibit { overflow: visible; } }
"""
_ROWS_KEPT_TOGETHER = 10
_COLUMNS_AT_FULL_SIZE = 10


def write(*documents: Document) -> str:
    """Return a whole file, in which each document starts a page."""
    footers = "".join(
        f'@page of{i} {{ @bottom-right {{ content: "{each.footer}"; font: 8pt serif; }} }}\n'
        for i, each in enumerate(documents)
    )
    lines = [
        '<!doctype html>\n<html lang="en-GB">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(documents[0].title)}</title>",
        f"<style>{_STYLE}{footers}</style>\n</head>\n<body>",
        *(_article(each, f"of{i}") for i, each in enumerate(documents)),
        "</body>\n</html>\n",
    ]
    return "\n".join(lines)


def _article(document: Document, page: str) -> str:
    details = "".join(f"<span>{escape(detail)}</span>" for detail in document.details)
    header = f"<header><h1>{escape(document.title)}</h1><p>{details}</p></header>"
    sections = map(_section, document.sections)
    return "\n".join([f'<article style="page: {page}">', header, *sections, "</article>"])


def _section(section: Section) -> str:
    marks = f" <small>[{counted(section.marks, 'mark')}]</small>" if section.marks else ""
    question = (
        f'<section class="question"><div style="padding-bottom: {section.room * LINE_HEIGHT_MM}mm">'
        f"\n<h2>{escape(section.heading)}{marks}</h2>\n{_blocks(section.paragraphs)}\n</div>"
        f"{_blocks(section.exhibits)}</section>"
    )
    if not section.solution:
        return question
    solution = _blocks(section.solution).replace("<p>", "<p><b>Solution.</b> ", 1)
    return f'{question}\n<section class="solution">\n{solution}\n</section>'


def _blocks(blocks: Iterable[Block]) -> str:
    return "\n".join(map(block_html, blocks))


def block_html(block: Block) -> str:
    """Return a paragraph, a table or a plot."""
    if isinstance(block, str):
        return f"<p>{paragraph(block)}</p>"
    return _plot(block) if isinstance(block, Plot) else _table(block)


def _table(table: Table) -> str:
    wide = "wide" * (len(table.headings) > _COLUMNS_AT_FULL_SIZE)
    lines = html_lines(table, lambda cell: paragraph(tex_cell(cell)), wide)
    long = " long" * (len(list(table.rows)) > _ROWS_KEPT_TOGETHER)
    return f'<div class="exhibit{long}">{"".join(lines)}</div>'


def _plot(plot: Plot) -> str:
    span, edge = range(-REACH, REACH + 1), REACH + 1
    grid = "".join(f"M{i} {-REACH}V{REACH}M{-REACH} {i}H{REACH}" for i in span)
    marks = [
        f'<path d="{grid}" stroke="#bbb" stroke-width=".03"/>',
        f'<path d="M0 {-REACH}V{REACH}M{-REACH} 0H{REACH}" stroke="#000" stroke-width=".05"/>',
        f'<text y="{edge - 0.2}" text-anchor="middle">{plot.legend}</text>',
        f'<text x="{REACH + 0.15}" y=".2">x₁</text><text x="-.3" y="{-REACH - 0.25}">x₂</text>',
        *(
            f'<g text-anchor="end" fill="#555"><text x="{i + 0.15}" y=".65">{label}</text>'
            f'<text x="-.15" y="{0.2 - i:.1f}">{label}</text></g>'
            for i in span
            if i and i % 2 == 0 and (label := str(i).replace("-", "−"))
        ),
    ]
    if ends := plot.line():
        path = "L".join(f"{x:.3f} {-y:.3f}" for x, y in ends)
        marks.append(f'<path d="M{path}" stroke="#000" stroke-width=".09"/>')
    marks += [
        f'<circle cx="{float(x1):.3f}" cy="{float(-x2):.3f}" r=".22" stroke="#000" '
        f'stroke-width=".07" fill="{"#000" if y else "#fff"}"/>'
        for (x1, x2), y in plot.points
    ]
    about = "The plot that the text describes" if plot.points else "Squared paper"
    return (
        f'<div class="exhibit"><svg role="img" aria-label="{about}" font-size=".62" '
        f'viewBox="{-edge} {-edge} {2 * edge} {2 * edge}">{"".join(marks)}</svg></div>'
    )
