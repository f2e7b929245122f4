#include "genome/palettes/palette_file.h"
#include "tests/fuzz/fuzzer.h"

void flambeau::fuzz::try_input(std::string_view input) {
    for (const char* const name : {"input.ugr", "input.map", "input.xml"}) {
        std::vector<NamedPalette> palettes;
        allow_refusal([&] { palettes = read_palette_file(as_file(input, name)); });
        if (palettes.empty()) continue;
        Genome genome;
        genome.xforms.emplace_back().weight = 1;
        genome.palette = palettes.back().colors;
        check_saving(genome);
    }
}
