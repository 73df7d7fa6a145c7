"""What pack.sh and CMake decide on machines that we do not have. bin/ has stand-ins; lipo is LLVM's."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
LINUX, WINDOWS = "x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc"
MAC, INTEL_MAC, IOS = "aarch64-apple-darwin", "x86_64-apple-darwin", "aarch64-apple-ios"
ANDROID, ARM_LINUX = "aarch64-linux-android", "aarch64-unknown-linux-gnu"
LLVM = Path("/usr/lib/llvm-14/bin")


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{HERE / 'bin'}:{LLVM}:/usr/bin:/bin")
    monkeypatch.setenv("CARGO_TARGET_DIR", str(tmp_path / "target"))
    # CMake looks here for Cargo before it looks on the PATH.
    monkeypatch.setenv("CARGO_HOME", str(HERE))
    monkeypatch.setenv("LIPO", "llvm-lipo")
    monkeypatch.delenv("ANDROID_NDK_HOME", raising=False)


def run(*command, host=LINUX, targets=(MAC, INTEL_MAC, IOS, ANDROID, ARM_LINUX), **fakes):
    fakes |= {"host": host, "targets": " ".join(targets)}
    environment = os.environ | {f"FAKE_{name.upper()}": value for name, value in fakes.items()}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    return done.returncode, " ".join((done.stdout + done.stderr).split())


def succeeds(result):
    assert result[0] == 0, result[1]


def fails(result, cause):
    assert result[0] != 0 and cause in result[1], result[1]


def pack(*arguments, **fakes):
    result = run(ROOT / "scripts/pack.sh", "--out", "dist", *arguments, **fakes)
    for archive in Path("dist").glob("*"):
        shutil.unpack_archive(archive)
    return result


def cpus(pattern):
    (library,) = Path().glob(pattern)
    return sorted(run("llvm-lipo", "-archs", library)[1].split())


@pytest.mark.parametrize("named", [[], [MAC, INTEL_MAC, IOS]])
def test_a_mac_packs_universal_libraries_and_ios(named):
    succeeds(pack(*named, host=MAC, targets=[INTEL_MAC, IOS]))
    assert cpus(f"nard-*-{INTEL_MAC}/lib/libnard.dylib") == ["x86_64"]

    assert cpus("package/Plugins/macOS/**/*.dylib") == ["arm64", "x86_64"]
    assert cpus("package/Plugins/iOS/libnard.a") == ["arm64"]
    meta = Path("package/Plugins/macOS/libnard.dylib.meta").read_text()
    assert re.findall(r"CPU: (\w+)", meta) == ["AnyCPU", "AnyCPU"]

    listed = dict(re.findall(r'^(\S+) = "(.*)"', Path("addons/nard/nard.gdextension").read_text(), re.M))
    assert [platform for platform in listed if "macos" in platform] == ["macos"]
    assert cpus(f"addons/nard/{listed['macos']}") == ["arm64", "x86_64"]
    assert cpus(f"addons/nard/{listed['ios.arm64']}") == ["arm64"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([ANDROID], "ANDROID_NDK_HOME"),
        (["--only", "c", MAC], "cargo-zigbuild"),
        ([f"{LINUX}.2.17"], "cargo-zigbuild"),
        ([IOS], "Xcode"),
        (["i686-linux-android"], "not installed"),
        (["--only", "unity", ARM_LINUX], "no place"),
        (["--static"], "usage"),
    ],
)
def test_a_named_target_that_cannot_be_built_fails_before_anything_is_packed(arguments, cause):
    fails(pack(LINUX, *arguments), cause)
    assert not Path("dist").exists()


@pytest.mark.parametrize("part", ["c", "unity", "godot"])
def test_a_build_that_fails_fails_the_script(part):
    assert pack("--only", part, MAC, INTEL_MAC, host=MAC, broken=INTEL_MAC)[0] != 0


@pytest.mark.parametrize("part", ["c", "godot"])
def test_a_named_glibc_wins_over_a_linker_in_the_environment(part, tmp_path, monkeypatch):
    variable = "CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER"
    zigbuild = tmp_path / "cargo-zigbuild"
    zigbuild.write_text(f'#!/bin/sh\necho "${{{variable}-zig}}" >{tmp_path}/linker\nexec cargo "$@"\n')
    zigbuild.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setenv(variable, "cc")
    succeeds(pack("--only", part, f"{LINUX}.2.17"))
    assert Path("linker").read_text() == "zig\n"


@pytest.mark.parametrize("arguments", [["--static", ANDROID], []])
def test_the_static_library_needs_no_linker(arguments):
    succeeds(pack("--only", "c", *arguments, targets=[ANDROID]))
    assert [file.name for file in Path().glob(f"nard-*-{ANDROID}/lib/libnard*")] == ["libnard.a"]


@pytest.mark.parametrize("part", ["c", "godot"])
def test_a_dll_that_needs_the_visual_cpp_runtime_is_refused(part):
    fails(pack("--only", part, WINDOWS, host=WINDOWS, text="VCRUNTIME140.dll"), "crt-static")
    succeeds(pack("--only", part, WINDOWS, host=WINDOWS))


def test_unity_gets_one_processor_at_a_time_and_loses_the_folders_of_an_older_release():
    def assemble(triple, text):
        succeeds(run("cargo", "build", "--target", triple, text=text))
        library = f"{triple}=target/{triple}/release/libnard_ffi.dylib"
        succeeds(run(ROOT / "engines/unity/Tools~/package.py", "assemble", "package", library))

    folder = Path("package/Plugins/macOS")
    assemble(MAC, "first")
    assert "CPU: ARM64" in (folder / "libnard.dylib.meta").read_text()
    (folder / "arm64").mkdir()
    (folder / "arm64.meta").touch()
    assemble(INTEL_MAC, "second")
    assemble(MAC, "third")
    assert sorted(os.listdir(folder)) == ["libnard.dylib", "libnard.dylib.meta"]
    assert re.findall(b"first|second|third", (folder / "libnard.dylib").read_bytes()) == [b"second", b"third"]


def install(*options, **fakes):
    return run(ROOT / "scripts/install.sh", "prefix", *options, **fakes)


def find_package(*options):
    Path("CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.16)\nproject(game C)\nfind_package(nard 0.1 REQUIRED)\n"
    )
    shutil.rmtree("build", ignore_errors=True)
    return run("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={Path('prefix').absolute()}", *options)


@pytest.mark.parametrize("asked", ["x86_64", "arm64", "arm64;x86_64"])
def test_cmake_builds_for_the_macs_asked_for(asked):
    succeeds(install(f"-DCMAKE_OSX_ARCHITECTURES={asked}", host=MAC))
    assert cpus("prefix/lib/libnard.a") == cpus("prefix/lib/libnard.dylib") == asked.split(";")
    succeeds(find_package(f"-DCMAKE_OSX_ARCHITECTURES={asked}"))
    assert (find_package("-DCMAKE_OSX_ARCHITECTURES=x86_64;arm64")[0] == 0) == (";" in asked)


def test_cmake_builds_for_the_windows_compilers_processor():
    succeeds(install("-DCMAKE_C_COMPILER_ARCHITECTURE_ID=ARM64", host=WINDOWS))
    assert "COFF-ARM64" in run("llvm-readobj", "prefix/bin/nard.dll")[1]
    assert "/machine:ARM64" in Path("prefix/lib/nard.lib").read_text()


def test_cmake_refuses_a_target_that_the_project_cannot_link():
    fails(install("-DCMAKE_OSX_ARCHITECTURES=x86_64", f"-DNARD_RUST_TARGET={MAC}"), "built for x86_64")
    fails(install("-DCMAKE_SIZEOF_VOID_P=4"), "pointers of 4 bytes")


@pytest.mark.parametrize(
    ("target", "cause"), [(ARM_LINUX, "not x86_64"), ("i686-unknown-linux-gnu", "32bit")]
)
def test_find_package_passes_over_another_processors_package(target, cause):
    succeeds(install(f"-DNARD_RUST_TARGET={target}"))
    fails(find_package(), cause)


def test_cmake_names_a_missing_tool():
    nothing_found = ["-DCMAKE_FIND_ROOT_PATH=/nowhere", "-DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY"]
    fails(install("-DCMAKE_MAKE_PROGRAM=make", *nothing_found, host=WINDOWS), "lib or llvm-lib")
