/* A libnard of a later ABI version. Only the call that never changes is left, so any other would be seen. */
#include <stdio.h>

#include "nard.h"

nard_status nard_abi_check(uint32_t version, nard_error *error) {
    error->status = NARD_UNSUPPORTED;
    error->reason = NARD_REASON_UNSUPPORTED;
    snprintf(error->message, sizeof error->message, "the program needs ABI version %u, but this libnard has 99",
             (unsigned)version);
    return error->status;
}
