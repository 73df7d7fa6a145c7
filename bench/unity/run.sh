#!/usr/bin/env bash
# Prints what listing steps and asking a bot cost a C# caller, under Mono and .NET 8.
source "$(dirname "$0")/../../.ci/lib.sh"
source .ci/unity/dotnet.sh
out=$ROOT/target/unity
python3 engines/unity/Tools~/package.py assemble "$out/release"
dotnet_build engines/unity/Tests~/Nard.Tests.csproj "$out/tests"
for runtime in mono dotnet; do
  LD_LIBRARY_PATH=$out/release/Plugins/Linux/x86_64 "$runtime" "$out/tests/Nard.Tests.dll" measure
done
