#include "genome/variations/shared/svg_renderer.h"
#include "tests/fuzz/fuzzer.h"

void flambeau::fuzz::try_input(std::string_view input) {
    const variations::DecodedPicture picture = variations::render_svg(input, 0.25);
    if (std::ssize(picture.pixels) != 1L * picture.width * picture.height) std::abort();
}
