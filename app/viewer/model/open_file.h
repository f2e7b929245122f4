#pragma once

#include <functional>

#include "app/viewer/model/history.h"
#include "genome/formats/flame_file.h"
#include "genome/formats/pack_text.h"

namespace flambeau::viewer {

/// The options that decide how a file's flames are read.
struct ReadSettings {
    Dialect dialect = Dialect::automatic;
    CuburnProfile profile;
};

/// A flame that has been selected, and so can be edited.
struct LoadedFlame {
    History history;
    Genome stored;            ///< The flame as it is in its file.
    std::string source;       ///< The flame's text in the file, which finds it again if the file changes.
    std::string notice;       ///< A warning about what is unsupported or doubtful in the flame.
    bool is_foreign = false;  ///< Whether another program wrote the flame.
};

/// A flame in the library.
struct Entry {
    std::optional<std::size_t> index;     ///< The flame's place in its file, if it has one yet.
    std::unique_ptr<LoadedFlame> loaded;  ///< This is null only for a flame that is in its file.
    u64 revision = next_serial();         ///< Each change gives a number that no other entry has.
    bool is_unsaved = false;

    /// Returns the entry of a flame that is in no file.
    static std::shared_ptr<Entry> unsaved(History history, std::string notice);

    void mark_changed();
    void update_unsaved();
};

/// A file's text and entries while they are rearranged. The first entries are the text's flames, and any
/// others are not saved yet.
struct Arrangement {
    formats::PackText text;
    std::vector<std::shared_ptr<Entry>> entries;
};

/// A file's flames, with their unsaved edits.
class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, const ReadSettings& read_settings);

    /// Makes a file that has no path: the examples, or the list of new flames, which has no content either.
    OpenFile(std::string label, std::optional<FlameFile> content);

    /// Returns a pack with no flames, whose file is made when it gets its first.
    static std::shared_ptr<OpenFile> new_pack(const std::filesystem::path& path,
                                              const ReadSettings& read_settings);

    const std::filesystem::path& path() const { return path_; }
    const std::string& label() const { return label_; }
    const std::optional<FlameFile>& content() const { return content_; }
    const std::vector<std::shared_ptr<Entry>>& entries() const { return entries_; }

    /// Returns whether the file is XML on disk. A picture or JSON is never written to.
    bool can_save() const { return can_save_; }

    /// Reads the entry's flame unless it is loaded already. Throws if it cannot be read.
    void load(Entry& entry) const;

    /// Returns a function that gives the flame as it is now. Any thread may call that later.
    std::function<Genome()> reader(const Entry& entry) const;

    /// Returns the saved entry whose text, made displayable, is `source`, or else null.
    std::shared_ptr<Entry> find(std::string_view source) const;

    std::shared_ptr<Entry> add(History history, std::string notice = {});
    void remove(const Entry& entry);

    /// Reloads the file if it has changed on disk, and returns whether it had. An edited flame that has
    /// changed there too is kept beside the new one. Throws if the file can no longer be read.
    bool refresh();

    /// Writes this flame's edits, and leaves the rest of the file as it is. If the flame is another
    /// program's, the file is backed up first.
    void save(Entry& entry);

    /// Returns whether flames can be added and taken away, which they can in the list of new flames too.
    bool can_rearrange() const { return can_save_ || !content_; }

    /// Returns the file as it is on disk now. Throws unless it can be rearranged.
    Arrangement arrangement();

    /// Replaces the file on disk, if there is one. Until `adopt`, that counts as another program's change.
    void write(const Arrangement& arrangement) const;
    void adopt(Arrangement arrangement);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    std::optional<Stamp> stamp() const;
    void require_readable() const;
    FlameFile parsed(std::string text) const;
    void set_content(FlameFile content);
    bool reload_entry(Entry& entry, std::size_t index) const;

    std::filesystem::path path_;
    std::string label_;
    ReadSettings read_settings_;
    std::optional<FlameFile> content_;
    formats::PackText empty_text_;  // What is left of a pack that has no flames, and so no content.
    std::vector<std::shared_ptr<Entry>> entries_;
    std::optional<Stamp> stamp_;
    bool can_save_ = false;
    bool is_stale_ = false;  // The disk holds something that could not be read.
};

/// Returns a warning about what is unsupported or doubtful in the flame, or the empty string.
std::string notice_of(const Flame& flame);

}  // namespace flambeau::viewer
