#include "genome/validate.h"
#include "tests/fuzz/fuzzer.h"

void flambeau::fuzz::try_input(std::string_view input) {
    const FlameFile file(std::string(input), "input");
    allow_refusal([&] {
        file.is_document();
        to_xml({}, file.extras());
    });
    // Mostly `automatic`, as in use.
    const auto dialect = static_cast<Dialect>(input.size() % 3 == 0 ? input.size() / 3 % 5 : 0);
    for (std::size_t i = 0; i < std::min<std::size_t>(file.size(), 3); ++i)
        allow_refusal([&] {
            Genome genome = file.read(i, dialect).genome;
            check_saving(genome);
            genome.name = "edited";
            genome.palette.assign(flam3_palette_size, {1, 2, 3});
            genome.insert_xform(0, genome.xforms.back());
            validate(genome);
            check_saving(FlameFile(to_xml(genome), "edited").read(0).genome);
        });
}
