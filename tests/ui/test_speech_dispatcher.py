"""The narrator's real path on Linux, through a private speech-dispatcher that writes what it is told to a file."""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

from game.ui.audio import linux_speech
from game.ui.audio.narrator import Narrator

pytestmark = pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="it needs speech-dispatcher")

MODULE = """
GenericExecuteSynth "echo $LANGUAGE \\'$DATA\\' >> {folder}/said; sleep 0.5"
GenericCmdDependency "echo"
GenericLanguage "en" "en" "utf-8"
GenericLanguage "ru" "ru" "utf-8"
AddVoice "en" "MALE1" "en"
AddVoice "ru" "MALE1" "ru"
"""


def until(done):
    deadline = time.monotonic() + 20
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def said(monkeypatch):
    with tempfile.TemporaryDirectory() as name:  # a socket's path must be short
        folder = Path(name)
        (folder / "file.conf").write_text(MODULE.format(folder=folder))
        (folder / "speechd.conf").write_text(
            f'AudioOutputMethod "libao"\nAddModule "file" "sd_generic" "{folder}/file.conf"\n'
        )
        (folder / ".libao").write_text("default_driver=null\n")
        (folder / "said").touch()
        command = ["speech-dispatcher", "-s", "-t", "30", "-C", name, "-L", name, "-S", f"{name}/socket"]
        environment = {"HOME": name, "XDG_RUNTIME_DIR": name, "PATH": "/usr/bin:/bin"}
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                until((folder / "socket").exists)
                monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{name}/socket")
                yield lambda: (folder / "said").read_text(encoding="utf-8").splitlines()
            finally:
                server.terminate()


def test_texts_queue_until_they_are_interrupted(said):
    narrator = Narrator(linux_speech.open_service())
    narrator.switch(True)
    narrator.tell("one five")
    narrator.tell("two sixes")
    until(lambda: narrator.wait() or not narrator.busy)
    assert said() == ["en one five", "en two sixes"]
    narrator.language = "ru"
    for text in ("две дамы", "три дамы", "четыре дамы", "шесть дам"):
        narrator.tell(text)
    until(lambda: "ru две дамы" in said())
    narrator.interrupt()
    narrator.tell("пять дам")
    until(lambda: narrator.wait() or not narrator.busy)
    narrator.close()
    assert said()[-1] == "ru пять дам" and "ru шесть дам" not in said()
