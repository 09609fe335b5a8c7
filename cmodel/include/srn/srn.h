// libsrn: the one header that a program includes, from C or C++. The library does no I/O and has no
// global state, so separate objects may be used from separate threads.
#ifndef SRN_H
#define SRN_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#include "srn/analogue.h"
#include "srn/continuous.h"
#include "srn/core.h"
#include "srn/driver.h"
#include "srn/elementary.h"
#include "srn/lstm_analogue.h"
#include "srn/lstm_core.h"
#include "srn/noise.h"
#include "srn/quantise.h"
#include "srn/reservoir.h"
#include "srn/twin.h"

#ifdef __cplusplus
}
#endif

#endif
