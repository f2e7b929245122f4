// What a format of flame file provides to `FlameFile`. A new format derives a reader from `FormatReader`, and
// `make_reader` learns to know it by its content.
#pragma once

#include "genome/formats/flame_file.h"

namespace flambeau::formats {

/// A file's content, and what a reader may need beside it.
struct FileText {
    std::string name;  ///< Messages call the file this.
    std::string text;  ///< It is UTF-8 without a byte-order mark by the time that a reader gets it.
    std::optional<std::filesystem::path> folder;  ///< Without one, the text can link to no other file.
    CuburnProfile profile;
    bool had_byte_order_mark = false;
};

/// The members mean what those of `FlameFile` do, which has checked each index.
class FormatReader {
public:
    explicit FormatReader(FileText file) : file_(std::move(file)) {}
    FormatReader(const FormatReader&) = delete;
    FormatReader& operator=(const FormatReader&) = delete;
    virtual ~FormatReader() = default;

    const FileText& file() const { return file_; }

    virtual std::size_t size() const = 0;
    virtual Flame read(std::size_t index, Dialect dialect) const = 0;
    virtual std::string_view source(std::size_t /*index*/) const { return file_.text; }
    virtual double time(std::size_t index) const { return read(index, Dialect::automatic).genome.time; }
    virtual std::optional<Timeline> timeline(std::size_t /*index*/) const { return std::nullopt; }

    /// Names the format in messages.
    virtual std::string_view format() const = 0;

private:
    FileText file_;
};

/// Decodes the file's bytes, and chooses the reader of their format. Throws if they hold no flame.
std::unique_ptr<const FormatReader> make_reader(FileText file);

/// Reads the bytes of a file, or of standard input for "-". A large binary file is refused by its start.
FileText load_file(const std::filesystem::path& path, const CuburnProfile& profile);

}  // namespace flambeau::formats
