// Every impairment:
//   IMPAIRMENT(identifier, key in [analogue], member of srn_analogue_settings, dimension,
//              largest bare number, what it belongs to, budget, help)
// `budget` has the mildest and the harshest level that srn budget tries, in the model's units, and
// whether it does so unasked.
// clang-format off
#define SPAN(mild, harsh, is_usual) {mild, harsh, is_usual}
#define AT_TAP(TAP, name, on_drive, on_output) \
    IMPAIRMENT(TAP##_ADDITIVE, name "_additive", tap[SRN_TAP_##TAP].additive, AS_NOISE, 1, \
               OF_THE_RUN, SPAN(1e-8, 1, true), \
               "additive noise on each " name ", as a fraction of full scale") \
    IMPAIRMENT(TAP##_ADDITIVE_CORRELATED, name "_additive_correlated", \
               tap[SRN_TAP_##TAP].additive_correlated, AS_NOISE, 1, OF_THE_RUN, \
               SPAN(1e-8, 1, on_output), "the same, shared by all neurons") \
    IMPAIRMENT(TAP##_MULTIPLICATIVE, name "_multiplicative", tap[SRN_TAP_##TAP].multiplicative, \
               AS_RATIO, 1, OF_THE_RUN, SPAN(1e-8, 1, on_output), \
               "gain noise on each " name ", as a fraction of its value") \
    IMPAIRMENT(TAP##_MULTIPLICATIVE_CORRELATED, name "_multiplicative_correlated", \
               tap[SRN_TAP_##TAP].multiplicative_correlated, AS_RATIO, 1, OF_THE_RUN, \
               SPAN(1e-8, 1, on_output), "the same, shared by all neurons") \
    IMPAIRMENT(TAP##_FLICKER, name "_flicker", tap[SRN_TAP_##TAP].flicker, AS_FLICKER, 1, \
               OF_THE_RUN, SPAN(1e-8, 1, on_output), \
               "1/f noise: its RMS in each decade, or where it equals " name "_additive") \
    IMPAIRMENT(TAP##_RIPPLE, name "_ripple", tap[SRN_TAP_##TAP].ripple, AS_LEVEL, 1, OF_THE_RUN, \
               SPAN(1e-8, 1, on_output), "amplitude of the supply ripple that reaches each " name) \
    IMPAIRMENT(TAP##_GAIN, name "_gain", tap[SRN_TAP_##TAP].gain, AS_RATIO, 1, OF_THE_CHIP, \
               SPAN(1e-8, 0.3, (on_drive) || (on_output)), \
               "gain mismatch: its standard deviation over the neurons") \
    IMPAIRMENT(TAP##_OFFSET, name "_offset", tap[SRN_TAP_##TAP].offset, AS_LEVEL, 1, OF_THE_CHIP, \
               SPAN(1e-8, 1, (on_drive) || (on_output)), "offset mismatch, likewise") \
    IMPAIRMENT(TAP##_CROSSTALK, name "_crosstalk", tap[SRN_TAP_##TAP].crosstalk, AS_RATIO, 1, \
               OF_THE_CHIP, SPAN(1e-8, 0.3, on_output), \
               "share of each neighbour's " name " that is added") \
    IMPAIRMENT(TAP##_BANDWIDTH, name "_bandwidth", tap[SRN_TAP_##TAP].bandwidth, AS_HERTZ, 1e15, \
               OF_THE_CHIP, SPAN(4, 1e-3, on_output), "frequency of a single pole; 0 is none") \
    IMPAIRMENT(TAP##_SLEW, name "_slew", tap[SRN_TAP_##TAP].slew, AS_SLEW, 1e15, OF_THE_CHIP, \
               SPAN(4, 1e-3, on_output), "slew limit; 0 is none") \
    IMPAIRMENT(TAP##_CLIP, name "_clip", tap[SRN_TAP_##TAP].clip, AS_LEVEL, 1000, OF_THE_CHIP, \
               SPAN(1.25, 0.01, on_output), \
               "distance from the centre at which each " name " clips; 0 is none")
#define CONVERTER(CONVERTER, name, TAP) \
    IMPAIRMENT(CONVERTER##_BITS, name "_bits", tap[SRN_TAP_##TAP].bits, AS_BITS, 48, OF_THE_CHIP, \
               SPAN(28, 1, true), "bits of the " #CONVERTER ", which need not be whole; 0 is none") \
    IMPAIRMENT(CONVERTER##_INL, name "_inl", tap[SRN_TAP_##TAP].inl, AS_LSB, 1e12, OF_THE_CHIP, \
               SPAN(1e-2, 1e8, true), "its peak integral nonlinearity") \
    IMPAIRMENT(CONVERTER##_DNL, name "_dnl", tap[SRN_TAP_##TAP].dnl, AS_LSB, 1, OF_THE_CHIP, \
               SPAN(1e-2, 1, true), "its peak differential nonlinearity")

AT_TAP(DRIVE, "drive", true, false)
AT_TAP(STATE, "state", false, false)
AT_TAP(OUTPUT, "output", false, true)
CONVERTER(DAC, "dac", DRIVE)
CONVERTER(ADC, "adc", OUTPUT)
IMPAIRMENT(JITTER, "jitter", tap[SRN_TAP_OUTPUT].jitter, AS_SECONDS, 1e3, OF_THE_RUN,
           SPAN(1e-7, 1, true), "RMS jitter of the clock that samples the outputs")
IMPAIRMENT(STUCK, "stuck", tap[SRN_TAP_OUTPUT].stuck, AS_RATIO, 1, OF_THE_CHIP,
           SPAN(1e-5, 0.9, true), "chance that a neuron's output is stuck at a rail")
IMPAIRMENT(WEIGHT_ERROR, "weight_error", weight_error, AS_RATIO, 1, OF_THE_CHIP,
           SPAN(1e-8, 0.3, true), "standard deviation of each drive weight, over its value")
IMPAIRMENT(WEIGHT_DRIFT, "weight_drift", weight_drift, AS_DRIFT, 1e12, OF_THE_CHIP,
           SPAN(1e-18, 1e-3, true), "the same for the rate at which it drifts; see analogue.age")
IMPAIRMENT(SPREAD, "spread", spread, AS_RATIO, 1, OF_THE_CHIP,
           SPAN(1e-8, 0.3, true), "standard deviation of each constant of an external node")

#undef SPAN
#undef AT_TAP
#undef CONVERTER
#undef IMPAIRMENT
// clang-format on
