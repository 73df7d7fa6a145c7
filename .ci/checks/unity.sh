#!/usr/bin/env bash
# The C# binding: its tests under Mono and .NET 8, and the manual's examples.
source "$(dirname "$0")/../lib.sh"
source .ci/unity/dotnet.sh
out=$ROOT/target/unity
package=engines/unity
mkdir -p "$out"/{no-library,other-abi}

python3 $package/Tools~/package.py check-metas

cargo build -q -p nard-ffi
python3 $package/Tools~/package.py assemble "$out/package" x86_64-unknown-linux-gnu=target/debug/libnard_ffi.so
cc -std=c99 -Wall -Wextra -Werror -shared -fPIC -Iinclude $package/Tests~/other_abi.c -o "$out/other-abi/libnard.so"
dotnet_build $package/Tests~/Nard.Tests.csproj "$out/tests"
scripts/install-python.sh test
need_pip mypy
mypy --strict $package/Tools~/package.py

for runtime in mono dotnet; do
  tests=(timeout 120 "$runtime" "$out/tests/Nard.Tests.dll")
  LD_LIBRARY_PATH=$out/package/Plugins/Linux/x86_64 "${tests[@]}"
  LD_LIBRARY_PATH=$out/package/Plugins/Linux/x86_64 python $package/Tests~/host.py "${tests[@]}" client
  LD_LIBRARY_PATH=$out/package/Plugins/Linux/x86_64 python $package/Tests~/online.py "${tests[@]}" online
  LD_LIBRARY_PATH=$out/other-abi "${tests[@]}" refused 'but this libnard has 99'
  LD_LIBRARY_PATH=$out/no-library "${tests[@]}" refused 'is missing'
done
for input in ENABLE_INPUT_SYSTEM ENABLE_LEGACY_INPUT_MANAGER; do
  dotnet_build $package/Tests~/Nard.Tests.csproj "$out/$input" -p:UnityInput=$input
  LD_LIBRARY_PATH=$out/package/Plugins/Linux/x86_64 mono "$out/$input/Nard.Tests.dll" TheBehaviour
done
.ci/unity/test-package.sh "$out/package"
