import bz2
import gzip
import random
import re
import shutil
import subprocess
import zipfile

import pytest

from researcher.sources import streams
from tests.sources.documents import PNG, docx, epub, paragraph, pdf, xlsx, zipped


def text_of(source):
    return source.text.read_bytes().decode()


def labels(source):
    return [section.label for section in source.outline().sections]


@pytest.mark.parametrize(
    ("content", "text", "lines"),
    [
        (b"", "", 0),
        (b"\xef\xbb\xbf", "", 0),
        (b"a\n\f\nb\n", "a\n\f\nb\n", 3),
        (b"a\r\nb", "a\nb", 2),
        (b"k,v\rx,1\r", "k,v\nx,1\n", 2),
        (b"a\rb\nc\n", "a\rb\nc\n", 2),
        ("a\x85b\u2028c\n".encode(), "a\x85b\u2028c\n", 1),
    ],
)
def test_line_ends(saved, content, text, lines):
    [source] = saved(content)
    assert (text_of(source), source.lines, source.problem) == (text, lines, None)
    assert source.size == len(text.encode())


def test_chunk_borders_change_nothing(saved, monkeypatch):
    monkeypatch.setattr(streams, "CHUNK", 7)
    chance = random.Random(1)
    for _ in range(60):
        text = "".join(chance.choices(["a", "é", "悟", "😀", "\r", "\n", "\r\n"], k=40))
        [source] = saved(text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32"])))
        assert text_of(source) == text.replace("\r\n", "\n")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("café\n", "latin-1"),
        ("naïve café résumé\n", "latin-1"),
        ("price £5\n", "latin-1"),
        ("It’s “fine” — €5\n", "cp1252"),
        ("\x1b[31mcafé\x1b[0m\n", "latin-1"),
        ("café au lait\n", "utf-16-le"),
        ("孫悟空", "utf-16"),
        ("Привет, мир. Это тест.\n", "cp1251"),
        ("Příliš žluťoučký kůň úpěl ďábelské ódy\n", "cp1250"),
        ("こんにちは世界、これはテストです。\n", "shift_jis"),
        ("こんにちは世界\n", "iso2022_jp"),
        ("孙悟空大闹天宫，玉帝大怒。\n", "gbk"),
    ],
)
def test_encodings(saved, text, encoding):
    [source] = saved(text.encode(encoding))
    assert (text_of(source), source.gaps) == (text, ())


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_an_accent_after_megabytes_of_ascii(saved, encoding):
    [source] = saved(("plain text line\n" * 450_000 + "café\n").encode(encoding))
    assert text_of(source).endswith("\ncafé\n")


def test_a_stray_byte_is_named_and_spoils_nothing_else(saved):
    [source] = saved("don’t café\n".encode() * 3 + b"x\xff\n")
    assert text_of(source).count("don’t café") == 3
    assert "1 character is not valid UTF-8" in source.gaps[0]


@pytest.mark.parametrize(
    ("text", "pages"),
    [("a\n", ()), ("a\n\f\nb\n\f\n", (1, 3)), ("a\n\fb\n\f", (1, 2)), ("a\n\f\fb", (1, 2, 2))],
)
def test_form_feeds_make_pages(saved, text, pages):
    assert saved(text)[0].pages == pages


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("<!-- saved -->\n<!DOCTYPE html><p>a", "html"),
        ("<p>a</p>\n<p>b</p>\n", "html"),
        ("<html><body>a</body></html>".encode("utf-16"), "html"),
        ("# Title\n\nText.\n\n## Part\nMore.\n", "markdown"),
        ('<p align="center">logo</p>\n\n## Use\n\nText.\n\n<br>\n', "markdown"),
        ('id,page\n1,"<html><body>a</body></html>"\n', "text"),
        ("<html>a</html>,1\n<html>b</html>,2\n", "text"),
        ("<p>a</p>,<p>b</p>\n<p>c</p>,<p>d</p>\n", "text"),
        ("# exported today\nname,age\nann,3\nbob,4\n", "text"),
        ('id,note\n1,"a\n\n## Title\n\nb"\n2,"c"\n', "text"),
        ('{"page": "<html># Title"}\n', "text"),
        ("2024-01-01 10:00:00 got\n## banner\n2024-01-01 10:00:01 <html>\n", "text"),
        ("# a comment\nimport os\nx = 1\n", "text"),
        ("PK is a name\n%PDF-1.4 is a header\n", "text"),
    ],
)
def test_the_content_decides_the_kind(saved, content, kind):
    assert saved(content, "misleading.pdf")[0].kind == kind


