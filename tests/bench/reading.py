"""Reading: cost beside the bare libraries, and growth from the usual size to ten times that."""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pypdfium2 as pdfium

from tests.readers import samples
from tests.readers.samples import LEASE, SETTINGS, mail, multipart, part

PAGE = [f"{first} {second}" for first, second in zip(LEASE * 12, LEASE[::-1] * 12, strict=True)]
# A process of its own for each file, because a peak of memory never falls. The sample loads the libraries.
ONE_READING = """
import json, sys, threading, time, psutil
from pathlib import Path
from mailroom import readers
from mailroom.config.settings import load_settings
settings, sample, path = load_settings(), Path(sys.argv[1]), Path(sys.argv[2])
readers.read(sample.read_bytes(), sample.name, settings)
me, done = psutil.Process(), threading.Event()
seen = [me.memory_info().rss]
def watch():
    while not done.wait(0.002):
        seen.append(me.memory_info().rss)
threading.Thread(target=watch, daemon=True).start()
start = time.thread_time()
document = readers.read(data := path.read_bytes(), path.name, settings)
seconds = time.thread_time() - start
print(json.dumps([seconds, max(*seen, me.memory_info().rss) - seen[0]]))
"""


def rows(count):
    return [["Box", "Units", "Gross", "Tare", "Net"], *([n, 9000 + n % 97, 3368.9, 249.9, 3119] for n in range(count))]


def with_attachments(count):
    return mail(multipart("mixed", part("text/plain", LEASE[0]), *[part("application/pdf", bytes(500_000))] * count))


FORMATS = [
    ("PDF", "pages", 100, lambda count: samples.pdf(*[PAGE] * count)),
    ("EML", "attachments of 0.5 MB", 10, with_attachments),
    ("TXT", "lines", 10_000, lambda count: "\n".join(LEASE * (count // 4)).encode()),
    ("CSV", "rows", 10_000, lambda count: "\n".join(",".join(map(str, row)) for row in rows(count)).encode()),
    ("XLSX", "rows", 10_000, lambda count: samples.xlsx(Counts=rows(count))),
    ("DOCX", "paragraphs", 2_000, lambda count: samples.docx(samples.paragraph(PAGE[0]) * count)),
]


def measure() -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        return [text_pdf(), scanned_page(Path(folder)), *(growth(Path(folder), *one) for one in FORMATS)]


def cpu():
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def least_cpu(rounds, *jobs):
    """The jobs take turns, so that a busy spell on the machine weighs on each alike."""

    def cost(job):
        start = cpu()
        job()
        return cpu() - start

    return [min(costs) for costs in zip(*([cost(job) for job in jobs] for _ in range(rounds)), strict=True)]


def text_pdf():
    data = samples.pdf(*[PAGE] * 100)
    ours, bare = least_cpu(
        7,
        lambda: samples.readers.read(data, "x.pdf", SETTINGS),
        lambda: [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(data)],
    )
    return "Read a text PDF, CPU a page", f"{ours * 10:.2f} ms", f"{ours / bare:.2f}x bare PDFium"


def scanned_page(folder):
    page = samples.picture(PAGE[:40], (1700, 2200))
    page.save(folder / "page.png")
    data, alone = samples.scan(page), os.environ | {"OMP_THREAD_LIMIT": "1"}
    ours, bare = least_cpu(
        3,
        lambda: samples.readers.read(data, "x.pdf", SETTINGS),
        lambda: subprocess.run(["tesseract", folder / "page.png", "-"], env=alone, capture_output=True, check=True),
    )
    return "Read a scanned page at 200 dpi, CPU", f"{ours:.2f} s", f"{ours / bare:.2f}x bare Tesseract"


def growth(folder, kind, unit, usual, make):
    paths = [folder / f"{count}.{kind.lower()}" for count in (4, usual, 10 * usual)]
    for path in paths:
        path.write_bytes(make(int(path.stem)))
    runs = (subprocess.check_output([sys.executable, "-c", ONE_READING, paths[0], path]) for path in paths[1:])
    small, large = (f"{seconds * 1000:.0f} ms, {memory / 2**20:.0f} MB" for seconds, memory in map(json.loads, runs))
    return f"Read {kind}, {10 * usual:,} {unit}: CPU, added memory", large, f"{small} at a tenth of the size"
