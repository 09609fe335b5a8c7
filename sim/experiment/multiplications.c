#include "experiment/multiplications.h"

#include "data/shape.h"
#include "experiment/draw.h"

enum {
    IN_A_STAGE = 4,   // the square, the cube, and their two constants
    IN_A_SUBSTEP = 3, // the gain, the noise table's slope, and the kick
    IN_A_SIGMOID = 5, // the gain, the table's bend and slope, keep and blend
};

long paper_multiplications(const settings *all) {
    return (long)all->neurons * (all->neurons + 3 + (all->node != NODE_SIGMOID));
}

long datapath_multiplications(const settings *all) {
    const int stages = all->method == SRN_HEUN ? 2 : 1;
    const long in_a_node = all->node == NODE_SR
                               ? all->tuned.substeps * (stages * IN_A_STAGE + IN_A_SUBSTEP)
                               : IN_A_SIGMOID;
    return network_entries(all) + (in_a_node + shape_of(all).outputs) * all->neurons;
}
