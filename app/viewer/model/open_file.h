#pragma once

#include <functional>

#include "app/viewer/model/history.h"
#include "genome/formats/flame_file.h"

namespace flambeau::viewer {

struct Reading {
    Dialect dialect = Dialect::automatic;
    CuburnProfile profile;
};

/// A flame that has been selected, and so can be edited.
struct Working {
    History history;
    Genome stored;            ///< As in its file.
    std::string source;       ///< Its text there, by which it is found again if the file changes.
    std::string notice;       ///< What of it is unsupported or doubtful.
    bool is_foreign = false;  ///< Another program wrote it.
};

/// A flame in the library.
struct Entry {
    std::optional<std::size_t> index;  ///< In its file. None if it has no place there yet.
    std::unique_ptr<Working> working;  ///< Never null without an index.
    u64 revision = next_revision();    ///< New for every change, and never shared.
    bool is_unsaved = false;

    void note_change();
    void note_stored();

    static u64 next_revision();
};

/// A file's flames, with their unsaved edits.
class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, const Reading& reading);

    /// Without a path: the examples, or, without content either, new flames.
    OpenFile(std::string label, std::optional<FlameFile> content);

    const std::filesystem::path& path() const { return path_; }
    const std::string& label() const { return label_; }
    const std::optional<FlameFile>& content() const { return content_; }
    const std::vector<std::shared_ptr<Entry>>& entries() const { return entries_; }

    /// Whether it is XML at a path, rather than a PNG, JSON or nothing.
    bool can_save() const { return can_save_; }

    /// Throws if the flame is bad.
    void load(Entry& entry) const;

    /// Gives the flame as it is now, later and on any thread.
    std::function<Genome()> reader(const Entry& entry) const;

    /// The entry whose text this is once it is displayable, if any.
    std::shared_ptr<Entry> find(std::string_view source) const;

    std::shared_ptr<Entry> add(History history, std::string notice = {});
    void remove(const Entry& entry);

    /// Follows the file if it has changed on disk, and says whether it had. An edited flame that has changed
    /// there too is kept beside the new one. Throws if the file can no longer be read.
    bool refresh();

    /// Writes this flame's edits, and leaves the rest of the file as it is. Another program's is backed up
    /// first.
    void save(Entry& entry);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    std::optional<Stamp> stamp() const;
    void take(FlameFile content);
    bool follow(Entry& entry, std::size_t index) const;

    std::filesystem::path path_;
    std::string label_;
    Reading reading_;
    std::optional<FlameFile> content_;
    std::vector<std::shared_ptr<Entry>> entries_;
    std::optional<Stamp> stamp_;
    bool can_save_ = false;
    bool is_stale_ = false;  // The disk holds something that could not be read.
};

/// What of a flame is unsupported or doubtful, in words.
std::string notice_of(const Flame& flame);

}  // namespace flambeau::viewer
