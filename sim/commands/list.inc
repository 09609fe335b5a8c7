// Every command: COMMAND(name, its bit of command_set, operands, summary). command_NAME carries it out.
COMMAND(compare, FOR_COMPARE, "",
        "Compare the SR, sigmoid and leaky nodes under analogue noise, and check the RTL.")
COMMAND(run, FOR_RUN, "", "Run trials of one configuration.")
COMMAND(cosim, FOR_COSIM, "", "Run the RTL in lockstep with the C model.")
COMMAND(regress, FOR_REGRESS, "", "Run the test plan on the RTL: the shipped core, your own, or one block.")
COMMAND(export, FOR_EXPORT, " [NETWORK.json]", "Write a trained network as memory images, C, vectors and a testbench.")
COMMAND(budget, FOR_BUDGET, "", "Find how much of each analogue impairment a node tolerates.")
COMMAND(noise, FOR_NOISE, "", "Test the statistics of the noise generator, in the model or the RTL.")
COMMAND(spectrum, FOR_SPECTRUM, "", "Measure the spectrum, SNR and distortion of a tap or of a file.")
COMMAND(resonance, FOR_RESONANCE, "", "Sweep the noise on one node with a weak tone, beside theory.")
COMMAND(characterise, FOR_CHARACTERISE, "", "Turn a SPICE subcircuit into a fast table, with its noise.")
COMMAND(tune, FOR_TUNE, "", "Search for a node's hyperparameters.")