def test_html_keeps_all_readable_text(saved):
    [source] = saved(
        "<html><title>T</title><style>p{}</style><script>if(a<b)'</p>'</script><!-- no -->"
        "<h1>Big<br>top</h1><div hidden><p>Gats<b>by</b> &amp;\n  Dai&shy;sy&nbsp;too</div>"
        "<ul><li>one<li>two</ul><table><tr><td><p>a</p><td><td>c<tr><td>d<td>e</table>"
        "<pre>x  y\n z</pre></html>after"
    )
    assert text_of(source) == (
        "T\n\nBig top\n\nGatsby & Daisy too\n\none\ntwo\n\na\t\tc\nd\te\n\nx  y\n z\n\nafter\n"
    )
    assert [(s.title, s.start) for s in source.outline().sections] == [("Big top", 3)]


def test_html_in_its_declared_encoding_and_at_any_depth(saved):
    page = '<html>\n<meta charset="koi8-r">\n' + "<div>" * 20_000 + "мир"
    assert text_of(saved(page.encode("koi8-r"))[0]) == "мир\n"


def test_markdown_headings_skip_code(saved):
    text = "---\ntitle: x\n---\n# One\n\n```\n# not\n```\n\nTwo\n---\n\n### [Three](a) ##\n"
    sections = saved(text)[0].outline().sections
    assert [(s.label, s.level, s.start) for s in sections] == [
        ("One", 1, 4),
        ("Two", 2, 10),
        ("Three", 3, 13),
    ]


@pytest.mark.parametrize("opening", ["title: x", "page-title: x", "# a remark\ntitle: x"])
@pytest.mark.parametrize("closing", ["---", "...", "--- "])
def test_front_matter_and_long_fences_hide_only_themselves(saved, opening, closing):
    example = "`````` example\n---\n```\n# not\n# nor\n# this\n# one\n```\n``````\n"
    text = f"---\n{opening}\n{closing}\n\n# One\n\n## Two\n\n{example}\n# Three\n"
    sections = saved(text)[0].outline().sections
    assert [(s.label, s.level) for s in sections] == [("One", 1), ("Two", 2), ("Three", 1)]


def test_pdf_pages_gaps_and_bookmarks(saved):
    pages = (["Opening", "one"], None, None, [], ["more", "Closing", "two"])
    [source] = saved(pdf(*pages, bookmarks=[("Opening", 1), ("Closing", 5)]))
    assert text_of(source) == "Opening\none\n\n\n\nmore\nClosing\ntwo\n"
    assert (source.pages, source.gaps) == ((1, 3, 4, 5, 6), ("pages 2–3 have no text layer",))
    assert [(s.label, s.start) for s in source.outline().sections] == [
        ("Opening", 1),
        ("Closing", 7),
    ]


def test_pdf_words_broken_at_a_line_end(saved):
    [source] = saved(pdf(["a long-term plan, for exam-", "ple, is a long-", "term one"]))
    assert text_of(source) == "a long-term plan, for example, is a long-term one\n"


def test_epub_is_read_in_the_order_of_its_spine(saved):
    [source] = saved(epub({"c 2": "<h2>Chapter 1</h2>a", "c10": "<h2>Chapter 2</h2>b"}))
    assert text_of(source).split() == ["Chapter", "1", "a", "Chapter", "2", "b"]
    assert labels(source) == ["Chapter 1", "Chapter 2"]


def test_epub_without_headings_uses_its_contents(saved):
    nav = '<li><a href="a">Dawn</a></li><li><a href="a#x">Dusk</a></li>'
    [source] = saved(epub({"a": '<p>one</p><p id="x">two</p>'}, nav))
    assert [(s.label, s.start) for s in source.outline().sections] == [("Dawn", 1), ("Dusk", 3)]


def test_docx_with_tables_notes_and_text_boxes(saved):
    box = f"<w:txbxContent>{paragraph('boxed')}</w:txbxContent>"
    body = (
        paragraph("Start", "berschrift1")
        + "<w:p><w:r><w:t>Gats</w:t></w:r><w:del><w:r><w:delText>x</w:delText></w:r></w:del>"
        f"<w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:r>"
        "<w:r><w:instrText>PAGE</w:instrText><w:t>by</w:t></w:r></w:p>"
        f"<w:tbl><w:tr><w:tc>{paragraph('a')}</w:tc><w:tc>{paragraph('b')}</w:tc></w:tr></w:tbl>"
    )
    styles = '<w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>'
    [source] = saved(docx(body, footnotes=paragraph("noted"), styles=styles))
    assert text_of(source) == "Start\n\nboxed\n\nGatsby\n\na\tb\n\nnoted\n"
    assert [(s.label, s.level) for s in source.outline().sections] == [
        ("Start", 1),
        ("Footnotes", 1),
    ]


