// The viewer's own files are JSON objects with a `format` number.
#pragma once

#include <fmt/format.h>

#include "base/error.h"
#include "base/files.h"
#include "base/json.h"

namespace flambeau::viewer {

using Json = nlohmann::json;

inline Json parse_stored(const std::filesystem::path& path) {
    const std::string text = read_file(path, std::size_t{256} << 20);
    try {
        return parse_json(text);
    } catch (const Error& error) {
        throw Error(fmt::format("{} is damaged: {}", path.string(), error.what()));
    }
}

/// Returns `read(object)`. `format` is the latest that is known. Errors name the file.
template <class Read>
auto read_stored(const std::filesystem::path& path, int format, const Read& read) {
    try {
        const Json all = parse_stored(path);
        if (all.at("format").get<int>() > format)
            throw Error(path.string() + " is from a later version of Flambeau");
        return read(all);
    } catch (const Json::exception& error) {
        throw Error(fmt::format("{} is damaged: {}", path.string(), error.what()));
    }
}

inline void write_stored(const std::filesystem::path& path, int format, Json all) {
    all["format"] = format;
    // A folder that cannot be made is reported in writing.
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    write_file(path, all.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

}  // namespace flambeau::viewer
