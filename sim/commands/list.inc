// Every command: COMMAND(name, its bit of command_set, summary). command_NAME carries it out.
COMMAND(compare, FOR_COMPARE,
        "Compare the SR, sigmoid and leaky nodes under analogue noise, and check the RTL.")
COMMAND(run, FOR_RUN, "Run trials of one configuration.")
COMMAND(cosim, FOR_COSIM, "Run the RTL in lockstep with the C model.")
COMMAND(regress, FOR_REGRESS, "Run the test plan on the RTL: the shipped core, your own, or one block.")
COMMAND(export, FOR_EXPORT, "Write a trained network as memory images, C, vectors and a testbench.")
COMMAND(tune, FOR_TUNE, "Search for a node's hyperparameters.")
