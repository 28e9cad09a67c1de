"""Small documents of each format, built by hand."""

import io
import zipfile

WORD = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
PNG = b"\x89PNG\r\n\x1a\n" + bytes(40)


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def pdf(*pages, trailer="", bookmarks=()):
    """A page is a list of lines, or None for a drawing with no text."""
    first_mark = 5 + 2 * len(pages)
    kids = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R /Outlines 4 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
        f"<< /First {first_mark} 0 R >>" if bookmarks else "<< >>",
    ]
    for lines in pages:
        text = " ".join(f"({line}) Tj T*" for line in lines or ())
        drawn = "9 9 500 700 re f" if lines is None else f"BT /F 12 Tf 14 TL 72 720 Td {text} ET"
        objects.append(
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {len(objects) + 2} 0 R"
            " /Resources << /Font << /F 3 0 R >> >> >>"
        )
        objects.append(f"<< /Length {len(drawn)} >>\nstream\n{drawn}\nendstream")
    for index, (title, page) in enumerate(bookmarks, 1):
        following = f"/Next {first_mark + index} 0 R" if index < len(bookmarks) else ""
        objects.append(f"<< /Title ({title}) /Dest [{3 + 2 * page} 0 R /Fit] {following} >>")
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    end = f"trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{len(body)}\n%%EOF\n"
    return f"{body}xref\n0 {size}\n{table}{end}".encode()


def paragraph(text, style=""):
    styled = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{styled}<w:r><w:t>{text}</w:t></w:r></w:p>"


def docx(body, **parts):
    parts = {"document": f"<w:body>{body}</w:body>", **parts}
    return zipped(
        {f"word/{name}.xml": f"<w:{name} {WORD}>{xml}</w:{name}>" for name, xml in parts.items()}
    )


def epub(chapters, nav="", extra=None):
    """`chapters` maps a file's name to its body, in reading order."""
    items = "".join(f'<item id="{n}" href="{n.replace(" ", "%20")}"/>' for n in chapters)
    spine = "".join(f'<itemref idref="{name}"/>' for name in chapters)
    page = '<html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>{}</body></html>'
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="b/c.opf"/></container>',
            "b/c.opf": f'<package>{items}<item href="nav" properties="nav"/>{spine}</package>',
            "b/nav": page.format(f"<nav><ol>{nav}</ol></nav>"),
            **{f"b/{name}": page.format(chapters[name]) for name in sorted(chapters)},
            **(extra or {}),
        }
    )


def xlsx(sheets):
    """`sheets` maps a name to its cells, such as {"A1": "city", "A2": 3}."""
    space = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts, listed, links = {}, "", ""
    for number, (name, cells) in enumerate(sheets.items(), 1):
        xml = "".join(
            f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
            if isinstance(value, str)
            else f'<c r="{place}"><v>{value}</v></c>'
            for place, value in cells.items()
        )
        part = f"worksheets/sheet{number}.xml"
        parts[f"xl/{part}"] = f"<worksheet><sheetData><row>{xml}</row></sheetData></worksheet>"
        listed += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
        links += f'<Relationship Id="r{number}" Type="{space}/worksheet" Target="{part}"/>'
    book = f'<Relationship Id="r" Type="{space}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="{space}"><sheets>{listed}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(parts)
