// One of cuburn's JSON files, with its nested keys joined by dots.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "genome/palette.h"

namespace flambeau::cuburn {

/// A plain number is a list of one, and `null` is NaN.
using Numbers = std::map<std::string, std::vector<double>>;

struct Document {
    std::string place;  ///< Messages name the document by it.
    Numbers numbers;
    std::map<std::string, std::string> texts;
    std::map<std::string, std::vector<std::string>> lists;  ///< Lists within lists are run together.
    std::map<double, Palette> palettes;                     ///< The keys are times. A node's is at 0.

    std::string text(const std::string& key, const std::string& absent = "") const;
    std::optional<double> number(const std::string& key) const;

    /// Throws an error that names the file and the key.
    [[noreturn]] void reject(std::string_view key, std::string_view cause) const;
};

/// The entries whose keys begin with `prefix`, less that prefix.
Numbers under(const Numbers& numbers, const std::string& prefix);

/// The first parts of those keys, each once. Numerals come first, by value.
std::vector<std::string> names_under(const Numbers& numbers, const std::string& prefix);

bool is_json(std::string_view text);

/// A file's documents, and those that they link to.
class Flock {
public:
    /// Links lead to files in `folder` and below it, and to `nodes` and `edges` beside it. Without one they
    /// lead only within the text.
    Flock(std::string_view text, const std::string& name, std::optional<std::filesystem::path> folder);

    std::size_t size() const { return own_.size(); }

    /// These lay the document over its `base`, and that one's, and so on.
    Document own(std::size_t index) const;
    Document linked(const Document& from, const std::string& key, const std::string& id) const;

private:
    Document load(const Document& from, const std::string& key, const std::string& id) const;
    Document over_bases(Document top) const;

    std::vector<std::pair<std::string, Document>> own_;  // In the order of their ids.
    std::optional<std::filesystem::path> folder_;
};

}  // namespace flambeau::cuburn
