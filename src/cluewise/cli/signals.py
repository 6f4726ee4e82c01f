"""SIGTERM and SIGHUP become Ctrl-C, so that all which keeps its work on one does so on each."""

import math
import signal
import time

# Wrappers such as timeout pass a signal on again, which would cut the clean-up short.
_SECONDS_OF_AN_ECHO = 0.1
# A closing terminal and its shell each send a hang-up, and systemd sends both signals.
_SECONDS_TO_END = 5

_interrupted_at = _told_to_end_at = -math.inf


def install() -> None:
    """A signal that is ignored stays so: SIGHUP under nohup, or Ctrl-C in a background job."""
    heeds_ctrl_c = signal.getsignal(signal.SIGINT) is not signal.SIG_IGN

    def interrupt(*_: object) -> None:
        global _interrupted_at
        if heeds_ctrl_c or is_ending():
            before, _interrupted_at = _interrupted_at, time.monotonic()
            if _interrupted_at - before > _SECONDS_OF_AN_ECHO:
                raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)  # Windows has Ctrl-Break in place of a hang-up.
        if number and signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, _end)


def is_ending() -> bool:
    """Whether the process was told to end. After a mere Ctrl-C, a prompt may go on."""
    return _told_to_end_at > -math.inf


def _end(*_: object) -> None:
    global _told_to_end_at
    if time.monotonic() - _told_to_end_at > _SECONDS_TO_END:
        _told_to_end_at = time.monotonic()
        # A search, the prompt and the server each handle Ctrl-C in their own way while they run.
        signal.raise_signal(signal.SIGINT)
