#include "genome/formats/pack_text.h"

#include <algorithm>

#include "base/parse.h"
#include "genome/formats/source.h"

namespace flambeau::formats {

PackText::PackText(std::string_view text, std::string_view name) {
    gaps_.clear();
    std::size_t end = 0;
    for (const FlameSpan& span : find_flames(text, name)) {
        gaps_.emplace_back(text.substr(end, span.begin - end));
        flames_.emplace_back(text.substr(span.begin, span.end - span.begin));
        end = span.end;
    }
    gaps_.emplace_back(text.substr(end));
}

void PackText::insert(std::size_t index, std::string flame) {
    const auto has_windows_lines = [](const std::string& gap) { return gap.find('\r') != std::string::npos; };
    const std::string line_end = std::ranges::any_of(gaps_, has_windows_lines) ? "\r\n" : "\n";
    const std::size_t root_end = gaps_.back().rfind("</");
    if (flames_.empty()) {
        const std::string whole = gaps_[0];
        const std::size_t place = std::min(root_end, whole.size());
        gaps_ = {whole.substr(0, place), line_end + whole.substr(place)};
    } else {
        if (root_end == std::string::npos && flames_.size() == 1) {
            gaps_.front() += "<flames>" + line_end;
            gaps_.back().insert(0, line_end + "</flames>");
        }
        // The new gap is never the first or the last, which hold the root's tags.
        gaps_.insert(gaps_.begin() + static_cast<std::ptrdiff_t>(std::min(index + 1, size())), line_end);
    }
    flames_.insert(flames_.begin() + static_cast<std::ptrdiff_t>(index), std::move(flame));
}

std::string PackText::take(std::size_t index) {
    std::string flame = std::move(flames_.at(index));
    const auto at = static_cast<std::ptrdiff_t>(index);
    flames_.erase(flames_.begin() + at);
    std::string& before = gaps_[index];
    const std::string& after = gaps_[index + 1];
    if (index == size() && index > 0 && trimmed(before).empty()) {
        before = after;
    } else {
        before += trimmed_left(after);
    }
    gaps_.erase(gaps_.begin() + at + 1);
    return flame;
}

std::string PackText::text() const {
    std::string text = gaps_[0];
    for (std::size_t i = 0; i < size(); ++i) text.append(flames_[i]).append(gaps_[i + 1]);
    return text;
}

}  // namespace flambeau::formats
