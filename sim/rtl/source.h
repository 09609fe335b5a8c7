// The RTL that a harness is built from: the shipped core, or a user's folder, file list or file.
#ifndef SRN_SIM_RTL_SOURCE_H
#define SRN_SIM_RTL_SOURCE_H

#include <glib.h>

#include "protocol.h"
#include "settings/sections/rtl.h"

typedef struct {
    char *folder;       // that Verilator runs in
    GPtrArray *options; // that name the sources, the top, the macros and the user's parameters
    char *survey;       // what testbench/survey.sh printed: a hash of each file that is read
    char *toolchain, *cache;
    design_kind kind;
    bool is_shipped;
} rtl_source;

// A compile error is SRN_BAD_INPUT, with Verilator's message.
rtl_source *rtl_source_open(const rtl_settings *rtl, design_kind kind, srn_error *error);
void rtl_source_close(rtl_source *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(rtl_source, rtl_source_close)

// Whether srn chooses this parameter of a core: the top has it, and the user has not set it.
bool rtl_source_takes(const rtl_source *self, const char *parameter);

// The path of a file that lies beside the sources, or NULL if there is none. Free it with g_free.
char *rtl_source_companion(const rtl_source *self, const char *name);

#endif
