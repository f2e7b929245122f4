#include "app/viewer/model/backup.h"

#include <fmt/format.h>

#include "base/files.h"

namespace flambeau::viewer {

std::filesystem::path back_up(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, std::string::npos);
    for (int number = 1;; ++number) {
        const std::filesystem::path copy =
            number == 1 ? path.string() + ".orig" : fmt::format("{}.{}.orig", path.string(), number);
        if (std::error_code error; !exists(symlink_status(copy, error))) {
            write_file(copy, bytes);
            return copy;
        }
        if (peek_file(copy, bytes.size() + 1) == bytes) return copy;
    }
}

}  // namespace flambeau::viewer
