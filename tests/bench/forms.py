"""The time and memory that a form of 100,000 rows takes."""

import json
import os
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import COMMAND
from tests.reconcile.forms import as_csv, shipment

ROWS = 100_000


def measure():
    with TemporaryDirectory() as folder:
        form, output = Path(folder) / "form.csv", Path(folder) / "manifest.json"
        form.write_bytes(as_csv(shipment("total", size=ROWS).sheet))
        with output.open("wb") as manifest:
            start = time.monotonic()
            process = subprocess.Popen([*COMMAND, "inspect", form], cwd=folder, stdout=manifest)
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.monotonic() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        result = json.loads(output.read_bytes())
    assert result["extracted_data"]["row_count"] == ROWS
    assert [finding["check"] for finding in result["findings"]] == ["total_drift"]
    cpu = usage.ru_utime + usage.ru_stime
    return [
        (f"Form of {ROWS:,} rows, `inspect`, start-up included", f"{seconds:.1f} s ({cpu:.1f} s of CPU)", "under 5 s"),
        (f"Form of {ROWS:,} rows, peak memory", f"{usage.ru_maxrss / 1024:.0f} MB", "under 300 MB"),
    ]
