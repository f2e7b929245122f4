#include "genome/variations/shared/picture_decoder.h"
#include "tests/fuzz/fuzzer.h"

void flambeau::fuzz::try_input(std::string_view input) {
    const variations::DecodedPicture picture =
        variations::decode_picture(with_right_checksums(std::string(input)));
    if (picture.width < 1 || std::ssize(picture.pixels) != 1L * picture.width * picture.height) std::abort();
}
