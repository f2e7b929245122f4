// The open files, and the one flame that is being edited. It knows nothing of windows.
#pragma once

#include "app/viewer/model/open_file.h"

namespace flambeau::viewer {

struct Item {
    std::shared_ptr<OpenFile> file;
    std::shared_ptr<Entry> entry;
};

/// An unsaved flame, and where it came from.
struct RecoveredFlame {
    std::string path, source;
    Genome genome;
};

/// There is always a current flame. What throws leaves the work as it was.
class Document {
public:
    /// Begins with the examples, which give way to the first file unless they have been edited.
    explicit Document(Reading reading = {});

    /// Selects its first flame that can be read.
    void open(const std::filesystem::path& path);

    /// As new flames. Returns what could not be read of them.
    std::vector<std::string> paste(std::string text);
    void add(Genome genome);

    /// Throws if the file has unsaved flames.
    void close(const OpenFile& file);

    /// Follows the files that have changed on disk. Returns a message for each.
    std::vector<std::string> refresh();

    /// All the flames, file by file.
    const std::vector<Item>& items() const { return items_; }
    const Item& current() const { return current_; }
    std::size_t current_place() const;
    void select(Item item);

    /// To the nearest flame that can be read, in that direction and round the ends.
    void step(int direction);

    const Genome& genome() const { return history().current(); }
    const History& history() const { return current_.entry->working->history; }

    /// Changes whenever any flame, or the list of them, does.
    u64 revision() const { return revision_; }

    /// Throws if the genome could not be drawn.
    void edit(Genome genome);
    void end_gesture();
    void undo();
    void redo();

    /// Back to the flame in the file, as a step. A new flame is removed.
    void revert();

    void save();

    /// The flame moves to that file, where it follows the others or, if `replaces`, takes their place.
    /// Returns the path of the copy that then keeps them, or an empty one.
    std::filesystem::path save_as(const std::filesystem::path& path, bool replaces);

    /// The files that are open.
    const std::vector<std::shared_ptr<OpenFile>>& files() const { return files_; }

    std::size_t unsaved_count() const;
    std::vector<RecoveredFlame> unsaved() const;
    void restore(const RecoveredFlame& flame);

private:
    std::shared_ptr<OpenFile> file_at(const std::filesystem::path& path);
    void add_file(const std::shared_ptr<OpenFile>& file);
    bool try_select(Item item);
    void change(const std::function<void(History&)>& action);
    void relist();

    Reading reading_;
    std::shared_ptr<OpenFile> new_flames_, examples_;
    std::vector<std::shared_ptr<OpenFile>> files_;
    std::vector<Item> items_;
    Item current_;
    u64 revision_ = 0;
};

}  // namespace flambeau::viewer
