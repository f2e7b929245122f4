#pragma once

#include <set>

#include "app/viewer/model/pack_history.h"
#include "app/viewer/model/setting_history.h"

namespace flambeau::viewer {

/// A flame of the library, with the file that holds it.
struct Item {
    std::shared_ptr<OpenFile> file;
    std::shared_ptr<Entry> entry;
};

/// An unsaved flame, and where it came from.
struct RecoveredFlame {
    std::string path, source;
    Genome genome;
};

/// The open files, and the current flame, which is the one being edited. There is always a current flame. A
/// function that throws leaves the user's work as it was.
class Document {
public:
    /// Begins with the examples, which give way to the first file unless they have been edited. Deleted
    /// flames are copied to the folder, if there is one.
    explicit Document(ReadSettings read_settings = {}, std::filesystem::path deleted_folder = {});

    /// Opens the file, and selects its first flame that can be read.
    void open(const std::filesystem::path& path);

    /// Adds the text's flames as new flames. Returns an error message for each that could not be read.
    std::vector<std::string> paste(std::string text);
    void add(Genome genome);

    /// Throws if the file has unsaved flames.
    void close(const OpenFile& file);

    /// Reloads the files that have changed on disk. Returns a message for each.
    std::vector<std::string> refresh();

    /// Returns all the flames, file by file.
    const std::vector<Item>& items() const { return items_; }
    const Item& current() const { return current_; }
    std::size_t current_place() const;

    /// Makes the flame the current one, and the only one that is selected.
    void select(Item item);

    /// More flames can be selected beside the current one, which always is.
    void set_selected(const std::shared_ptr<Entry>& entry, bool is_selected);
    bool is_selected(const std::shared_ptr<Entry>& entry) const;
    std::vector<Item> selection() const;

    /// Selects the nearest flame in that direction that can be read, and wraps round at the ends.
    void step(int direction);

    const Genome& genome() const { return history().current(); }
    const History& history() const { return current_.entry->loaded->history; }

    /// The revision changes whenever any flame, or the list of them, does.
    u64 revision() const { return revision_; }

    /// Throws if the genome could not be drawn.
    void edit(Genome genome);
    void end_gesture();

    /// Changes the other flames of the current file, in the step that the current flame's edit has begun.
    void edit_others(const std::function<void(Genome&)>& change_flame);

    /// While the current file is one animation, undo and redo take the steps of all its flames in turn, and
    /// saving saves them all.
    bool is_file_one_work = false;

    /// Edits the packs, and selects the flames that have moved. See pack_edits.h.
    void rearrange(PackEdit edit);

    SettingHistory settings;

    /// These take the current flame's step, the packs' or the settings', whichever is next in time. They
    /// return its label, unless it is only the flame's.
    std::string undo();
    std::string redo();
    bool can_undo() const { return next_undo() != 0; }
    bool can_redo() const { return next_redo() != 0; }

    /// Goes back to the flame as it is in its file, as one step of undo. A new flame is removed instead.
    void revert();

    void save();

    /// The flame moves to that file, where it follows the others or, if `replaces`, takes their place.
    /// Returns the path of the copy that keeps the replaced flames, or an empty path.
    std::filesystem::path save_as(const std::filesystem::path& path, bool replaces);

    const std::vector<std::shared_ptr<OpenFile>>& files() const { return files_; }
    const std::shared_ptr<OpenFile>& new_flames() const { return new_flames_; }

    /// Returns the file at that path, or an empty pack if there is none. It joins the library with a move to
    /// it.
    std::shared_ptr<OpenFile> pack_at(const std::filesystem::path& path);

    std::size_t unsaved_count() const;
    std::vector<RecoveredFlame> unsaved() const;
    void restore(const RecoveredFlame& flame);

private:
    std::shared_ptr<OpenFile> file_at(const std::filesystem::path& path);
    void add_file(const std::shared_ptr<OpenFile>& file);
    bool try_select(Item item);
    void change(const std::function<void(History&)>& action);
    void rebuild_items();
    std::set<u64> serials(u64 (History::*serial_of)() const) const;
    u64 next_undo() const;
    u64 next_redo() const;
    void take_step(u64 serial, u64 (History::*serial_of)() const, void (History::*take)());
    std::string change_packs(const std::function<const PackEdit&()>& action);

    ReadSettings read_settings_;
    std::shared_ptr<OpenFile> new_flames_, examples_;
    std::vector<std::shared_ptr<OpenFile>> files_;
    std::vector<Item> items_;
    Item current_;
    std::set<std::shared_ptr<Entry>> also_selected_;
    std::set<std::shared_ptr<Entry>> in_gesture_;  // The other flames that the gesture has edited.
    PackHistory packs_;
    u64 revision_ = 0;
};

}  // namespace flambeau::viewer