def test_docx_chapters_need_no_style(saved):
    body = "".join(map(paragraph, ["Chapter One", "It began.", "Chapter Two", "It ended."]))
    assert labels(saved(docx(body))[0]) == ["Chapter One", "Chapter Two"]


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_xlsx_has_a_section_for_each_sheet(saved, pack):
    book = xlsx({"Towns": {"A1": "a\nb", "B1": 2.0, "A2": 0.1 + 0.2}, "No": {}, "Z": {"A1": "z"}})
    [source] = saved(pack(book))
    assert (text_of(source), source.original.read_bytes()) == ("a b\t2\n0.3\nz\n", book)
    assert [(s.label, s.kind, s.start, s.end) for s in source.outline().sections] == [
        ("Towns", "sheet", 1, 2),
        ("Z", "sheet", 3, 3),
    ]


@pytest.mark.parametrize("pack", [gzip.compress, bz2.compress])
def test_compressed_text_keeps_its_original(saved, pack):
    packed = pack(b"a\r\nb\r\n")
    [source] = saved(packed)
    assert (text_of(source), source.original.read_bytes(), source.local) == ("a\nb\n", packed, None)


LOCK = f"/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >>"  # noqa: E501
DRM = {"META-INF/encryption.xml": '<e><CipherReference URI="b/a"/></e>'}
UNREADABLE = {
    "image": PNG,
    "binary": bytes(range(256)) * 4,
    "no text layer": pdf(None),
    "needs a password": pdf(["secret"], trailer=LOCK),
    "damaged PDF": b"%PDF-1.4\nnothing",
    "damaged gzip": gzip.compress(b"text " * 999)[:-12],
    "damaged zip": docx(paragraph("a"))[:-30],
    "damaged DOCX": docx("<w:p>"),
    "DRM": epub({"a": "text"}, extra=DRM),
    "Office": b"\xd0\xcf\x11\xe0" + bytes(600),
    "PowerPoint": zipped({"ppt/presentation.xml": "<p/>"}),
    "no files": zipped({}),
    "scripts": b"<html><title>App</title><div id=app></div><script src=a.js></script>",
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_what_cannot_be_read_is_named(saved, store, cause):
    [source] = saved(UNREADABLE[cause])
    assert cause in source.problem
    assert store.open(source.ref).problem == source.problem
    assert {path.name[:4] for path in source.folder.iterdir()} == {"orig", "text", "sour", "ref-"}


def test_real_documents(store, corpus):
    def add(name):
        return store.add(str(corpus / name))[0]

    assert (add("rfc2616.txt").lines, len(add("rfc2616.txt").pages)) == (9859, 176)
    assert text_of(add("verwandlung-latin1.txt")).count("Tür") == 84
    assert add("postgres-vacuum.log.gz").lines == 32405
    assert add("nebraska-1033.xlsx").lines == 1037
    assert len(add("techfar-handbook.pdf").pages) == 41
    columns = add("federal-register-columns.pdf")
    second = text_of(columns).split("\n")[columns.pages[1] - 1 : columns.pages[2] - 1]
    assert "angle at which the airplane wing meets the oncoming air" in " ".join(second)


def test_a_real_docx_loses_no_text(store, corpus):
    path = corpus / "techfar-handbook.docx"
    text = "".join(text_of(store.add(str(path))[0]).split())
    with zipfile.ZipFile(path) as package:
        xml = "".join(package.read(n).decode() for n in package.namelist() if n.endswith(".xml"))
    runs = re.findall(r"<[wa]:t(?: [^>]*)?>([^<&]+)<", xml)
    assert len(runs) > 1000
    assert [run for run in runs if "".join(run.split()) not in text] == []


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not installed")
def test_a_real_pdf_agrees_with_pdftotext(store, corpus):
    path = corpus / "techfar-handbook.pdf"
    expected = subprocess.check_output(["pdftotext", path, "-"], text=True)
    text = text_of(store.add(str(path))[0])
    for word in ("Agile", "contractor", "Government", "software"):
        assert text.count(word) == expected.count(word) > 0
