#pragma once

#include "app/viewer/model/open_file.h"

namespace flambeau::viewer {

/// Takes a flame from one place of the library to another. A new or a deleted flame comes from or goes
/// nowhere.
struct FlameMove {
    struct Place {
        std::shared_ptr<OpenFile> file;  ///< It is null for nowhere.
        std::size_t index = 0;           ///< Where the flame comes from, its entry is looked for.
        bool is_saved = false;           ///< Whether the flame is in the file's text there.
    };

    std::shared_ptr<Entry> entry;
    Place from, to;
    std::optional<std::string> name{};  // NOLINT(readability-redundant-member-init): GCC needs it.
    std::optional<double> time{};       // NOLINT(readability-redundant-member-init): a keyframe's new time.
    std::string text{};  // NOLINT(readability-redundant-member-init): its XML while it is nowhere.
};

/// The text around a file's flames before and after an edit, by which its undo is exact.
struct GapChange {
    std::vector<std::string> from, to;
};

struct PackEdit {
    std::string label;  ///< What it is, such as "the deletion of 2 flames".
    std::vector<FlameMove> moves;
    u64 serial = 0;
    std::map<const OpenFile*, GapChange> gaps{};  // NOLINT(readability-redundant-member-init): GCC needs it.
};

/// Makes and undoes the edits of packs. Each is on disk when its call returns, and at no moment is a flame in
/// no file: a pack that gains one is written first, and one that leaves all packs is copied to a folder.
class PackHistory {
public:
    explicit PackHistory(std::filesystem::path deleted_folder) : deleted_folder_(std::move(deleted_folder)) {}

    /// These are as `History`'s.
    u64 undo_serial() const { return past_.empty() ? 0 : past_.back().serial; }
    u64 redo_serial() const { return future_.empty() ? 0 : future_.back().serial; }

    /// These return the edit that would take back what they did. A step whose flames are gone from its files
    /// throws, and is dropped.
    const PackEdit& make(PackEdit edit);
    const PackEdit& undo() { return step(past_, future_); }
    const PackEdit& redo() { return step(future_, past_); }

    /// Drops the steps that involve the file.
    void forget(const OpenFile& file);

private:
    const PackEdit& step(std::vector<PackEdit>& from, std::vector<PackEdit>& to) const;
    PackEdit apply(PackEdit edit) const;

    std::filesystem::path deleted_folder_;
    std::vector<PackEdit> past_, future_;
};

}  // namespace flambeau::viewer
