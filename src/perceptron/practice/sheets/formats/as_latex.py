"""A sheet or key as a LaTeX document for a basic pdfLaTeX, XeLaTeX or LuaLaTeX."""

import re

from perceptron.practice.sheets.formats.latex_text import declarations, literal
from perceptron.practice.sheets.parts import LINE_HEIGHT_MM, REACH, Document, Plot, Section
from perceptron.tables.formats import tabulars
from perceptron.tables.table import Table
from perceptron.tables.words import counted

_PREAMBLE = r"""\documentclass[10pt,a4paper]{article}
% Only pdfLaTeX needs to be told about fonts. It takes scalable ones where they are installed.
\ifdefined\Umathchar\else
  \usepackage[T1]{fontenc}\IfFileExists{lmodern.sty}{\usepackage{lmodern}}{}
\fi
\usepackage[hmargin=16mm,top=14mm,bottom=18mm,footskip=8mm]{geometry}
\usepackage{graphicx}
\usepackage{color}
\setlength{\parindent}{0pt}
\setlength{\parskip}{3pt}
\setlength{\unitlength}{4mm}
\raggedright
\raggedbottom
\renewcommand{\arraystretch}{1.12}
% A table or a plot, shrunk if it is wider than the page.
\newcommand{\exhibit}[1]{\sbox0{\small #1}\leavevmode
  \ifdim\wd0>\linewidth\resizebox{\linewidth}{!}{\usebox0}\else\usebox0\fi}
% A question and the room for its answer stay on one page, with its tables and plots beside them.
\newsavebox{\beside}
\newcommand{\question}[3]{\sbox{\beside}{\small #3}\par\bigskip
  \parbox[t]{\dimexpr\linewidth-\wd\beside}{\raggedright\setlength{\parskip}{3pt}%
    #1\par\vspace*{#2}}\raisebox{\dimexpr\ht\strutbox-\height}{\usebox{\beside}}\par}
\makeatletter
\newcommand{\footer}[1]{\def\@oddfoot{\hfill\footnotesize #1, page \thepage}}
\makeatother"""


def write(*documents: Document) -> str:
    """Return a whole file, in which each document starts a page."""
    words = " ".join(text for each in documents for text in (each.title, *each.details))
    body = "\n\n\\clearpage\\setcounter{page}{1}\n".join(map(_document, documents))
    return (
        f"{_PREAMBLE}{declarations(words)}\n\n\\begin{{document}}\n\n{body}\n\n\\end{{document}}\n"
    )


def _document(document: Document) -> str:
    name, *details = map(literal, document.details)
    parts = [
        rf"\footer{{{document.footer}}}{{\Large\bfseries {literal(document.title)}\par}}",
        r"\hfill\quad{}".join([name, *(rf"\mbox{{{detail}}}" for detail in details)])
        + r"\par\smallskip\hrule",
        *map(_section, document.sections),
    ]
    return "\n\n".join(parts)


def _section(section: Section) -> str:
    marks = rf"\quad[{counted(section.marks, 'mark')}]" if section.marks else ""
    words = "\\par\n".join([rf"\textbf{{{section.heading}}}{marks}", *section.paragraphs])
    boxes = (box for block in section.exhibits for box in _boxes(block))
    beside = "".join(rf"\quad\raisebox{{-\height}}{{{box}}}" for box in boxes)
    question = f"\\question{{{words}}}{{{section.room * LINE_HEIGHT_MM}mm}}{{{beside}}}"
    if not section.solution:
        return question
    body = "".join(f"\n\n{b}\n\n" if isinstance(b, str) else _shown(b) for b in section.solution)
    solution = re.sub(r"\n{3,}", "\n\n", body).strip()
    return f"{question}\n\n\\nopagebreak\\textbf{{Solution.}} {solution}"


def _shown(block: Table | Plot) -> str:
    return "".join(f"\\exhibit{{{box}}}\\allowbreak\\hspace{{2em}}%\n" for box in _boxes(block))


def _boxes(block: Table | Plot) -> list[str]:
    if isinstance(block, Table):
        return list(map("\n".join, tabulars(block)))
    return [rf"$\vcenter{{\hbox{{{_plot(block)}}}}}$"]


def _plot(plot: Plot) -> str:
    side, edge = 2 * REACH, REACH + 1
    marks = [
        rf"\begin{{picture}}({2 * edge},{2 * edge})(-{edge},-{edge})\color[gray]{{0.75}}",
        rf"\multiput(-{REACH},-{REACH})(1,0){{{side + 1}}}{{\line(0,1){{{side}}}}}",
        rf"\multiput(-{REACH},-{REACH})(0,1){{{side + 1}}}{{\line(1,0){{{side}}}}}",
        rf"\color{{black}}\put(0,-{REACH}){{\line(0,1){{{side}}}}}",
        rf"\put(-{REACH},0){{\line(1,0){{{side}}}}}",
        rf"\put({REACH}.15,-0.15){{$x_1$}}\put(-0.3,{REACH}.3){{$x_2$}}",
        *(
            rf"\put({i},-0.45){{\makebox(0,0){{\tiny ${i}$}}}}"
            rf"\put(-0.15,{i}){{\makebox(0,0)[r]{{\tiny ${i}$}}}}"
            for i in range(-REACH, REACH + 1)
            if i and i % 2 == 0
        ),
        rf"\put(0,-{REACH}.6){{\makebox(0,0){{\scriptsize {plot.legend}}}}}",
        r"\thicklines",
    ]
    if ends := plot.line():
        # LaTeX's own \line has only a few slopes, but a curve can be straight.
        (x1, y1), (x2, y2) = ends
        through = (ends[0], ((x1 + x2) / 2, (y1 + y2) / 2), ends[1])
        marks.append(r"\qbezier" + "".join(f"({x:.3f},{y:.3f})" for x, y in through))
    marks += [
        rf"\put({float(a):.3f},{float(b):.3f}){{\circle{'*' * label}{{0.45}}}}"
        for (a, b), label in plot.points
    ]
    return "%\n".join([*marks, r"\end{picture}"])
