#include "genome/formats/source.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/parse.h"
#include "genome/formats/markup.h"

namespace flambeau::formats {
namespace {

constexpr std::size_t none = std::string_view::npos;

bool names_a_flame(std::string_view text) {
    const std::string_view name = leading_name(text.substr(0, 16));
    return is_called(name, "flame") || is_called(name, "jwf-flame");
}

// Whether a flame element begins there. "<flame>" in a sentence has neither attributes nor a child.
bool opens_flame(std::string_view text) {
    if (!names_a_flame(text.substr(1))) return false;
    text = trimmed_left(text.substr(1 + leading_name(text.substr(1)).size()));
    return !text.starts_with('>') || trimmed_left(text.substr(1)).starts_with('<');
}

class Scanner {
public:
    Scanner(std::string_view text, std::string_view file) : text_(text), file_(file) {}

    std::vector<FlameSpan> run() {
        std::vector<FlameSpan> flames;
        std::size_t line = 1;
        std::size_t counted = 0;
        for (std::size_t begin = next_flame(0); begin != none;) {
            line += count_lines(text_.substr(counted, begin - counted));
            counted = begin;
            if (flames.size() == max_flames)
                throw PlacedError(file_, line,
                                  fmt::format("the file is over the limit of {} flames", max_flames));
            // A flame that lacks a quote or its end does not swallow the next.
            const std::size_t next = next_flame(begin + 1);
            flames.push_back(span_of(text_.substr(begin, next - begin), begin, line));
            begin = next;
        }
        if (flames.empty())
            throw PlacedError(file_, 1, "this is not a flame file: it has no <flame> element");
        return flames;
    }

private:
    std::size_t next_flame(std::size_t from) {
        for (std::size_t at = text_.find('<', from); at != none; at = text_.find('<', at + 1)) {
            const std::string_view rest = text_.substr(at);
            if (opens_flame(rest)) return at;
            if (!asides_close_ || !(rest.starts_with("<!--") || rest.starts_with("<![CDATA["))) continue;
            const std::size_t end = aside_end(text_, at);
            asides_close_ = end != none;
            if (asides_close_) at = end - 1;
        }
        return none;
    }

    FlameSpan span_of(std::string_view text, std::size_t begin, std::size_t line) const {
        const auto broken = [&](std::size_t offset, std::string_view cause) {
            return FlameSpan{begin, begin + text.size(), line,
                             PlacedError(file_, line + count_lines(text.substr(0, offset)), cause).what()};
        };
        std::vector<std::string> open;
        std::size_t items = 0;
        for (std::size_t at = 0, end = 0; at != none; at = text.find('<', end)) {
            end = aside_end(text, at);
            const bool is_aside = end != at;
            if (!is_aside) end = tag_end(text, at);
            if (end == none) return broken(at, "the flame is cut off inside a tag, or a quote is missing");
            const std::string_view tag = text.substr(at, end - at);
            items += 1 + static_cast<std::size_t>(std::ranges::count(tag, '='));
            if (items > max_flame_items || end > max_flame_bytes) {
                return broken(at,
                              fmt::format("a flame is over the limit of {} MB or {} elements and attributes",
                                          max_flame_bytes >> 20, max_flame_items));
            }
            if (tag.starts_with("</")) {
                // A stray closing tag is passed over.
                const auto match =
                    std::ranges::find(open.rbegin(), open.rend(), lower_case(leading_name(tag.substr(2))));
                if (match != open.rend()) open.erase(std::prev(match.base()), open.end());
            } else if (!is_aside && !tag.ends_with("/>")) {
                open.push_back(lower_case(leading_name(tag.substr(1))));
            }
            if (open.empty()) return {begin, begin + end, line, {}};
            if (open.size() > max_depth)
                return broken(at, fmt::format("elements are nested over the limit of {} deep", max_depth));
        }
        return broken(text.find_last_not_of(white_space),
                      fmt::format("the flame is cut off: <{:.40}> is never closed", open.back()));
    }

    std::string_view text_, file_;
    bool asides_close_ = true;  // Once one does not, the search for an end is not made again.
};

}  // namespace

PlacedError::PlacedError(std::string_view file, std::size_t line, std::string_view cause)
    : Error(fmt::format("{}:{}: {}", file, line, cause)) {}

std::size_t count_lines(std::string_view text) {
    const auto feeds = std::ranges::count(text, '\n');
    return static_cast<std::size_t>(feeds != 0 ? feeds : std::ranges::count(text, '\r'));
}

std::vector<FlameSpan> find_flames(std::string_view text, std::string_view file) {
    if (trimmed(text).empty()) throw PlacedError(file, 1, "the file is empty");
    return Scanner(text, file).run();
}

}  // namespace flambeau::formats
