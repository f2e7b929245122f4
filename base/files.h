#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace flambeau {

/// The whole of a file, or of standard input for "-". Throws if it is longer than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Up to `count` bytes from the start of a regular file. Empty for anything else, which is left unread.
std::string peek_file(const std::filesystem::path& path, std::size_t count);

/// A file beside the destination, which is removed unless it takes the destination's place. It has no name
/// until then, so that not even a crash leaves it behind. Where the file system needs one, it is hidden.
class Draft {
public:
    enum class Kind : bool {
        fresh,
        sole,  ///< Refused while in use. If it needs a name, it replaces what a killed writer left.
    };

    explicit Draft(std::filesystem::path destination, Kind kind = Kind::fresh);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// For another program to write to.
    const std::filesystem::path& path() const { return path_; }

    void write_at(std::size_t offset, std::string_view bytes) const;

    /// `last_bytes` are for a draft that was not written to otherwise.
    void commit(std::string_view last_bytes = {}) const;

private:
    bool open_unnamed();
    void lock_name();
    void claim();
    bool is_at_path() const;

    std::filesystem::path destination_, target_, path_;
    int descriptor_ = -1;
    int locked_folder_ = -1;
    bool is_unnamed_ = false;
};

/// A file that is read piece by piece, from any thread. It stays the same if another takes its name.
class FileReader {
public:
    explicit FileReader(std::filesystem::path path);
    FileReader(const FileReader&) = delete;
    FileReader& operator=(const FileReader&) = delete;
    ~FileReader();

    const std::filesystem::path& path() const { return path_; }
    std::size_t size() const { return size_; }

    /// Less where the file ends sooner.
    std::string read_at(std::size_t offset, std::size_t count) const;

private:
    std::filesystem::path path_;
    int descriptor_;
    std::size_t size_ = 0;
};

/// Absolute, and without links, even those that lead to no file yet.
std::filesystem::path resolved(const std::filesystem::path& path);

/// The same for all the paths of one file, or of one that is yet to be made. Empty for a pipe or a device.
std::string identity_of(const std::filesystem::path& path);

/// Throws now what `write_file` would throw for a missing folder or a lack of permission.
void check_writable(const std::filesystem::path& path);

/// Replaces the file in one step, or throws and leaves it as it was. A symbolic link is followed.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace flambeau
