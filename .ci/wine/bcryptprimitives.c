/* Rust takes its random bytes from this library of Windows 10, which Debian's Wine lacks. */
#include <windows.h>
/* After windows.h, whose types it needs. */
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T length) {
    return RtlGenRandom(data, (ULONG)length);
}
