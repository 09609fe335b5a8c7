// The settings of srn export. settings.inc describes each.
#ifndef SRN_SIM_EXPORT_SETTINGS_H
#define SRN_SIM_EXPORT_SETTINGS_H

typedef struct {
} export_settings;

#endif
