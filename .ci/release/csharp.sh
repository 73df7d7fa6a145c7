#!/usr/bin/env bash
# The release's C# runs on today's library, today's package keeps its names, and its sample compiles with that.
source "$(dirname "$0")/lib.sh"
source .ci/unity/dotnet.sh
need_libnard
tests=engines/unity/Tests~/Nard.Tests.csproj

cd "$old"
dotnet_build $tests "$work/old"
mono "$work/old/Nard.Tests.dll" CorpusTests

rm -r engines/unity/Runtime
cp -R "$ROOT/engines/unity/Runtime" engines/unity/
dotnet_build $tests "$work/new"
mono "$work/new/Nard.Tests.dll" CorpusTests

names() { mono-api-info "$work/$1/Nard.Runtime.dll" | python3 "$ROOT/.ci/release/csharp_names.py"; }
names old >"$work/old.tsv"
keeps_names "$work/old.tsv" <(names new)
