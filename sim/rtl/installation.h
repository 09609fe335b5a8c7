// The files that are shipped beside the program.
#ifndef SRN_SIM_INSTALLATION_H
#define SRN_SIM_INSTALLATION_H

// The absolute path of a file of the installation or build tree. Free it with g_free.
char *installed_path(const char *name);

#endif
