"""A document as one HTML file that needs nothing else, and prints."""

import html
from collections.abc import Iterable

from id3core.home import beside
from id3core.present import fragments
from id3core.present.solution import document as d
from id3core.present.solution.svg import svg

STYLE = beside(__file__, "page.css")
PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
</head>
<body>
<nav><button onclick="print()">{button}</button></nav>
<main>
{body}
</main>
</body>
</html>
"""


def to_html(document: d.Document) -> str:
    return PAGE.format(
        language={"zh": "zh-CN"}.get(document.display.language, document.display.language),
        title=escape(document.title),
        style=fragments.STYLE + STYLE,
        button=document.display.html("solution.print"),
        body="\n".join(map(_block, document.blocks)),
    )


def escape(text: str) -> str:
    return html.escape(d.one_line(text))


def _prose(prose: d.Prose) -> str:
    return prose.written(escape, "<b>{}</b>")


def _tag(name: str, parts: Iterable[str], kind: str = "") -> str:
    opening = f'{name} class="{kind}"' if kind else name
    return f"<{opening}>{''.join(parts)}</{name}>"


def _block(block: d.Block) -> str:
    match block:
        case d.Heading(level, text):
            return _tag(f"h{level}", escape(text))
        case d.Paragraph(prose, is_note):
            return _tag("p", _prose(prose), "note" * is_note)
        case d.Items(items, is_numbered):
            return _tag("ol" if is_numbered else "ul", (_tag("li", _prose(item)) for item in items))
        case d.Equations(lines):
            rows = (
                _tag("div", [_tag("span", escape(caption), "note"), d.one_line(fragments.math(line.math))])
                for caption, line in lines
            )
            return _tag("div", rows, "equations" + " short" * (len(lines) <= d.SHORT))
        case d.Grid():
            return _grid(block)
        case d.Listing(lines):
            rows = (f'<div style="--depth:{depth}">{_prose(prose)}</div>' for depth, prose in lines)
            return _tag("div", rows, "listing")
        case d.Drawing(root):
            return _tag("figure", [svg(root)])
    return "<hr>"


def _grid(grid: d.Grid) -> str:
    kinds = ["figure" * field.is_figure for field in grid.fields]
    head = (
        _tag("th", [escape(field.name), f"<br>{fragments.math(field.symbol)}" if field.symbol else ""], kind)
        for field, kind in zip(grid.fields, kinds, strict=True)
    )
    body = (
        _tag("tr", map(_tag, ["td"] * len(row), map(escape, row), kinds), "best" * (number == grid.best))
        for number, row in enumerate(grid.rows)
    )
    table = _tag("table", [_tag("thead", [_tag("tr", head)]), _tag("tbody", body)], "grid")
    return _tag("div", [table], "scrolls" + " short" * (len(grid.rows) <= d.SHORT))
