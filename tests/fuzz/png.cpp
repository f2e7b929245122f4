#include "render/jobs/open.h"
#include "render/jobs/provenance.h"
#include "render/output/embedded_text.h"
#include "tests/fuzz/fuzzer.h"

void flambeau::fuzz::try_input(std::string_view input) {
    const std::filesystem::path path = as_file(with_right_checksums(std::string(input)), "input.png");
    allow_refusal(
        [&] { jobs::read_settings(read_provenance(path).value_or(Provenance{}).settings, "input"); });
    allow_refusal([&] { jobs::read_mark(path); });
    allow_refusal([&] { jobs::read_plan(path); });
    // Decoding takes the time that the picture's size asks for.
    if (input.size() > 24 && input.substr(16, 3) == input.substr(20, 3) &&
        input.substr(16, 3) == std::string(3, 0))
        allow_refusal([&] { read_image(path, {input.size() % 2 == 0 ? 8 : 16, input.size() % 4 < 2}); });
    is_own_png(path);
    jobs::open_flames(path).flames.read(0);
}
