# PyInstaller's recipe for Windows, macOS and Linux. `python -m tools.package` runs it and makes the archive.
# It takes every file in assets/ and every module that is imported, so adding either needs no change here.
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))

from game import __version__
from game.language import po_files
from game.ui.art.fonts import Font

NAME, TITLE = "kneel-before-tod", "Kneel Before Tod"
COPYRIGHT = "Copyright (c) 2026 The Kneel Before Tod developers. MIT licence."
PACKAGING = ROOT / "packaging"
ICON = str(PACKAGING / f"{NAME}.png")  # Pillow turns it into .ico and .icns

# Python or pygame would pull these in, though the game never runs them. (Not email: importlib.metadata needs it.)
UNUSED = """
    numpy torch PIL setuptools pkg_resources tkinter IPython matplotlib pandas unittest pydoc doctest pdb asyncio
    ssl _ssl sqlite3 bz2 _bz2 lzma _lzma readline curses xml xmlrpc ftplib
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_tw _codecs_kr _codecs_jp
    pygame.midi pygame.pypm pygame.camera pygame.ftfont pygame.examples pygame.tests
    pygame.surfarray pygame.sndarray pygame.gfxdraw _uuid
""".split()
# OpenSSL is large, but some distributions build Python without hashes of its own, and then even `random` needs it.
if (find_spec("_sha512") or find_spec("_sha2")) and find_spec("_blake2"):
    UNUSED.append("_hashlib")
if sys.platform == "win32":
    UNUSED = [module for module in UNUSED if not module.startswith("_codecs")]  # the system's own code page may be one

# Prism, which speaks on Windows and macOS, finds its library and its extension in a folder, at run time.
speech_library, speech_modules = [], []
if sys.platform != "linux":
    UNUSED.remove("asyncio")
    native = Path(find_spec("prism").origin).parent / "_native"
    speech_library = [(str(file), "prism/_native") for file in native.iterdir() if file.suffix != ".lib"]
    speech_modules = ["_cffi_backend"]

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "game/assets"),
        (str(ROOT / "LICENSE"), "licences"),
        (str(PACKAGING / "licences"), "licences"),
        *((str(font.value), "/".join(font.value.parts[-3:-1])) for font in Font if ROOT / "assets" not in font.value.parents),
    ],
    binaries=speech_library,
    hiddenimports=speech_modules,
    excludes=UNUSED,
)
analysis.datas = [entry for entry in analysis.datas if not entry[0].endswith("freesansbold.ttf")]
for index, (name, path, kind) in enumerate(analysis.datas):
    if name.endswith(".po"):
        name = str(Path(name).with_suffix(po_files.COMPILED))
        compiled = Path(workpath, name)
        compiled.parent.mkdir(parents=True, exist_ok=True)
        compiled.write_bytes(po_files.compiled(Path(path).read_bytes()))
        analysis.datas[index] = (name, str(compiled), kind)
if sys.platform == "linux":
    # Every desktop has these, and an older copy of ours would keep its graphics and sound drivers from loading.
    system = ("libstdc++", "libgcc_s")
    analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith(system)]
    # These must be the player's own, to match their sound configuration, speech service and X server.
    if bundled := [entry[0] for entry in analysis.binaries if entry[0].startswith(("libasound.so", "libspeechd", "libX"))]:
        sys.exit(f"System libraries were bundled: {bundled}")
program = [PYZ(analysis.pure), analysis.scripts]
windowed = {"console": False, "upx": False}


def version_information():
    from PyInstaller.utils.win32 import versioninfo as win

    numbers = (*map(int, __version__.split(".")), 0)
    strings = {
        "FileDescription": TITLE,
        "ProductName": TITLE,
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": f"{NAME}.exe",
        "LegalCopyright": COPYRIGHT,
    }
    table = win.StringTable("040904B0", [win.StringStruct(*item) for item in strings.items()])
    language = win.VarFileInfo([win.VarStruct("Translation", [0x0409, 1200])])
    return win.VSVersionInfo(win.FixedFileInfo(numbers, numbers), [win.StringFileInfo([table]), language])


if sys.platform == "darwin":
    executable = EXE(*program, exclude_binaries=True, name=NAME, **windowed)
    BUNDLE(
        COLLECT(executable, analysis.binaries, analysis.datas, name=NAME, upx=False),
        name=f"{TITLE}.app",
        icon=ICON,
        bundle_identifier="game.kneel-before-tod",
        version=__version__,
        info_plist={
            "NSPrincipalClass": "NSApplication",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "At a game night, your friends' phones connect to this computer.",
            "NSHumanReadableCopyright": COPYRIGHT,
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            # Offered under Open With, and for a drop on the Dock's icon. SDL passes the file on as a dropped one.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Game record",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.json"],
                }
            ],
        },
    )
elif sys.platform == "win32":
    manifest = str(PACKAGING / "windows.manifest")
    details = {"icon": ICON, "version": version_information(), "manifest": manifest}
    EXE(*program, analysis.binaries, analysis.datas, name=NAME, **details, **windowed)
else:
    # Stripping the libraries that wheels carry can corrupt them, so only Python's own are stripped.
    from PyInstaller.building.utils import process_collected_binary

    binaries = [
        (name, path if kind == "SYMLINK" or "site-packages" in path else process_collected_binary(path, name, True), kind)
        for name, path, kind in analysis.binaries
    ]
    # The archive is compressed as a whole. Compressed parts would have to be inflated at every start.
    stored = dict.fromkeys(("EXTENSION", "DATA", "BINARY", "EXECUTABLE", "PYSOURCE", "PYMODULE"), False)
    EXE(*program, binaries, analysis.datas, name=NAME, cdict=stored, **windowed)
