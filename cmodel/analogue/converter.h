// A converter's constants.
#ifndef SRN_ANALOGUE_CONVERTER_H
#define SRN_ANALOGUE_CONVERTER_H

// The displacements repeat after this many codes, as in a segmented converter.
enum { CONVERTER_PATTERN = 4096 };

typedef struct {
    double centre, lsb;
    double half_span, top; // in LSBs; codes run from -top to top - 1
    double even_bow, odd_bow;
    double *displacement;
} srn_converter;

// `place` runs from -1 to 1.
static inline double bow_at(const srn_converter *self, double place) {
    return (1 - place * place) * (self->even_bow + self->odd_bow * place);
}

#endif
