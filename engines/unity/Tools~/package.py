#!/usr/bin/env python3
"""Assembles the Unity package with its native libraries, and keeps its .meta files."""

import argparse
import hashlib
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE.parents[1]
NAME = "org.nard.runtime"
CONTENTS = ["package.json", "README.md", "Runtime", "Samples~", "DotNet~"]
IMPORTERS = {
    ".cs": "MonoImporter",
    ".asmdef": "AssemblyDefinitionImporter",
    ".json": "PackageManifestImporter",
    ".md": "TextScriptImporter",
}


class Plugin(NamedTuple):
    """Where a native library goes, and Unity's names for what may load it."""

    path: str
    player: str
    cpu: str
    editor: str | None = None


# A universal player takes one library, which holds both processors.
MACOS = Plugin("macOS/libnard.dylib", "Standalone: OSXUniversal", "AnyCPU", "OSX")
PLUGINS = {
    r"x86_64-.*linux-gnu.*": Plugin("Linux/x86_64/libnard.so", "Standalone: Linux64", "x86_64", "Linux"),
    r"x86_64-pc-windows-.*": Plugin("Windows/x86_64/nard.dll", "Standalone: Win64", "x86_64", "Windows"),
    r"(aarch64|x86_64)-apple-darwin": MACOS,
    r"aarch64-linux-android": Plugin("Android/arm64-v8a/libnard.so", "Android: Android", "ARM64"),
    r"armv7-linux-androideabi": Plugin("Android/armeabi-v7a/libnard.so", "Android: Android", "ARMv7"),
    r"x86_64-linux-android": Plugin("Android/x86_64/libnard.so", "Android: Android", "X86_64"),
    r"aarch64-apple-ios": Plugin("iOS/libnard.a", "iPhone: iOS", "AnyCPU"),
}


def meta_of(asset: Path) -> Path:
    return asset.with_name(f"{asset.name}.meta")


def write_meta(package: Path, asset: Path, importer: list[str]) -> None:
    # Users' scenes refer to the GUID, so it must be the same in every release.
    guid = hashlib.sha256(f"{NAME}/{asset.relative_to(package).as_posix()}".encode()).hexdigest()[:32]
    lines = ["fileFormatVersion: 2", f"guid: {guid}", *importer]
    meta_of(asset).write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def plain_importer(asset: Path) -> list[str]:
    folder = ["folderAsset: yes"] if asset.is_dir() else []
    return [*folder, f"{IMPORTERS.get(asset.suffix, 'DefaultImporter')}:", "  externalObjects: {}"]


def plugin_importer(plugin: Plugin) -> list[str]:
    def platform(name: str, enabled: bool, **settings: str) -> list[str]:
        head = ["  - first:", f"      {name}", "    second:", f"      enabled: {int(enabled)}"]
        values = [f"        {key}: {value}" for key, value in settings.items()]
        return [*head, "      settings:" if values else "      settings: {}", *values]

    editor = {"CPU": plugin.cpu, "OS": plugin.editor} if plugin.editor else {}
    # Unity warns of an Android library that is not marked as suiting 16 KiB pages.
    pages = {"Is16KbAligned": "true"} if plugin.path.startswith("Android") else {}
    return [
        "PluginImporter:",
        "  externalObjects: {}",
        "  serializedVersion: 2",
        "  platformData:",
        *platform("Any:", False),
        *platform("Editor: Editor", bool(editor), DefaultValueInitialized="true", **editor),
        *platform(plugin.player, True, CPU=plugin.cpu, **pages),
    ]


def imported(package: Path) -> Iterator[Path]:
    """What Unity imports: all but hidden names and `~` folders, and a sample's files once it is copied."""
    for folder in [package, *package.glob("Samples~/*")]:
        for path in sorted(folder.rglob("*")):
            if not any(part.endswith("~") or part.startswith(".") for part in path.relative_to(folder).parts):
                yield path


def without_meta(package: Path) -> list[Path]:
    return [path for path in imported(package) if path.suffix != ".meta" and not meta_of(path).exists()]


def add_metas(package: Path) -> None:
    for asset in without_meta(package):
        write_meta(package, asset, plain_importer(asset))


def check_metas(package: Path) -> None:
    metas = [path for path in imported(package) if path.suffix == ".meta"]
    faults = [f"{path} has no .meta file" for path in without_meta(package)]
    faults += [f"{path} describes nothing" for path in metas if not path.with_suffix("").exists()]
    guids = {
        guid for path in metas for guid in re.findall(r"^guid: (\w{32})$", path.read_text("utf-8"), re.M)
    }
    if len(guids) != len(metas):
        faults.append("a .meta file has no GUID, or shares one with another")
    if faults:
        sys.exit("\n".join(faults))


