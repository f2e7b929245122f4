// `FlameFile` checks indices, and passes each call on to the reader of the file's format.
#include "genome/formats/flame_file.h"

#include <fmt/format.h>

#include "base/error_source.h"
#include "base/parse.h"
#include "genome/formats/cuburn/json_file.h"
#include "genome/formats/markup.h"
#include "genome/formats/resources.h"
#include "genome/formats/surroundings.h"
#include "genome/formats/xml_file.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

class FlameInMemory final : public formats::FormatReader {
public:
    FlameInMemory(Flame flame, std::string name)
        : FormatReader({std::move(name), {}, {}, {}}), flame_(std::move(flame)) {}

    std::size_t size() const override { return 1; }
    Flame read(std::size_t /*index*/, Dialect /*dialect*/) const override { return flame_; }
    std::string_view format() const override { return "a flame in memory"; }

private:
    Flame flame_;
};

}  // namespace

struct FlameFile::Content {
    explicit Content(std::unique_ptr<const formats::FormatReader> chosen) : reader(std::move(chosen)) {}

    const formats::FormatReader& reader_of(std::size_t index) const {
        if (index < reader->size()) return *reader;
        throw Error(fmt::format("{}: there is no flame {}: the file holds {}, counted from 0",
                                reader->file().name, index, reader->size()));
    }

    // It is null for any other format.
    const formats::XmlFile* xml() const { return dynamic_cast<const formats::XmlFile*>(reader.get()); }

    bool is_in_memory() const { return dynamic_cast<const FlameInMemory*>(reader.get()) != nullptr; }

    std::unique_ptr<const formats::FormatReader> reader;
};

FlameFile::FlameFile(std::string text, std::string name)
    : FlameFile(std::move(text), std::move(name), {}, {}) {}

FlameFile::FlameFile(std::string text, std::string name, const CuburnProfile& profile)
    : FlameFile(std::move(text), std::move(name), {}, profile) {}

FlameFile::FlameFile(std::string text, std::string name, std::optional<std::filesystem::path> folder,
                     const CuburnProfile& profile)
    : content_(std::make_shared<const Content>(
          formats::make_reader({std::move(name), std::move(text), std::move(folder), profile}))) {}

FlameFile::FlameFile(Flame flame, std::string name) {
    with_source(name, [&] { validate(flame.genome); });
    content_ =
        std::make_shared<const Content>(std::make_unique<FlameInMemory>(std::move(flame), std::move(name)));
}

FlameFile FlameFile::open(const std::filesystem::path& path, const CuburnProfile& profile) {
    formats::FileText file = formats::load_file(path, profile);
    return {std::move(file.text), std::move(file.name), std::move(file.folder), file.profile};
}

const std::string& FlameFile::name() const {
    return content_->reader->file().name;
}

std::size_t FlameFile::size() const {
    return content_->reader->size();
}

Flame FlameFile::read(std::size_t index, Dialect dialect) const {
    Flame flame = content_->reader_of(index).read(index, dialect);
    if (content_->is_in_memory()) return flame;
    with_source(fmt::format("{}:{}", name(), flame.line),
                [&] { formats::link_files(flame.genome, content_->reader->file().folder); });
    flame.problem = formats::note_tables(flame);
    return flame;
}

double FlameFile::time(std::size_t index) const {
    return content_->reader_of(index).time(index);
}

bool FlameFile::may_have_part(std::size_t index) const {
    if (!is_xml()) return content_->is_in_memory();
    const std::string tag = lower_case(formats::opening_tag(source(index), 0));
    return tag.find("flambeau_loop_") != std::string::npos ||
           tag.find("flambeau_morph_") != std::string::npos;
}

std::string_view FlameFile::source(std::size_t index) const {
    return content_->reader_of(index).source(index);
}

std::optional<Timeline> FlameFile::timeline(std::size_t index) const {
    return content_->reader_of(index).timeline(index);
}

bool FlameFile::is_xml() const {
    return content_->xml() != nullptr;
}

bool FlameFile::is_cuburns() const {
    return dynamic_cast<const cuburn::JsonFile*>(content_->reader.get()) != nullptr;
}

Extras FlameFile::extras() const {
    return is_xml() ? formats::extras_in(content_->xml()->gaps()) : Extras{};
}

bool FlameFile::is_document() const {
    return is_xml() && formats::is_document(content_->xml()->gaps());
}

std::string FlameFile::edited(const std::map<std::size_t, Genome>& changes) const {
    if (is_xml()) return formats::edited_file(*content_->xml(), changes);
    throw Error(
        fmt::format("{}: {} is only read; save as a .flame file", name(), content_->reader->format()));
}

}  // namespace flambeau
