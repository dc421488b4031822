#!/usr/bin/env bash
# Build the Linux release, check which glibc it needs, and play it. The archive is left in dist.
# An executable needs whatever glibc its Python was built against, and conda-forge's is built against an old one.
# Needs micromamba or conda, binutils, and for the real window Xvfb and xdotool.
set -euo pipefail
cd "$(dirname "$0")/.."
environment=$PWD/build/release-python

conda=$(command -v micromamba || command -v conda) || {
  echo "This needs micromamba or conda." >&2
  exit 1
}
rm -rf "$environment"
"$conda" create --yes --quiet --prefix "$environment" --override-channels --channel conda-forge python=3.11 pip

export PYTHONNOUSERSITE=1
python=$environment/bin/python
"$python" -m pip install --quiet --editable '.[build]'
"$python" -m tools.package
"$python" -m tools.glibc
"$python" -m tools.smoke