def build_for_host() -> tuple[str, Path]:
    if not shutil.which("cargo"):
        sys.exit("cargo is not on the PATH: install Rust, or name a built library as TRIPLE=LIBRARY")
    build = ["cargo", "build", "--release", "-p", "nard-ffi", "--message-format=json-render-diagnostics"]
    messages = map(json.loads, subprocess.check_output(build, cwd=ROOT).splitlines())
    ours = [message for message in messages if message.get("target", {}).get("name") == "nard_ffi"]
    files = [Path(name) for message in ours for name in message.get("filenames", [])]
    triple = subprocess.check_output(["rustc", "--print", "host-tuple"], cwd=ROOT, text=True).strip()
    return triple, next(file for file in files if file.suffix in {".so", ".dll", ".dylib"})


def plugin_for(triple: str) -> Plugin | None:
    return next((plugin for pattern, plugin in PLUGINS.items() if re.fullmatch(pattern, triple)), None)


def place(libraries: list[tuple[str, Path]]) -> list[tuple[Plugin, Path]]:
    placed = []
    for triple, library in libraries:
        plugin = plugin_for(triple)
        if plugin is None:
            print(f"left out {triple}: it is not one of the package's platforms", file=sys.stderr)
        elif not library.is_file():
            sys.exit(f"the library for {triple} is missing: {library}")
        elif library.suffix != Path(plugin.path).suffix:
            sys.exit(f"Unity needs a {Path(plugin.path).suffix} file for {triple}, not {library}")
        else:
            placed.append((plugin, library))
    return placed or sys.exit("no library is for one of the package's platforms")


def add_to_universal(target: Path, library: Path) -> Plugin:
    """Adds a processor to the macOS library, and returns the import settings for what that now holds."""
    command = [sys.executable, str(ROOT / "scripts/universal.py"), str(target), str(library)]
    cpus = subprocess.check_output(command, text=True).split()
    # An updated package may still have a folder for each processor, whose libraries would clash.
    for folder in (target.with_name("arm64"), target.with_name("x86_64")):
        shutil.rmtree(folder, ignore_errors=True)
        meta_of(folder).unlink(missing_ok=True)
    return MACOS if len(cpus) > 1 else MACOS._replace(cpu=cpus[0].replace("arm", "ARM"))


def assemble(out: Path, libraries: list[tuple[str, Path]]) -> None:
    manifest = out / "package.json"
    is_ours = manifest.is_file() and f'"{NAME}"' in manifest.read_text("utf-8")
    if out.resolve().is_relative_to(PACKAGE):
        sys.exit(f"{out} is in the package's source: name a folder outside it")
    if out.exists() and not is_ours and (out.is_file() or any(out.iterdir())):
        sys.exit(f"{out} holds something else: name a new folder, such as {out / NAME}")
    placed = place(libraries or [build_for_host()])

    out.mkdir(parents=True, exist_ok=True)
    sources = [PACKAGE / name for name in CONTENTS]
    for source in [*sources, *filter(Path.exists, map(meta_of, sources)), *ROOT.glob("LICENSE-*")]:
        if source.is_dir():
            # A script left from an older release would be compiled with this one.
            shutil.rmtree(out / source.name, ignore_errors=True)
            shutil.copytree(source, out / source.name, ignore=shutil.ignore_patterns("bin", "obj"))
        else:
            shutil.copy(source, out)
    notices = [ROOT / "scripts/notices.py", ROOT / "ffi/Cargo.toml", out / "LICENSE-THIRD-PARTY"]
    subprocess.run([sys.executable, *notices], check=True)
    for plugin, library in placed:
        target = out / "Plugins" / plugin.path
        target.parent.mkdir(parents=True, exist_ok=True)
        if plugin == MACOS:
            plugin = add_to_universal(target, library)
        else:
            # A running editor has the old file mapped, and would crash if it were written over.
            target.unlink(missing_ok=True)
            shutil.copy(library, target)
        write_meta(out, target, plugin_importer(plugin))
    add_metas(out)
    print(f"assembled {out}, with {', '.join(sorted({plugin.path for plugin, _ in placed}))}")


def library_argument(text: str) -> tuple[str, Path]:
    triple, equals, path = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"expected TRIPLE=LIBRARY, not {text!r}")
    return triple, Path(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    assembling = commands.add_parser("assemble", help="write the package, or update it, in a folder")
    assembling.add_argument("out", type=Path, help=f"such as MyGame/Packages/{NAME}")
    assembling.add_argument(
        "libraries",
        nargs="*",
        type=library_argument,
        metavar="TRIPLE=LIBRARY",
        help="a Rust target and its built library; with none, cargo builds one for this machine",
    )
    asking = commands.add_parser("takes", help="fail unless the package has a place for this Rust target")
    asking.add_argument("triple")
    commands.add_parser("add-metas", help="give each new source file its .meta file")
    checking = commands.add_parser("check-metas", help="fail if a .meta file is missing, stale or repeated")
    checking.add_argument("package", type=Path, nargs="?", default=PACKAGE)
    arguments = parser.parse_args()
    if arguments.command == "assemble":
        try:
            assemble(arguments.out, arguments.libraries)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"cannot assemble the package: {error}")
    elif arguments.command == "takes":
        sys.exit(plugin_for(arguments.triple) is None)
    elif arguments.command == "add-metas":
        add_metas(PACKAGE)
    else:
        check_metas(arguments.package)


if __name__ == "__main__":
    main()
