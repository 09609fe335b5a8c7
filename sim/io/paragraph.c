#include "io/paragraph.h"

#include <stdio.h>
#include <string.h>

void print_wrapped(const char *text, int indent) {
    enum { LINE = 100 };
    for (int column = indent; *text; text += strspn(text, " ")) {
        const int length = (int)strcspn(text, " ");
        if (column > indent && column + 1 + length > LINE)
            column = printf("\n%*s", indent, "") - 1;
        column += printf("%s%.*s", column > indent ? " " : "", length, text);
        text += length;
    }
    putchar('\n');
}
