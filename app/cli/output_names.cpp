#include "app/cli/output_names.h"

#include <set>

#include "app/jobs/pattern.h"
#include "base/files.h"

namespace flambeau::cli {
namespace {

namespace fs = std::filesystem;

// Padded, so that the names sort in order.
fs::path with_number(const fs::path& path, std::size_t number, std::size_t count) {
    const std::size_t width = std::to_string(count - 1).size();
    return path.parent_path() /
           fmt::format("{}-{:0{}}{}", path.stem().string(), number, width, path.extension().string());
}

fs::path default_name(const Input& input) {
    const std::string stem =
        input.file.name() == "<stdin>" ? "flame" : fs::path(input.file.name()).stem().string();
    const fs::path name = stem + ".png";
    return input.file.size() == 1 ? name : with_number(name, input.index, input.file.size());
}

// Some file systems ignore case.
std::string identity_of(const fs::path& path) {
    return lower_case(resolved(path).string());
}

}  // namespace

std::vector<fs::path> output_paths(const std::vector<Input>& inputs, const std::string& out) {
    std::error_code error;
    const bool is_folder = out.empty() || out.ends_with('/') || fs::is_directory(out, error);
    if (!is_folder && inputs.size() == 1) return {jobs::numbered(out, 0).value_or(out)};
    std::set<std::string> files;
    for (const Input& input : inputs) files.insert(input.file.name());
    std::set<std::string> taken;
    for (const std::string& file : files) taken.insert(identity_of(file));
    std::vector<fs::path> paths;
    for (const Input& input : inputs) {
        const fs::path wanted = is_folder
                                    ? out / default_name(input)
                                    : fs::path(jobs::numbered(out, std::ssize(paths))
                                                   .value_or(with_number(out, paths.size(), inputs.size())));
        fs::path path = wanted;
        for (std::size_t copy = 2; !taken.insert(identity_of(path)).second; ++copy)
            path = with_number(wanted, copy, 1);
        paths.push_back(path);
    }
    return paths;
}

}  // namespace flambeau::cli
