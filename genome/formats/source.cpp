#include "genome/formats/source.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/parse.h"

namespace flambeau::formats {
namespace {

constexpr std::size_t none = std::string_view::npos;

class Scanner {
public:
    Scanner(std::string_view text, std::string_view file) : text_(text), file_(file) {}

    std::vector<FlameSpan> run() {
        for (at_ = text_.find('<'); at_ != none; at_ = text_.find('<', at_)) {
            if (!skip("<!--", "-->") && !skip("<![CDATA[", "]]>") && !skip("<?", ">") && !skip("<!", ">"))
                read_tag();
        }
        if (flames_.empty() && flame_depth_ == 0)
            fail(0, "this is not a flame file: it has no <flame> element");
        if (!open_.empty()) {
            fail(text_.find_last_not_of(white_space),
                 fmt::format("the file is cut off: <{:.40}> is never closed", open_.back()));
        }
        return std::move(flames_);
    }

private:
    [[noreturn]] void fail(std::size_t offset, std::string_view cause) const {
        throw PlacedError(file_, 1 + count_lines(text_.substr(0, offset)), cause);
    }

    bool skip(std::string_view opening, std::string_view closing) {
        if (!text_.substr(at_).starts_with(opening)) return false;
        const std::size_t end = text_.find(closing, at_);
        if (end == none) fail(at_, fmt::format("the file is cut off: {} is never closed", opening));
        at_ = end;
        return true;
    }

    // Leaves `at_` after the closing bracket. A bracket inside a value is text.
    void pass_tag() {
        const std::size_t begin = at_;
        for (char previous = 0; at_ < text_.size() && text_[at_] != '>'; ++at_) {
            const char c = text_[at_];
            if (previous == '=' && (c == '"' || c == '\''))
                at_ = std::min(text_.find(c, at_ + 1), text_.size());
            if (c == '=') ++items_;
            if (c > ' ') previous = c;
        }
        if (at_ >= text_.size()) {
            fail(begin, flames_.empty() && text_.find("<flame") == none
                            ? "this is not a flame file: it has no <flame> element"
                            : "the file is cut off inside a tag");
        }
        ++at_;
        ++items_;
    }

    void read_tag() {
        const std::size_t begin = at_;
        pass_tag();
        std::string_view name = text_.substr(begin + 1, at_ - begin - 1);
        const bool closes = name.starts_with('/');
        const bool is_empty = name.ends_with("/>");
        name.remove_prefix(closes ? 1 : 0);
        name = name.substr(0, name.find_first_of(" \t\r\n/>"));
        if (!closes) open(name, begin);
        if (flame_depth_ != 0 && (items_ > max_flame_items || at_ - flame_begin_ > max_flame_bytes)) {
            fail(begin, fmt::format("a flame is over the limit of {} MB or {} elements and attributes",
                                    max_flame_bytes >> 20, max_flame_items));
        }
        if (closes || is_empty) close(name);
    }

    void open(std::string_view name, std::size_t begin) {
        open_.push_back(name);
        if (open_.size() > max_depth)
            fail(begin, fmt::format("elements are nested over the limit of {} deep", max_depth));
        if (flame_depth_ != 0 || (name != "flame" && name != "jwf-flame")) return;
        if (flames_.size() == max_flames)
            fail(begin, fmt::format("the file is over the limit of {} flames", max_flames));
        line_ += count_lines(text_.substr(flame_begin_, begin - flame_begin_));
        flame_begin_ = begin;
        flame_depth_ = open_.size();
        items_ = 0;
    }

    // A stray closing tag is passed over here; inside a flame, the XML parser reports it.
    void close(std::string_view name) {
        const auto match = std::ranges::find(open_.rbegin(), open_.rend(), name);
        if (match == open_.rend()) {
            // Programs disagree on the root's name and case, and files get joined by hand.
            if (open_.size() == 1 && flame_depth_ == 0) open_.clear();
            return;
        }
        open_.erase(std::prev(match.base()), open_.end());
        if (open_.size() >= flame_depth_) return;
        flames_.push_back({flame_begin_, at_, line_});
        flame_depth_ = 0;
    }

    std::string_view text_, file_;
    std::size_t at_ = 0;
    std::vector<std::string_view> open_;
    std::vector<FlameSpan> flames_;
    std::size_t flame_begin_ = 0;
    std::size_t flame_depth_ = 0;  // Zero outside a flame.
    std::size_t line_ = 1;         // Of `flame_begin_`.
    std::size_t items_ = 0;
};

}  // namespace

PlacedError::PlacedError(std::string_view file, std::size_t line, std::string_view cause)
    : Error(fmt::format("{}:{}: {}", file, line, cause)) {}

std::string with_legal_names(std::string_view flame) {
    static constexpr std::string_view marks = " !#$%&()*+,/;?@[\\]^`{|}~";
    std::string text(flame);
    // A name runs from the value before it to its equals sign. An element's first is left alone.
    for (std::size_t equals = text.find("=\""); equals != none;) {
        const std::size_t value_end = text.find('"', equals + 2);
        equals = text.find("=\"", value_end);
        if (equals == none) break;
        const std::string_view name = trimmed(flame.substr(value_end + 1, equals - value_end - 1));
        if (name.find_first_of("<>='\"") != none) continue;
        const auto first = text.begin() + (name.begin() - flame.begin());
        std::replace_if(first, first + std::ssize(name), [](char c) { return marks.find(c) != none; }, '_');
    }
    return text;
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
