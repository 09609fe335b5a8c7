#ifndef SRN_SIM_IO_PARAGRAPH_H
#define SRN_SIM_IO_PARAGRAPH_H

// Prints a paragraph and a newline. The first line is taken to start in column `indent`.
void print_wrapped(const char *text, int indent);

#endif
