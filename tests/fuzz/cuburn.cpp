#include "tests/fuzz/fuzzer.h"

void flambeau::fuzz::try_input(std::string_view input) {
    // As a file, it can name itself as a base or a link, and be a profile.
    const std::filesystem::path path = as_file(input, "self.json");
    CuburnProfile profile;
    allow_refusal([&] { profile = CuburnProfile::open(path); });
    const FlameFile file = FlameFile::open(path, profile);
    for (std::size_t i = 0; i < std::min<std::size_t>(file.size(), 3); ++i) {
        allow_refusal([&] {
            file.read(i);
            const std::optional<Timeline> timeline = file.timeline(i);
            if (!timeline) return;
            for (const double share : {-0.01, 0.3, 1.01}) timeline->at(share * timeline->last_frame);
        });
    }
}
