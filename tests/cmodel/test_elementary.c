#include <float.h>

#include "assertions.h"
#include "srn/srn.h"

Test(elementary, each_agrees_with_the_long_double_of_libm) {
    for (int n = -20000; n <= 20000; n++) {
        const double value = n * 0.0173, positive = exp(value);
        assert_near((double)(srn_exp(value) / expl(value)), 1, 3 * DBL_EPSILON);
        assert_near(srn_log(positive), (double)logl(positive),
                    3 * DBL_EPSILON * fmax(fabs(value), 1e-3));
        assert_near(srn_cos_turns(value), (double)cosl(2 * acosl(-1) * remainderl(value, 1)),
                    3 * DBL_EPSILON);
    }
    cr_assert_eq(srn_exp(0), 1);
    cr_assert_eq(srn_exp(-1e9), 0);
    cr_assert_eq(srn_log(1), 0);
}
