#!/usr/bin/env bash
# The Godot addon in an empty project, its help in the editor, and the demo drawn on a screen.
source "$(dirname "$0")/../lib.sh"
source .ci/godot-lib.sh
need_apt xvfb xauth libgl1-mesa-dri fonts-noto-core
need_godot
engines/godot/build.sh --debug
engines/godot/tests/unpacked.sh engines/godot/addons/nard
engines/godot/tests/editor.sh
engines/godot/tests/screenshots.sh build/godot-screenshots 'portrait-*-ru-walnut' 'landscape-*-fa-midnight'
