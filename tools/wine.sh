#!/usr/bin/env bash
# Build the Windows executable on Linux, play it, and run the tests under the same Windows Python.
# Needs wine, Xvfb, xdotool, ImageMagick, micromamba and pip. Everything it makes is in build/wine and dist.
set -euo pipefail
cd "$(dirname "$0")/.."
work=$PWD/build/wine
windows_python=$work/python

if [ ! -d "$windows_python/Lib/site-packages/PyInstaller" ]; then
  rm -rf "$windows_python"
  # Python 3.12 does not start under wine 8.
  micromamba create -y -q -p "$windows_python" --platform win-64 -c conda-forge python=3.11
  rm -rf "${windows_python:?}/lib"
  mapfile -t needs < <(python3 -c 'import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))["project"]
extras = project["optional-dependencies"]
print(*(need.partition(";")[0] for need in project["dependencies"]), *extras["test"], *extras["build"], sep="\n")')
  # pip judges Windows-only requirements by the system that it runs on, so they are named here.
  python3 -m pip install -q --target "$windows_python/Lib/site-packages" --platform win_amd64 --python-version 3.11 \
    --only-binary :all: "${needs[@]}" pefile pywin32-ctypes colorama
fi

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml="
export WINEPATH="Z:$windows_python/Library/bin" SDL_AUDIODRIVER=dummy PYTHONUTF8=0
exec 3< <(exec Xvfb -displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset 2>/dev/null)
display_server=$!
trap 'wineserver -k || true; kill $display_server' EXIT
read -r number <&3
export DISPLAY=:$number

# Windows Python needs pipes, not files or a closed input, for its standard streams.
run() { wine "$@" </dev/null 2>&1 | cat; }

run wineboot -i
run winecfg -v win10
run "$windows_python/python.exe" -m tools.package
run "$windows_python/python.exe" -m tools.smoke

rm -rf "${work:?}/home"
mkdir "$work/home"
echo '{"format": 1, "lessons_offered": {"stockholm": true}}' >"$work/home/settings.json"
(cd "$work" && WINEPATH='' KNEEL_BEFORE_TOD_HOME="Z:$work/home" run ../../dist/kneel-before-tod.exe) &
window=$(timeout 90 xdotool search --sync --onlyvisible --name 'Kneel Before Tod' | tail -1)
sleep 4
# Wine has no voice, so the narrator must say so on the screen, and the game must go on.
xdotool windowfocus --sync "$window" key F4
sleep 2
import -window root "$work/menu.png"
xdotool mousemove --window "$window" 400 645 click 1
sleep 8
import -window root "$work/table.png"
grep -q stockholm "$work"/home/saves/*.json
xdotool key alt+F4
wait $!
echo "The click dealt a game and Alt-F4 closed it. Screenshots: build/wine/menu.png and build/wine/table.png"

# At 200% the first window must still fit the screen.
scale() {
  run reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f
  wineserver -k || true
  wineserver -w
}
scale 192
(cd "$work" && KNEEL_BEFORE_TOD_HOME="Z:$work/home" run ../../dist/kneel-before-tod.exe) &
window=$(timeout 90 xdotool search --sync --onlyvisible --name 'Kneel Before Tod' | tail -1)
height=$(xdotool getwindowgeometry --shell "$window" | sed -n 's/^HEIGHT=//p')
scale 96
echo "At 200% the first window is $height pixels high, on a screen of 1000."
[ "$height" -lt 1000 ]

# Wine 8's XInput leaves a thread running when it is unloaded, and the tests start and stop the pads hundreds of times.
SDL_XINPUT_ENABLED=0 run "$windows_python/python.exe" -m pytest -q -p no:cacheprovider
