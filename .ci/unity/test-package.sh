#!/usr/bin/env bash
# Runs the manual's examples on an assembled Unity package, from an empty project outside the checkout.
# Usage: test-package.sh PACKAGE_FOLDER [MANUAL_PAGE]
package=$(realpath "${1:?name the folder of the package}")
source "$(dirname "$0")/../lib.sh"
source .ci/unity/dotnet.sh
page=${2:-$ROOT/docs/unity.md}
python3 engines/unity/Tools~/package.py check-metas "$package"

need_work_folder
cp -r "$package" "$work/org.nard.runtime"
mkdir "$work/game"
cd "$work/game"
cat >Game.csproj <<'PROJECT'
<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>netstandard2.1</TargetFramework>
    <LangVersion>9.0</LangVersion>
  </PropertyGroup>
  <ItemGroup>
    <Compile Include="../org.nard.runtime/Samples~/Board/*.cs" />
  </ItemGroup>
</Project>
PROJECT
cp "$ROOT/engines/unity/Tests~/UnityStandIn.cs" .
eval "$(grep '^dotnet add reference' "$page")" >/dev/null
python3 "$ROOT/.ci/unity/examples.py" "$page"
dotnet_build Game.csproj ../out

unset LD_LIBRARY_PATH
mono ../out/Game.dll | diff expected.txt -
dotnet exec --runtimeconfig "$ROOT/engines/unity/Tests~/Nard.Tests.runtimeconfig.json" ../out/Game.dll | diff expected.txt -
echo "the manual's examples ran on $package"
