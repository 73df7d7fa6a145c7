#!/usr/bin/env bash
# Saves pictures of the demo in a folder: all of them, or those that match a pattern such as 'portrait-*-ru-*'.
source "$(dirname "$0")/lib.sh"
folder=$(realpath -m "${1:?usage: screenshots.sh FOLDER [PATTERN...]}")
mkdir -p "$folder"
import_project "$TESTS/.."
run_on_screen "$TESTS/.." tests/screenshots.gd -- "$folder" "${@:2}"
