#include "game/random.h"
#include "platform/utf8.h"
#include "testing.h"

#include <iconv.h>

TEST(text_is_valid_for_just_as_long_as_iconv_finds_it_so)
{
    static const unsigned char edges[] = {'a',  0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBF, 0xC1,
                                          0xC2, 0xDF, 0xE0, 0xED, 0xEF, 0xF0, 0xF4, 0xF5};
    iconv_t converter = iconv_open("UTF-32LE", "UTF-8");
    Random random = {1};
    for (int round = 0; round < 300000; round++) {
        char text[5];
        const size_t size = 1 + (size_t)round % sizeof text;
        for (size_t i = 0; i < size; i++) {
            text[i] = (char)edges[random_bits(&random) % sizeof edges];
        }
        char letters[4 * sizeof text];
        char *rest = text;
        size_t left = size;
        iconv(converter, &rest, &left, &(char *){letters}, &(size_t){sizeof letters});
        assert_int_equal(utf8_valid_length(text, size), size - left);
    }
    iconv_close(converter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_valid_for_just_as_long_as_iconv_finds_it_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
