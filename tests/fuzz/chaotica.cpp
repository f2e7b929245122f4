#include "tests/fuzz/fuzzer.h"

void flambeau::fuzz::try_input(std::string_view input) {
    const FlameFile file(std::string(input), "input");
    for (std::size_t i = 0; i < std::min<std::size_t>(file.size(), 3); ++i)
        allow_refusal([&] { check_saving(file.read(i).genome); });
}
