#include "render/jobs/open.h"

#include <fmt/format.h>

#include "base/error_source.h"
#include "base/files.h"
#include "base/join.h"
#include "base/parse.h"
#include "genome/formats/source.h"
#include "render/output/embedded_text.h"

namespace flambeau::jobs {

namespace {

OpenedFlames flames_of(Provenance picture, const std::string& name) {
    if (picture.genome.empty())
        throw Error(name + ":1: this is not a flame file: it is a PNG or JPEG with no genome in it");
    return {{std::move(picture.genome), name}, std::move(picture.settings)};
}

// A stream can be read only once.
OpenedFlames open_stream(const std::filesystem::path& path, const CuburnProfile& profile) {
    const std::string name = path == "-" ? "<stdin>" : path.string();
    std::string bytes = read_file(path, formats::max_file_bytes);
    const auto read_at = [&](std::size_t offset, std::size_t count) {
        return bytes.substr(std::min(offset, bytes.size()), count);
    };
    std::optional<Provenance> picture = with_source(name, [&] { return find_provenance(read_at); });
    return picture ? flames_of(std::move(*picture), name)
                   : OpenedFlames{{std::move(bytes), name, profile}, {}};
}

}  // namespace

OpenedFlames open_flames(const std::filesystem::path& path, const CuburnProfile& profile) {
    if (std::error_code error; path == "-" || is_other(path, error)) return open_stream(path, profile);
    std::optional<Provenance> picture = read_provenance(path);
    return picture ? flames_of(std::move(*picture), path.string())
                   : OpenedFlames{FlameFile::open(path, profile), {}};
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
    for (const Unsupported& need : flame.unsupported) {
        const char* const other = need.name.starts_with('<') ? "unknown element" : "unsupported feature";
        needs.push_back(
            fmt::format("{} \"{:.60}\"", need.is_variation ? "unknown variation" : other, need.name));
    }
    return fmt::format("{:.2000}", join(needs, ", "));
}

}  // namespace flambeau::jobs
