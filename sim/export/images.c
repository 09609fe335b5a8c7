// Memory images for $readmemh: one hexadecimal word a line, in two's complement.
#include <inttypes.h>

#include "export/vectors.h"
#include "io/files.h"

enum { SETTINGS, MATRIX, STATE, READOUT, STIMULUS, EXPECTED, IMAGE_COUNT };

static const struct {
    const char *name, *count, *holds;
} IMAGES[IMAGE_COUNT] = {
    {"settings", "SETTINGS", "register writes: a 12-bit address, then 32 bits of data"},
    {"matrix", "ENTRIES", "entries: 1 bit that ends a row, a 16-bit column, then the weight"},
    {"state", "NEURONS", "the initial state of each neuron"},
    {"readout", "READOUT_WORDS", "for each output, its bias and then its weights"},
    {"stimulus", "STIMULUS_WORDS",
     "each step's inputs, and then its teacher's words if it is forced"},
    {"expected", "EXPECTED_WORDS", "each step's outputs"},
};

typedef struct {
    GString *text[IMAGE_COUNT];
    int count[IMAGE_COUNT], bits[IMAGE_COUNT];
    uint32_t held; // the first half of an entry or a state
} image_set;

static uint64_t low_bits(uint64_t word, int bits) {
    return word & ~(UINT64_MAX << bits);
}

static void add_word(image_set *self, int image, uint64_t word) {
    const int bits = self->bits[image];
    g_string_append_printf(self->text[image], "%0*" PRIx64 "\n", (bits + 3) / 4,
                           low_bits(word, bits));
    self->count[image]++;
}

// The driver's writes, sorted into the images.
static void take_write(void *context, uint32_t address, uint32_t data) {
    image_set *self = context;
    const int weight_bits = self->bits[MATRIX] - 17;
    const uint64_t place = (data & SRN_ENTRY_ENDS_ROW ? 1 << 16 : 0) | (data & 0xffff);
    if (address == SRN_REG_ENTRY_WEIGHT || address == SRN_REG_STATE_LOW)
        self->held = data;
    else if (address == SRN_REG_ENTRY_COLUMN)
        add_word(self, MATRIX, place << weight_bits | low_bits(self->held, weight_bits));
    else if (address == SRN_REG_STATE_HIGH)
        add_word(self, STATE, (uint64_t)data << 32 | self->held);
    else if (address == SRN_REG_READOUT_WEIGHT)
        add_word(self, READOUT, data);
    else if (address != SRN_REG_CLEAR)
        add_word(self, SETTINGS, (uint64_t)address << 32 | data);
}

static void add_words(image_set *self, int image, const GArray *words) {
    for (guint i = 0; i < words->len; i++)
        add_word(self, image, (uint64_t)g_array_index(words, srn_word, i));
}

static bool write_testbench(const char *folder, const image_set *images,
                            const srn_topology *topology, const test_vectors *vectors,
                            srn_error *error) {
    g_autoptr(GString) text = g_string_new("// Written by srn export.\npackage srn_export_pkg;\n");
#define ADD(name, value)                                                                           \
    g_string_append_printf(text, "  localparam int %s = %d;\n", name, (int)(value));
#define ADD_PARAMETER(name, address, member) ADD(#name, vectors->core.member)
#define ADD_REGISTER(name, address, access) ADD("REG_" #name, address)
    SRN_CORE_PARAMETERS(ADD_PARAMETER)
    SRN_REGISTERS(ADD_REGISTER)
    for (int image = 0; image < IMAGE_COUNT; image++)
        ADD(IMAGES[image].count, images->count[image])
    ADD("FRACTION_BITS", srn_fraction_bits(&vectors->core.format))
    ADD("USED_INPUTS", topology->inputs)
    ADD("USED_OUTPUTS", topology->outputs)
    ADD("FORCED_STEPS", vectors->forced_steps)
    ADD("FREE_STEPS", vectors->free_steps)
    g_string_append(text, "endpackage\n\n");
    return append_shipped(text, "share/srn/testbench/export/srn_tb.sv", error) &&
           file_write(folder, "srn_tb.sv", text->str, error);
}

bool export_images(const char *folder, const test_vectors *vectors, srn_error *error) {
    const srn_format *format = &vectors->network.format;
    image_set images = {.bits = {12 + 32, 17 + format->weight_bits, format->state_bits,
                                 format->readout_bits, format->sample_bits, format->sample_bits}};
    for (int image = 0; image < IMAGE_COUNT; image++) {
        images.text[image] = g_string_new(NULL);
        g_string_printf(images.text[image], "// %d-bit words; %s\n", images.bits[image],
                        IMAGES[image].holds);
    }
    const srn_bus bus = {take_write, &images};
    srn_write_network(bus, &vectors->network);
    srn_write_readout(bus, &vectors->network.topology, &vectors->readout);
    add_words(&images, STIMULUS, vectors->stimulus);
    add_words(&images, EXPECTED, vectors->expected);

    bool written = write_testbench(folder, &images, &vectors->network.topology, vectors, error);
    for (int image = 0; image < IMAGE_COUNT; image++) {
        g_autofree char *name = g_strconcat(IMAGES[image].name, ".mem", NULL);
        written = written && file_write(folder, name, images.text[image]->str, error);
        g_string_free(images.text[image], true);
    }
    return written;
}
