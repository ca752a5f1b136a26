/* The portable functions against the C library's, which are good to within a unit of the last
 * place. */
#include "difficulty/portable_math.h"
#include "game/random.h"
#include "testing.h"

enum { TRIALS = 200000 };

static double between(Random *random, double least, double most)
{
    return least + (most - least) * (double)(random_bits(random) >> 11) * 0x1p-53;
}

TEST(exp_and_log_are_within_two_units_of_the_last_place)
{
    Random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        const double x = between(&random, -1, 1) * (i % 2 == 0 ? 700 : 2);
        const double y = exp(x);
        assert_near(portable_exp(x), y, 2 * DBL_EPSILON * y);
        assert_near(portable_log(y), log(y), 2 * DBL_EPSILON * fabs(log(y)));
    }
}

TEST(the_neutral_level_is_exact_and_the_ends_are_as_in_c)
{
    assert_true(portable_exp(0) == 1 && portable_log(1) == 0 && portable_pow(1, 0.8) == 1);
    assert_true(portable_exp(-1e300) == 0 && portable_exp(-HUGE_VAL) == 0);
    assert_true(portable_exp(1e300) == HUGE_VAL && isnan(portable_exp((double)NAN)));
    assert_true(portable_log(0) == -HUGE_VAL && portable_log(HUGE_VAL) == HUGE_VAL);
    assert_true(isnan(portable_log(-1)) && isnan(portable_log((double)NAN)));
    assert_true(portable_sin(0) == 0 && portable_cos(0) == 1 && portable_angle(0, 3) == 0);
}

TEST(angles_are_as_precise_as_a_float_and_erfc_as_its_formula)
{
    Random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        const float x = (float)between(&random, -1, 1) * (i % 2 == 0 ? 1e5F : 7.0F);
        const float ahead = (float)between(&random, 0.001, 50);
        assert_near((double)portable_sin(x), sin((double)x), (double)FLT_EPSILON);
        assert_near((double)portable_cos(x), cos((double)x), (double)FLT_EPSILON);
        assert_near((double)portable_angle(x, ahead), atan2((double)x, (double)ahead),
                    (double)FLT_EPSILON);
        assert_near(portable_erfc((double)x), erfc((double)x), 1.5e-7);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exp_and_log_are_within_two_units_of_the_last_place),
        cmocka_unit_test(the_neutral_level_is_exact_and_the_ends_are_as_in_c),
        cmocka_unit_test(angles_are_as_precise_as_a_float_and_erfc_as_its_formula),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
