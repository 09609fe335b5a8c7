// A trained network as a JSON file. docs/formats.md gives its keys.
#ifndef SRN_SIM_NETWORK_NETWORK_FILE_H
#define SRN_SIM_NETWORK_NETWORK_FILE_H

#include "experiment/trained.h"

// The steps of its test that a file keeps.
enum { MOST_KEPT_STEPS = 2000 };

// The file that a command's one operand names: itself, or network.json in a folder. With no operand
// that folder is `folder`, or if that is NULL srn-results. Free the path with g_free.
char *network_file_named(const settings *all, const char *folder, srn_error *error);

// Refuses a path where a network would replace some other file.
bool network_file_check_path(const char *path, srn_error *error);
bool network_file_write(const char *path, const trained_network *trained, srn_error *error);

// Runs the file's test on the model, and refuses a file that does not give its own digest.
// `trained` starts as zeros, and is to be cleared also after a failure.
bool network_file_read(const char *path, trained_network *trained, uint8_t *digest,
                       srn_error *error);

// Moves the network to the engine that `asked` names, with its RTL settings.
bool network_choose_engine(trained_network *trained, const settings *asked, srn_error *error);

#endif
