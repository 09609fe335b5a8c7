// Many processors gather a vector more slowly than they load its elements one by one.
#ifndef SRN_KERNEL_LOOKUP_H
#define SRN_KERNEL_LOOKUP_H

// An index that the compiler cannot turn into a gather.
static inline long one_by_one(long index) {
    __asm__("" : "+r"(index));
    return index;
}

#endif
