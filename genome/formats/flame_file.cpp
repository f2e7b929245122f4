#include "genome/formats/flame_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/files.h"
#include "base/parse.h"
#include "genome/formats/cuburn/playback.h"
#include "genome/formats/flame_reader.h"
#include "genome/formats/source.h"
#include "genome/formats/surroundings.h"
#include "genome/formats/text_file.h"

namespace flambeau {
namespace {

constexpr std::size_t head_bytes = 256;

void refuse_binary(std::string_view head, std::string_view file) {
    if (head.find('\0') != std::string_view::npos && !formats::is_wide_text(head))
        formats::refuse_other_format(head, file, "it is not text");
}

}  // namespace

struct FlameFile::Content {
    std::string name, text;
    std::vector<formats::FlameSpan> flames;
    std::optional<cuburn::Flock> flock;
    CuburnProfile profile;
    bool has_mark = false;  // Apophysis takes a file without a byte-order mark for its system's code page.

    std::size_t size() const { return flock ? flock->size() : flames.size(); }

    void require(std::size_t index) const {
        if (index < size()) return;
        throw Error(
            fmt::format("{}: there is no flame {}: the file holds {}, counted from 0", name, index, size()));
    }

    std::string_view flame(std::size_t index) const {
        return std::string_view(text).substr(flames[index].begin, flames[index].end - flames[index].begin);
    }

    // The text before a flame, or after the last.
    std::string_view gap(std::size_t index) const {
        const std::size_t begin = index == 0 ? 0 : flames[index - 1].end;
        return std::string_view(text).substr(
            begin, (index < flames.size() ? flames[index].begin : text.size()) - begin);
    }

    // All of them, if they are within the limits of what is parsed.
    std::vector<std::string_view> gaps() const {
        std::vector<std::string_view> all;
        std::size_t bytes = 0;
        std::size_t items = 0;
        for (std::size_t i = 0; i <= size(); ++i) {
            const std::string_view own = all.emplace_back(gap(i));
            bytes += own.size();
            items += static_cast<std::size_t>(std::ranges::count(own, '<') + std::ranges::count(own, '='));
        }
        if (bytes <= formats::max_flame_bytes && items <= formats::max_flame_items) return all;
        throw formats::PlacedError(
            name, 1,
            fmt::format(
                "what lies around the flames is over the limit of {} MB or {} elements and attributes",
                formats::max_flame_bytes >> 20, formats::max_flame_items));
    }
};

FlameFile::FlameFile(std::string text, std::string name)
    : FlameFile(std::move(text), std::move(name), {}, {}) {}

FlameFile::FlameFile(std::string text, std::string name, const CuburnProfile& profile)
    : FlameFile(std::move(text), std::move(name), {}, profile) {}

FlameFile::FlameFile(std::string text, std::string name, std::optional<std::filesystem::path> folder,
                     const CuburnProfile& profile) {
    refuse_binary(std::string_view(text).substr(0, head_bytes), name);
    const bool has_mark = text.starts_with(formats::byte_order_mark);
    text = formats::decoded_text(std::move(text), name, formats::max_file_bytes);
    Content content{std::move(name), std::move(text), {}, {}, profile, has_mark};
    if (cuburn::is_json(content.text)) {
        content.flock.emplace(content.text, content.name, std::move(folder));
    } else {
        content.flames = formats::find_flames(content.text, content.name);
    }
    content_ = std::make_shared<const Content>(std::move(content));
}

FlameFile FlameFile::open(const std::filesystem::path& path, const CuburnProfile& profile) {
    std::error_code error;
    if (std::filesystem::file_size(path, error) <= formats::max_file_bytes) {
        refuse_binary(peek_file(path, head_bytes), path.string());
    }
    std::string text = read_file(path, formats::max_file_bytes);
    if (path == "-") return {std::move(text), "<stdin>", {}, profile};
    return {std::move(text), path.string(), path.parent_path(), profile};
}

const std::string& FlameFile::name() const {
    return content_->name;
}

std::size_t FlameFile::size() const {
    return content_->size();
}

std::string_view FlameFile::source(std::size_t index) const {
    content_->require(index);
    return is_xml() ? content_->flame(index) : content_->text;
}

bool FlameFile::is_xml() const {
    return !content_->flock;
}

Flame FlameFile::read(std::size_t index, Dialect dialect) const {
    const Content& content = *content_;
    content.require(index);
    if (content.flock) return cuburn::first_flame(cuburn::script_of(*content.flock, index), content.profile);
    const formats::FlameSpan& span = content.flames[index];
    if (!span.problem.empty()) throw Error(span.problem);
    Flame flame = formats::read_flame(content.flame(index), name(), span.line, dialect).flame;
    if (index + 1 == size() && lower_case(content.gap(0)).find("<flames") != std::string::npos &&
        content.gap(size()).find('>') == std::string_view::npos)
        flame.warnings.emplace_back("the file may be cut off after this flame: <flames> is never closed");
    return flame;
}

double FlameFile::time(std::size_t index) const {
    content_->require(index);
    const bool is_sound = is_xml() && content_->flames[index].problem.empty();
    const std::optional<double> time = is_sound ? formats::read_time(content_->flame(index)) : std::nullopt;
    return time ? *time : read(index).genome.time;
}

std::optional<Timeline> FlameFile::timeline(std::size_t index) const {
    const Content& content = *content_;
    content.require(index);
    if (!content.flock) return std::nullopt;
    return cuburn::timeline_of(cuburn::script_of(*content.flock, index), content.profile);
}

Extras FlameFile::extras() const {
    return is_xml() ? formats::extras_in(content_->gaps()) : Extras{};
}

bool FlameFile::is_document() const {
    return is_xml() && formats::is_document(content_->gaps());
}

std::string FlameFile::edited(const std::map<std::size_t, Genome>& changes) const {
    if (!is_xml()) throw Error(name() + ": cuburn's JSON is only read; save as a .flame file");
    const bool needs_root = changes.lower_bound(size()) != changes.end() &&
                            content_->gap(size()).find("</") == std::string_view::npos;
    std::string text(content_->has_mark ? formats::byte_order_mark : "");
    text.append(content_->gap(0)).append(needs_root ? "<flames>\n" : "");
    for (std::size_t i = 0; i < size(); ++i) {
        if (i > 0) text += content_->gap(i);
        const auto change = changes.find(i);
        text += change == changes.end() ? content_->flame(i) : trimmed(to_xml(change->second));
    }
    for (auto added = changes.lower_bound(size()); added != changes.end(); ++added)
        (text += '\n') += trimmed(to_xml(added->second));
    return text.append(needs_root ? "\n</flames>" : "").append(content_->gap(size()));
}

}  // namespace flambeau
