# Sourced after lib.sh: installs .NET 8 and Mono, and offers a build that needs no network and leaves no server.
need_conda dotnet dotnet-sdk=8
need_apt mono-runtime mono-devel libnunit-framework2.6.3-cil

export DOTNET_ROOT=$TOOLS/dotnet/lib/dotnet DOTNET_CLI_HOME=$TOOLS/dotnet-home
export PATH=$DOTNET_ROOT:$PATH
export DOTNET_NOLOGO=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_EnableDiagnostics=0

# Builds the project named first into the folder named second, with any more options.
dotnet_build() {
  dotnet build "$1" --configuration Release --artifacts-path "$2/artifacts" --output "$2" --verbosity quiet \
    --disable-build-servers -maxCpuCount:1 -consoleLoggerParameters:NoSummary -warnAsError \
    -p:RestoreConfigFile="$ROOT/.ci/unity/nuget.config" "${@:3}"
}
