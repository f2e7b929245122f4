#include "app/viewer/model/document.h"

#include <algorithm>

#include "app/cli/examples.h"
#include "app/viewer/model/backup.h"
#include "base/encoding.h"
#include "base/files.h"
#include "genome/validate.h"
#include "render/jobs/open.h"

namespace flambeau::viewer {
namespace {

bool has_unsaved(const OpenFile& file) {
    return std::ranges::any_of(file.entries(), [](const auto& entry) { return entry->is_unsaved; });
}

// A recovery file is JSON, which cannot hold a text that is not UTF-8. This puts the file's own bytes back.
Genome with_bytes_of(const Genome& stored, Genome recovered) {
    if (displayable(stored.name) == recovered.name) recovered.name = stored.name;
    for (const auto& [name, value] : stored.extras.attributes)
        std::ranges::replace(recovered.extras.attributes, std::pair(name, displayable(value)),
                             std::pair(name, value));
    for (const std::string& element : stored.extras.elements)
        std::ranges::replace(recovered.extras.elements, displayable(element), element);
    return recovered;
}

}  // namespace

Document::Document(ReadSettings read_settings, std::filesystem::path deleted_folder)
    : read_settings_(std::move(read_settings)),
      new_flames_(std::make_shared<OpenFile>("New flames", std::nullopt)),
      examples_(std::make_shared<OpenFile>("Examples", cli::example_flames())),
      files_{new_flames_},
      packs_(std::move(deleted_folder)) {
    rebuild_items();
}

// This also selects another flame if the current one has gone.
void Document::rebuild_items() {
    if (std::ranges::all_of(files_, [](const auto& file) { return file->entries().empty(); }))
        files_.push_back(examples_);
    const std::size_t old_place = current_place();
    items_.clear();
    for (const std::shared_ptr<OpenFile>& file : files_) {
        for (const std::shared_ptr<Entry>& entry : file->entries()) items_.push_back({file, entry});
    }
    ++revision_;
    if (const std::size_t place = current_place(); place < items_.size()) {
        current_ = items_[place];
        return;
    }
    for (std::size_t i = 0; i < items_.size(); ++i) {
        if (try_select(items_[(std::min(old_place, items_.size() - 1) + i) % items_.size()])) return;
    }
    files_.push_back(examples_);
    rebuild_items();
}

std::size_t Document::current_place() const {
    return static_cast<std::size_t>(std::ranges::find(items_, current_.entry, &Item::entry) - items_.begin());
}

void Document::select(Item item) {
    item.file->load(*item.entry);
    if (current_.entry && current_.entry != item.entry) {
        end_gesture();
        // Browsing must not fill the memory.
        if (!current_.entry->is_unsaved && !history().can_undo() && !history().can_redo())
            current_.entry->loaded.reset();
    }
    current_ = std::move(item);
    also_selected_.clear();
}

void Document::set_selected(const std::shared_ptr<Entry>& entry, bool is_selected) {
    if (is_selected) {
        also_selected_.insert(entry);
    } else {
        also_selected_.erase(entry);
    }
}

bool Document::is_selected(const std::shared_ptr<Entry>& entry) const {
    return entry == current_.entry || also_selected_.contains(entry);
}

std::vector<Item> Document::selection() const {
    std::vector<Item> selected;
    std::ranges::copy_if(items_, std::back_inserter(selected),
                         [&](const Item& item) { return is_selected(item.entry); });
    return selected;
}

bool Document::try_select(Item item) {
    try {
        select(std::move(item));
        return true;
    } catch (const Error&) {
        return false;
    }
}

void Document::step(int direction) {
    const std::size_t count = items_.size();
    const std::size_t from = current_place();
    for (std::size_t i = 1; i < count; ++i) {
        if (try_select(items_[(from + (direction > 0 ? i : count - i)) % count])) return;
    }
}

// Returns the open file at that path, or else reads it without adding it to the list.
std::shared_ptr<OpenFile> Document::file_at(const std::filesystem::path& path) {
    std::error_code error;
    const auto found =
        std::ranges::find_if(files_, [&](const auto& file) { return equivalent(file->path(), path, error); });
    if (found == files_.end())
        return std::make_shared<OpenFile>(path == "-" ? path : absolute(path).lexically_normal(),
                                          read_settings_);
    if ((*found)->refresh()) rebuild_items();
    return *found;
}

std::shared_ptr<OpenFile> Document::pack_at(const std::filesystem::path& path) {
    jobs::check_flame_path(path);
    if (std::error_code error; exists(path, error)) return file_at(path);
    return OpenFile::new_pack(absolute(path).lexically_normal(), read_settings_);
}

void Document::add_file(const std::shared_ptr<OpenFile>& file) {
    if (std::ranges::count(files_, file) == 0) files_.push_back(file);
}

void Document::open(const std::filesystem::path& path) {
    const std::shared_ptr<OpenFile> file = file_at(path);
    if (file->entries().empty()) throw Error(file->label() + " has no flames");
    // If no flame can be read, selecting the first throws the reason.
    if (std::ranges::none_of(file->entries(), [&](const auto& entry) { return try_select({file, entry}); }))
        select({file, file->entries().at(0)});
    add_file(file);
    if (!has_unsaved(*examples_)) std::erase(files_, examples_);
    rebuild_items();
}

std::vector<std::string> Document::paste(std::string text) {
    const FlameFile file(std::move(text), "the clipboard");
    std::vector<std::string> problems;
    std::shared_ptr<Entry> first;
    for (std::size_t i = 0; i < file.size(); ++i) {
        try {
            const Flame flame = file.read(i, read_settings_.dialect);
            const std::shared_ptr<Entry> entry = new_flames_->add(History(flame.genome), notice_of(flame));
            if (!first) first = entry;
        } catch (const Error& error) {
            problems.emplace_back(error.what());
        }
    }
    if (first) select({new_flames_, first});
    rebuild_items();
    return problems;
}

void Document::add(Genome genome) {
    validate(genome);
    select({new_flames_, new_flames_->add(History(std::move(genome)))});
    rebuild_items();
}

void Document::close(const OpenFile& file) {
    if (has_unsaved(file)) throw Error(file.label() + " has unsaved flames: save or revert them first");
    if (&file != new_flames_.get()) packs_.forget(file);
    std::erase_if(files_, [&](const auto& other) { return other.get() == &file && other != new_flames_; });
    rebuild_items();
}

std::vector<std::string> Document::refresh() {
    std::vector<std::string> messages;
    for (const std::shared_ptr<OpenFile>& file : files_) {
        try {
            if (!file->refresh()) continue;
            messages.push_back("Reloaded " + file->label() +
                               (has_unsaved(*file) ? "; your unsaved flames are kept" : ""));
        } catch (const Error& error) {
            messages.push_back(std::string("Not reloaded: ") + error.what());
        }
    }
    if (!messages.empty()) rebuild_items();
    return messages;
}

void Document::change(const std::function<void(History&)>& action) {
    action(current_.entry->loaded->history);
    current_.entry->mark_changed();
    ++revision_;
}

void Document::edit(Genome genome) {
    if (genome == this->genome()) return;
    validate(genome);
    change([&](History& history) { history.edit(std::move(genome)); });
}

void Document::end_gesture() {
    current_.entry->loaded->history.end_gesture();
    for (const std::shared_ptr<Entry>& entry : std::exchange(in_gesture_, {}))
        entry->loaded->history.end_gesture();
}

void Document::edit_others(const std::function<void(Genome&)>& change_flame) {
    for (const std::shared_ptr<Entry>& entry : current_.file->entries()) {
        if (entry == current_.entry) continue;
        current_.file->load(*entry);
        History& other = entry->loaded->history;
        Genome genome = other.current();
        change_flame(genome);
        if (genome == other.current()) continue;
        validate(genome);
        other.edit(std::move(genome), history().undo_serial());
        entry->mark_changed();
        in_gesture_.insert(entry);
        ++revision_;
    }
}

// Returns the serials of the steps that could be taken next.
std::set<u64> Document::serials(u64 (History::*serial_of)() const) const {
    std::set<u64> all{(history().*serial_of)()};
    for (const std::shared_ptr<Entry>& entry : current_.file->entries()) {
        if (is_file_one_work && entry->loaded) all.insert((entry->loaded->history.*serial_of)());
    }
    all.erase(0);
    return all;
}

// The step is taken in each flame that it changed, and one of those is selected.
void Document::take_step(u64 serial, u64 (History::*serial_of)() const, void (History::*take)()) {
    std::vector<std::shared_ptr<Entry>> entries = current_.file->entries();
    std::erase_if(entries, [&](const auto& entry) {
        return !entry->loaded || (entry->loaded->history.*serial_of)() != serial;
    });
    if (entries.empty()) return;
    for (const std::shared_ptr<Entry>& entry : entries) {
        (entry->loaded->history.*take)();
        entry->mark_changed();
    }
    if (std::ranges::count(entries, current_.entry) == 0) select({current_.file, entries.at(0)});
    ++revision_;
}

std::string Document::change_packs(const std::function<const PackEdit&()>& action) {
    end_gesture();
    const PackEdit* reverse = nullptr;
    try {
        reverse = &action();
    } catch (const Error&) {
        // A file may have been reloaded before the edit failed.
        rebuild_items();
        throw;
    }
    std::vector<Item> moved;
    Item neighbour;
    for (const FlameMove& move : reverse->moves) {
        const std::shared_ptr<OpenFile>& left = move.to.file;
        // A flame that goes leaves a neighbour of its own file selected.
        if (!move.from.file && move.entry == current_.entry && !left->entries().empty())
            neighbour = {left, left->entries()[std::min(move.to.index, left->entries().size() - 1)]};
        if (!move.from.file) continue;
        add_file(move.from.file);
        moved.push_back({move.from.file, move.entry});
    }
    if (!moved.empty() && std::ranges::count(moved, current_.entry, &Item::entry) == 0)
        try_select(std::ranges::min(moved, {}, [](const Item& item) { return item.entry->index; }));
    if (neighbour.entry) try_select(neighbour);
    also_selected_.clear();
    for (const Item& item : moved) set_selected(item.entry, true);
    rebuild_items();
    return reverse->label;
}

void Document::rearrange(PackEdit edit) {
    change_packs([&]() -> const PackEdit& { return packs_.make(std::move(edit)); });
}

u64 Document::next_undo() const {
    std::set<u64> all = serials(&History::undo_serial);
    all.insert({packs_.undo_serial(), settings.undo_serial()});
    return *all.rbegin();
}

u64 Document::next_redo() const {
    std::set<u64> all = serials(&History::redo_serial);
    all.insert({packs_.redo_serial(), settings.redo_serial()});
    all.erase(0);
    return all.empty() ? 0 : *all.begin();
}

std::string Document::undo() {
    end_gesture();
    const u64 serial = next_undo();
    if (serial == 0) return {};
    if (serial == packs_.undo_serial()) return change_packs(std::bind_front(&PackHistory::undo, &packs_));
    take_step(serial, &History::undo_serial, &History::undo);
    return serial == settings.undo_serial() ? settings.undo() : "";
}

std::string Document::redo() {
    end_gesture();
    const u64 serial = next_redo();
    if (serial == 0) return {};
    if (serial == packs_.redo_serial()) return change_packs(std::bind_front(&PackHistory::redo, &packs_));
    take_step(serial, &History::redo_serial, &History::redo);
    return serial == settings.redo_serial() ? settings.redo() : "";
}

void Document::revert() {
    end_gesture();
    if (current_.entry->index) {
        edit(current_.entry->loaded->stored);
        end_gesture();
    } else {
        current_.file->remove(*current_.entry);
        rebuild_items();
    }
}

void Document::save() {
    try {
        current_.file->save(*current_.entry);
        for (const std::shared_ptr<Entry>& entry : std::vector(current_.file->entries())) {
            if (is_file_one_work && entry->is_unsaved && entry->index) current_.file->save(*entry);
        }
    } catch (const Error&) {
        // The file may have been reloaded before the save failed.
        rebuild_items();
        throw;
    }
    rebuild_items();
}

std::filesystem::path Document::save_as(const std::filesystem::path& path, bool replaces) {
    jobs::check_flame_path(path);
    end_gesture();
    const Item old = current_;
    LoadedFlame moved = *old.entry->loaded;
    std::error_code error;
    std::filesystem::path backup;
    if (replaces || !exists(path, error)) {
        const std::string text = to_xml(std::span(&genome(), 1));
        check_writable(path);
        if (is_regular_file(path, error)) backup = back_up(path);
        write_file(path, text);
    } else {
        const FlameFile others = FlameFile::open(path);
        write_file(path, others.edited({{others.size(), genome()}}));
    }
    // The edits leave with the flame.
    if (old.entry->index) {
        old.entry->loaded->history = History(moved.stored);
        old.entry->mark_changed();
    }
    // A flame that was replaced must not come back as unsaved.
    if (replaces && equivalent(old.file->path(), path, error) && old.entry->index)
        old.file->remove(*old.entry);
    const std::shared_ptr<OpenFile> file = file_at(path);
    add_file(file);
    const auto last = std::ranges::find_if(file->entries().rbegin(), file->entries().rend(),
                                           [](const auto& entry) { return entry->index.has_value(); });
    select({file, *last});
    current_.entry->loaded->stored = moved.history.current();
    change([&](History& history) { history = std::move(moved.history); });
    if (!old.entry->index) old.file->remove(*old.entry);
    rebuild_items();
    return backup;
}

std::size_t Document::unsaved_count() const {
    return static_cast<std::size_t>(
        std::ranges::count_if(items_, [](const Item& item) { return item.entry->is_unsaved; }));
}

std::vector<RecoveredFlame> Document::unsaved() const {
    std::vector<RecoveredFlame> flames;
    for (const auto& [file, entry] : items_) {
        if (entry->is_unsaved)
            flames.push_back(
                {file->path().string(), entry->loaded->source, entry->loaded->history.current()});
    }
    return flames;
}

void Document::restore(const RecoveredFlame& flame) {
    try {
        const std::shared_ptr<OpenFile> file = flame.path.empty() ? examples_ : file_at(flame.path);
        if (const std::shared_ptr<Entry> entry = file->find(flame.source)) {
            select({file, entry});
            add_file(file);
            rebuild_items();
            edit(with_bytes_of(genome(), flame.genome));
            end_gesture();
            return;
        }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): its file has gone, so it becomes a new flame.
    }
    add(flame.genome);
}

}  // namespace flambeau::viewer
