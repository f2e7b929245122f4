#include "genome/formats/source.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/parse.h"
#include "genome/formats/markup.h"
#include "genome/formats/other_formats.h"

namespace flambeau::formats {
namespace {

bool names_a_flame(std::string_view text) {
    const std::string_view name = leading_name(text.substr(0, 16));
    return equals_ignoring_case(name, "flame") || equals_ignoring_case(name, "jwf-flame");
}

// Whether a flame element begins there. "<flame>" in a sentence has neither attributes nor a child.
bool opens_flame(std::string_view text) {
    if (!names_a_flame(text.substr(1))) return false;
    text = trimmed_left(text.substr(1 + leading_name(text.substr(1)).size()));
    return !text.starts_with('>') || trimmed_left(text.substr(1)).starts_with('<');
}

bool opens_xform(std::string_view text) {
    if (!equals_ignoring_case(leading_name(text.substr(1, 16)), "xform")) return false;
    const std::string_view tag = text.substr(0, 256);
    return tag.substr(0, tag.find('>')).find("weight") != not_found;
}

class Scanner {
public:
    Scanner(std::string_view text, std::string_view file) : text_(text), file_(file) {}

    std::vector<FlameSpan> run() {
        std::size_t begin = next_tag(0, opens_flame);
        if (begin == not_found) refuse_other_format(text_, file_, "it has no <flame> element");
        for (std::size_t end = 0;; end = flames_.back().end) {
            add_stray_xforms(end, begin);
            if (begin == not_found) return std::move(flames_);
            // A flame that lacks a quote or its end does not swallow the next.
            const std::size_t next = next_tag(begin + 1, opens_flame);
            flames_.push_back(span_of(text_.substr(begin, next - begin), begin, line_of_flame(begin)));
            begin = next;
        }
    }

private:
    // Flames are found in order, so each line is counted once.
    std::size_t line_of_flame(std::size_t begin) {
        line_ += count_lines(text_.substr(counted_, begin - counted_));
        counted_ = begin;
        if (flames_.size() == max_flames)
            throw PlacedError(file_, line_,
                              fmt::format("the file is over the limit of {} flames", max_flames));
        return line_;
    }

    // They are what is left of a flame whose own tag is misspelt, and count as that flame.
    void add_stray_xforms(std::size_t from, std::size_t until) {
        const std::size_t begin = next_tag(from, opens_xform, until);
        if (begin == not_found) return;
        const std::size_t line = line_of_flame(begin);
        flames_.push_back({begin, std::min({text_.find('>', begin), until - 1, text_.size() - 1}) + 1, line,
                           PlacedError(file_, line, "this <xform> is in no <flame> element").what()});
    }

    std::size_t next_tag(std::size_t from, bool (*opens)(std::string_view), std::size_t until = not_found) {
        for (std::size_t at = text_.find('<', from); at < until; at = text_.find('<', at + 1)) {
            const std::string_view rest = text_.substr(at);
            if (opens(rest)) return at;
            if (!comments_close_ || !(rest.starts_with("<!--") || rest.starts_with("<![CDATA["))) continue;
            const std::size_t end = non_element_end(text_, at);
            comments_close_ = end != not_found;
            if (comments_close_) at = end - 1;
        }
        return not_found;
    }

    FlameSpan span_of(std::string_view text, std::size_t begin, std::size_t line) const {
        const auto broken = [&](std::size_t offset, std::string_view cause) {
            return FlameSpan{begin, begin + text.size(), line,
                             PlacedError(file_, line + count_lines(text.substr(0, offset)), cause).what()};
        };
        std::vector<std::string> open;
        std::size_t items = 0;
        for (std::size_t at = 0, end = 0; at != not_found; at = text.find('<', end)) {
            end = non_element_end(text, at);
            const bool is_non_element = end != at;
            if (!is_non_element) end = tag_end(text, at);
            if (end == not_found)
                return broken(at, "the flame is cut off inside a tag, or a quote is missing");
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
            } else if (!is_non_element && !tag.ends_with("/>")) {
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
    std::vector<FlameSpan> flames_;
    std::size_t line_ = 1, counted_ = 0;
    bool comments_close_ = true;  // Once one does not, the search for an end is not made again.
};

}  // namespace

PlacedError::PlacedError(std::string_view file, std::size_t line, std::string_view cause)
    : Error(fmt::format("{}:{}: {}", file, line, cause)) {}

void refuse_other_format(std::string_view bytes, std::string_view file, std::string_view otherwise) {
    const std::string_view format = describe_other_format(bytes);
    throw PlacedError(file, 1,
                      format.empty() ? fmt::format("this is not a flame file: {}", otherwise)
                                     : fmt::format("this is not a flame file: it is {}", format));
}

std::size_t count_lines(std::string_view text) {
    const auto feeds = std::ranges::count(text, '\n');
    return static_cast<std::size_t>(feeds != 0 ? feeds : std::ranges::count(text, '\r'));
}

std::vector<FlameSpan> find_flames(std::string_view text, std::string_view file) {
    if (trimmed(text).empty()) throw PlacedError(file, 1, "the file is empty");
    return Scanner(text, file).run();
}

}  // namespace flambeau::formats
