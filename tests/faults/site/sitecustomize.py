"""Loaded by every Python process of a daemon under test.

A switch file named for an error, such as ENOSPC, holds part of a path: writes there fail with that error.
The switch `unreadable` does the same for reads, and `clock` holds seconds to add to the time.
A worker that is given a file with KILLS-ITS-WORKER or HANGS-ITS-WORKER in it dies or hangs.
"""

import errno
import os
import signal
import sys
import threading
import time

SWITCHES = os.environ["FAULT_SWITCHES"]
WRITING = os.O_WRONLY | os.O_RDWR
inside, real_time = threading.local(), time.time


def switch(name):
    try:
        with open(f"{SWITCHES}/{name}") as file:
            return file.read()
    except FileNotFoundError:
        return ""


def interfere(event, paths, writes):
    for name in ("ENOSPC", "EROFS", "EACCES") if writes else ("unreadable",):
        for path in paths if (part := switch(name)) else ():
            if part in path and not (name == "ENOSPC" and (event == "os.remove" or path.endswith(".lock"))):
                code = getattr(errno, name, errno.EACCES)
                raise OSError(code, os.strerror(code), path)
    if not writes and paths[0].endswith(".claimed") and "multiprocessing" in " ".join(sys.orig_argv):
        with open(paths[0], "rb") as file:
            data = file.read()
        if b"KILLS-ITS-WORKER" in data:
            os.kill(os.getpid(), signal.SIGKILL)
        while b"HANGS-ITS-WORKER" in data and not switch("mended"):
            time.sleep(3600)


def hook(event, args):
    if event not in ("open", "os.rename", "os.remove") or getattr(inside, "hook", False):
        return
    paths = [os.fsdecode(arg) for arg in args[: 2 if event == "os.rename" else 1] if not isinstance(arg, int)]
    if paths and not paths[0].endswith((".py", ".pyc")):
        inside.hook = True
        try:
            interfere(event, paths, event != "open" or args[2] & WRITING)
        finally:
            inside.hook = False


sys.addaudithook(hook)
time.time = lambda: real_time() + float(switch("clock") or 0)
