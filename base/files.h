#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace flambeau {

/// Reads the whole of a file, or of standard input for "-". Throws if it is longer than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit);

/// Reads up to `count` bytes from the start of a regular file. For anything else, such as a pipe, it reads
/// nothing and returns the empty string.
std::string peek_file(const std::filesystem::path& path, std::size_t count);

/// A temporary file beside its destination. `commit` puts it in the destination's place, and otherwise it is
/// removed. It has no name until then, so that not even a crash leaves it behind. On a file system that has
/// no unnamed files, it has a hidden name.
class Draft {
public:
    enum class Kind : bool {
        /// The destination may have several such drafts at once, and the last to be committed stays.
        shared,
        /// The destination may have only one such draft at a time, and a second is an error. If the draft
        /// needs a name, it replaces what a killed writer left.
        exclusive,
    };

    explicit Draft(std::filesystem::path destination, Kind kind = Kind::shared);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    /// Returns a path through which another program can write to the draft.
    const std::filesystem::path& path() const { return path_; }

    void write_at(std::size_t offset, std::string_view bytes) const;

    /// Replaces the destination in one step. `last_bytes` are the content of a draft that nothing else wrote
    /// to.
    void commit(std::string_view last_bytes = {}) const;

private:
    bool open_unnamed();
    void lock_name();
    void open_locked();
    bool is_at_path() const;

    std::filesystem::path destination_, target_, path_;
    int descriptor_ = -1;
    int locked_folder_ = -1;
    bool is_unnamed_ = false;
};

/// A file that is read piece by piece, from any thread. It goes on reading the same file if
/// another file takes the name.
class FileReader {
public:
    explicit FileReader(std::filesystem::path path);
    FileReader(const FileReader&) = delete;
    FileReader& operator=(const FileReader&) = delete;
    ~FileReader();

    const std::filesystem::path& path() const { return path_; }
    std::size_t size() const { return size_; }

    /// Returns fewer than `count` bytes if the file ends sooner.
    std::string read_at(std::size_t offset, std::size_t count) const;

private:
    std::filesystem::path path_;
    int descriptor_;
    std::size_t size_ = 0;
};

/// Returns the absolute path with every link followed, even one that leads to no file yet.
std::filesystem::path resolved(const std::filesystem::path& path);

/// Returns a key that is the same for all the paths of one file, even of one that is yet to be made. The key
/// of a pipe or a device is empty.
std::string identity_of(const std::filesystem::path& path);

/// Throws now what `write_file` would throw for a missing folder or a lack of permission.
void check_writable(const std::filesystem::path& path);

/// Replaces the file in one step, or throws and leaves it as it was. A symbolic link is followed.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace flambeau
