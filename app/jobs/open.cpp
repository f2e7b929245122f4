#include "app/jobs/open.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/join.h"
#include "base/parse.h"
#include "render/output/image_file.h"

namespace flambeau::jobs {

FlameFile open_flames(const std::filesystem::path& path, const CuburnProfile& profile) {
    std::optional<Provenance> provenance = read_provenance(path);
    if (!provenance) return FlameFile::open(path, profile);
    if (provenance->genome.empty())
        throw Error(path.string() + ":1: this is not a flame file: it is a PNG with no genome in it");
    return {std::move(provenance->genome), path.string()};
}

void check_flame_path(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (extension == ".flame" || extension == ".flam3" || extension == ".xml" || extension.empty()) return;
    throw Error(fmt::format("{}: flames are written as XML, not \"{}\": use .flame, .flam3 or .xml",
                            path.string(), extension));
}

std::string describe_unsupported(const Flame& flame) {
    std::vector<std::string> needs;
    needs.reserve(flame.unsupported.size());
    for (const Unsupported& need : flame.unsupported)
        needs.push_back(fmt::format(
            "{} \"{:.60}\"", need.is_variation ? "unknown variation" : "unsupported feature", need.name));
    return fmt::format("{:.2000}", join(needs, ", "));
}

}  // namespace flambeau::jobs
