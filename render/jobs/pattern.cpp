#include "render/jobs/pattern.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "base/parse.h"

namespace flambeau::jobs {
namespace {

struct Field {
    std::size_t begin, end;
    int width;
};

std::optional<Field> field_in(const std::string& pattern) {
    for (std::size_t at = pattern.find('%'); at != std::string::npos; at = pattern.find('%', at + 1)) {
        const std::size_t end = pattern.find_first_not_of("0123456789", at + 1);
        if (end == std::string::npos || pattern[end] != 'd') continue;
        const std::string digits = pattern.substr(at + 1, end - at - 1);
        const auto next = static_cast<unsigned char>(pattern[end + 1]);
        // The letter may begin a word, as in 50%done.
        const bool begins_word = std::isalpha(next) != 0 || next >= 0x80;
        if (digits.empty() ? !begins_word : digits.starts_with('0') && digits.size() <= 3)
            return Field{at, end + 1, parse_number<int>(digits).value_or(1)};
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> numbered(const std::string& pattern, long long number) {
    const std::optional<Field> field = field_in(pattern);
    if (!field) return std::nullopt;
    return fmt::format("{}{:0{}}{}", pattern.substr(0, field->begin), number, field->width,
                       pattern.substr(field->end));
}

std::vector<int> numbers_present(const std::string& pattern) {
    namespace fs = std::filesystem;
    const std::optional<Field> field = field_in(pattern);
    if (!field) return {};
    // The number may be in a folder's name.
    const std::size_t name_begin = pattern.rfind('/', field->begin) + 1;
    const std::size_t before = field->begin - name_begin;
    const std::size_t after = std::min(pattern.find('/', field->end), pattern.size()) - field->end;
    std::vector<int> numbers;
    std::error_code error;
    for (fs::directory_iterator at(pattern.substr(0, name_begin) + '.', error);
         !error && at != fs::directory_iterator(); at.increment(error)) {
        const std::string name = at->path().filename().string();
        if (name.size() <= before + after) continue;
        const std::optional<int> number =
            parse_number<int>(name.substr(before, name.size() - before - after));
        if (!number) continue;
        const std::string path = numbered(pattern, *number).value_or("");
        if (std::error_code ignored;
            path.compare(name_begin, name.size(), name) == 0 && fs::exists(path, ignored))
            numbers.push_back(*number);
    }
    std::ranges::sort(numbers);
    return numbers;
}

}  // namespace flambeau::jobs
