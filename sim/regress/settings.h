// The settings of srn regress. settings.inc describes each.
#ifndef SRN_SIM_REGRESS_SETTINGS_H
#define SRN_SIM_REGRESS_SETTINGS_H

typedef struct {
} regress_settings;

#endif
