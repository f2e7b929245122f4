#include "app/cli/output_names.h"

#include <map>
#include <set>

#include "base/files.h"
#include "render/jobs/pattern.h"
#include "render/output/embedded_text.h"

namespace flambeau::cli {
namespace {

namespace fs = std::filesystem;

// The number is padded, so that the names sort in order.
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

// Chooses the names that we make up, so that none replaces a file or another flame's picture.
class FreeNames {
public:
    explicit FreeNames(const jobs::InputFiles& inputs) : inputs_(inputs) {}

    OutputName take(const fs::path& wanted) {
        // Each name's search goes on from where it last ended.
        std::size_t& copy = copies_[key_of(wanted)];
        bool has_passed_a_file = false;
        while (true) {
            const fs::path path = ++copy == 1 ? wanted : with_number(wanted, copy, 1);
            if (!taken_.insert(key_of(path)).second) continue;
            std::error_code error;
            if (!inputs_.has(path) && (!exists(symlink_status(path, error)) || is_own_png(path))) {
                return {path,
                        has_passed_a_file
                            ? fmt::format("flambeau: {} is there already and is kept, so the picture is {}",
                                          wanted.string(), path.string())
                            : ""};
            }
            has_passed_a_file = true;
        }
    }

private:
    // Some file systems ignore case.
    static std::string key_of(const fs::path& path) { return lower_case(resolved(path).string()); }

    const jobs::InputFiles& inputs_;
    std::set<std::string> taken_;
    std::map<std::string, std::size_t> copies_;
};

}  // namespace

std::vector<OutputName> output_names(const std::vector<Input>& inputs, const std::string& out,
                                     const jobs::InputFiles& files) {
    std::error_code error;
    const bool is_folder = out.empty() || out.ends_with('/') || fs::is_directory(out, error);
    const bool is_given = !is_folder && (inputs.size() == 1 || jobs::numbered(out, 0));
    FreeNames free(files);
    std::vector<OutputName> names;
    for (const Input& input : inputs) {
        if (is_given) {
            names.push_back({jobs::numbered(out, std::ssize(names)).value_or(out), {}});
        } else {
            names.push_back(free.take(is_folder ? out / default_name(input)
                                                : with_number(out, names.size(), inputs.size())));
        }
    }
    return names;
}

}  // namespace flambeau::cli
