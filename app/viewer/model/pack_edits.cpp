#include "app/viewer/model/pack_edits.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "genome/tables.h"

namespace flambeau::viewer {
namespace {

std::string label_for(std::string_view action, std::size_t count) {
    return count == 1 ? fmt::format("the {} of a flame", action)
                      : fmt::format("the {} of {} flames", action, count);
}

std::size_t index_in(const std::vector<std::shared_ptr<Entry>>& entries,
                     const std::shared_ptr<Entry>& entry) {
    return static_cast<std::size_t>(std::ranges::find(entries, entry) - entries.begin());
}

std::shared_ptr<Entry> copy_of(const Item& item) {
    item.file->load(*item.entry);
    const LoadedFlame& flame = *item.entry->loaded;
    return Entry::unsaved(History(flame.history.current()), flame.notice);
}

// Apophysis finds a pack's flames by their names, so no two should have the same.
std::string name_for_copy(const std::string& name, const OpenFile& file) {
    const auto is_taken = [&](const std::string& wanted) {
        return std::ranges::any_of(file.entries(), [&](const std::shared_ptr<Entry>& entry) {
            if (entry->loaded) return entry->loaded->history.current().name == wanted;
            const std::string_view source = file.content()->source(entry->index.value_or(0));
            return source.substr(0, source.find('>')).find('"' + wanted + '"') != std::string::npos;
        });
    };
    const std::string stem = name.empty() ? "copy" : name + " copy";
    std::string wanted = stem;
    for (int number = 2; is_taken(wanted); ++number) wanted = fmt::format("{} {}", stem, number);
    return wanted;
}

}  // namespace

void check_linked_files(const Item& item, const OpenFile& to) {
    if (item.file->path().parent_path() == to.path().parent_path()) return;
    std::vector<std::filesystem::path> paths;
    try {
        paths = linked_paths(item.file->reader(*item.entry)());
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
        // The text of a flame that cannot be read still moves.
    }
    if (!paths.empty())
        throw Error(
            fmt::format("the flame uses {}, which it would not find from another folder", paths[0].string()));
}

void duplicate_flames(Document& document) {
    const std::vector<Item> items = document.selection();
    PackEdit edit{label_for("duplication", items.size()), {}};
    // Going backwards leaves the indices of the others as they are.
    for (std::size_t i = items.size(); i > 0; --i) {
        const Item& item = items[i - 1];
        const bool stays = item.file->can_rearrange();
        const std::shared_ptr<OpenFile>& file = stays ? item.file : document.new_flames();
        const std::shared_ptr<Entry> copy = copy_of(item);
        History& history = copy->loaded->history;
        history.rename(name_for_copy(history.current().name, *file));
        const std::size_t index = stays ? index_in(file->entries(), item.entry) + 1 : file->entries().size();
        edit.moves.push_back({copy, {}, {file, index, file->can_save()}});
    }
    document.rearrange(std::move(edit));
}

void delete_flames(Document& document) {
    const std::vector<Item> items = document.selection();
    PackEdit edit{label_for("deletion", items.size()), {}};
    for (const Item& item : items) edit.moves.push_back({item.entry, {item.file}, {}});
    document.rearrange(std::move(edit));
}

void rename_flame(Document& document, const std::string& name) {
    const auto [file, entry] = document.current();
    if (name == document.genome().name) return;
    if (file->can_save() && entry->index) {
        document.rearrange({label_for("renaming", 1), {{entry, {file}, {file, *entry->index, true}, name}}});
        return;
    }
    Genome genome = document.genome();
    genome.name = name;
    document.edit(std::move(genome));
}

void move_flames(Document& document, const std::shared_ptr<OpenFile>& to, std::size_t index) {
    const std::vector<Item> items = document.selection();
    PackEdit edit{label_for("move", items.size()), {}};
    std::vector<std::shared_ptr<Entry>> order = to->entries();
    index = std::min(index, order.size());
    for (const Item& item : items) {
        const bool leaves = item.file->can_rearrange();
        if (leaves && item.entry->index && to == document.new_flames())
            throw Error("a flame that is in a file can only be moved to another file");
        if (to->can_save()) check_linked_files(item, *to);
        const std::shared_ptr<Entry> entry = leaves ? item.entry : copy_of(item);
        if (const std::size_t old = index_in(order, entry); old < order.size()) {
            order.erase(order.begin() + static_cast<std::ptrdiff_t>(old));
            if (old < index) --index;
        }
        order.insert(order.begin() + static_cast<std::ptrdiff_t>(index), entry);
        edit.moves.push_back({entry, {leaves ? item.file : nullptr}, {to, index++, to->can_save()}});
    }
    if (order != to->entries()) document.rearrange(std::move(edit));
}

void shift_flames(Document& document, int direction) {
    const std::shared_ptr<OpenFile> file = document.current().file;
    const std::vector<Item> items = document.selection();
    if (std::ranges::any_of(items, [&](const Item& item) { return item.file != file; }))
        throw Error("the selected flames are in several files");
    const std::size_t first = index_in(file->entries(), items.front().entry);
    const std::size_t last = index_in(file->entries(), items.back().entry);
    move_flames(document, file, direction < 0 ? std::max<std::size_t>(first, 1) - 1 : last + 2);
}

}  // namespace flambeau::viewer
