#include "app/viewer/model/open_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/viewer/model/backup.h"
#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"
#include "base/join.h"
#include "genome/formats/extensions.h"
#include "render/jobs/open.h"
#include "render/output/image_file.h"

namespace flambeau::viewer {

std::shared_ptr<Entry> Entry::unsaved(History history, std::string notice) {
    auto entry = std::make_shared<Entry>();
    entry->loaded = std::make_unique<LoadedFlame>(LoadedFlame{std::move(history), {}, {}, std::move(notice)});
    entry->mark_changed();
    return entry;
}

void Entry::mark_changed() {
    revision = next_serial();
    update_unsaved();
}

void Entry::update_unsaved() {
    is_unsaved = loaded && (!index || loaded->history.current() != loaded->stored);
}

std::string notice_of(const Flame& flame) {
    std::vector<std::string> parts = flame.warnings;
    if (!flame.unsupported.empty())
        parts.push_back("left out of the picture, but kept in saving: " + jobs::describe_unsupported(flame));
    return join(parts, "; ");
}

OpenFile::OpenFile(const std::filesystem::path& path, const ReadSettings& read_settings)
    : path_(path == "-" ? "" : path),
      label_(path == "-" ? "Standard input" : path.filename().string()),
      read_settings_(read_settings),
      stamp_(stamp()) {
    set_content(jobs::open_flames(path, read_settings.profile).flames);
}

OpenFile::OpenFile(std::string label, std::optional<FlameFile> content) : label_(std::move(label)) {
    if (content) set_content(std::move(*content));
}

std::shared_ptr<OpenFile> OpenFile::new_pack(const std::filesystem::path& path,
                                             const ReadSettings& read_settings) {
    auto pack = std::make_shared<OpenFile>(path.filename().string(), std::nullopt);
    pack->path_ = path;
    pack->read_settings_ = read_settings;
    pack->can_save_ = true;
    return pack;
}

void OpenFile::require_readable() const {
    if (is_stale_) throw Error(path_.string() + " has changed on disk and cannot be read; use Save as");
}

FlameFile OpenFile::parsed(std::string text) const {
    return {std::move(text), path_.string(), path_.parent_path(), {}};
}

std::optional<OpenFile::Stamp> OpenFile::stamp() const {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(path_, error);
    const auto size = std::filesystem::file_size(path_, error);
    return error ? std::nullopt : std::optional(Stamp{time, size});
}

void OpenFile::load(Entry& entry) const {
    if (entry.loaded || !content_ || !entry.index) return;
    const Flame flame = content_->read(*entry.index, read_settings_.dialect);
    const std::string source(content_->source(*entry.index));
    // Only Flambeau names a dialect, so it wrote such a flame itself.
    const bool is_foreign =
        flame.dialect != "flam3" && source.find(formats::extension::dialect) == std::string::npos;
    entry.loaded = std::make_unique<LoadedFlame>(
        LoadedFlame{History(flame.genome), flame.genome, source, notice_of(flame), is_foreign});
}

std::function<Genome()> OpenFile::reader(const Entry& entry) const {
    if (entry.loaded || !content_ || !entry.index)
        return [genome = entry.loaded->history.current()] { return genome; };
    return [file = *content_, index = *entry.index, dialect = read_settings_.dialect] {
        return file.read(index, dialect).genome;
    };
}

std::shared_ptr<Entry> OpenFile::find(std::string_view source) const {
    for (const std::shared_ptr<Entry>& entry : entries_) {
        if (content_ && entry->index && !entry->is_unsaved &&
            displayable(content_->source(*entry->index)) == source)
            return entry;
    }
    return nullptr;
}

std::shared_ptr<Entry> OpenFile::add(History history, std::string notice) {
    return entries_.emplace_back(Entry::unsaved(std::move(history), std::move(notice)));
}

void OpenFile::remove(const Entry& entry) {
    std::erase_if(entries_, [&](const std::shared_ptr<Entry>& other) { return other.get() == &entry; });
}

bool OpenFile::refresh() {
    // A file that has gone may be about to be replaced.
    const std::optional<Stamp> now = stamp();
    if (!now || now == stamp_) return false;
    stamp_ = now;
    is_stale_ = true;
    FlameFile fresh = jobs::open_flames(path_, read_settings_.profile).flames;
    // Another program may be halfway through writing it, and this then throws.
    const std::size_t last = fresh.size() - 1;
    if (content_ && fresh.source(last) != content_->source(content_->size() - 1))
        fresh.read(last, read_settings_.dialect);
    set_content(std::move(fresh));
    is_stale_ = false;
    return true;
}

// The disk's new flame becomes a step that can be undone.
bool OpenFile::reload_entry(Entry& entry, std::size_t index) const {
    Entry fresh{index, nullptr};
    try {
        load(fresh);
    } catch (const Error&) {
        return false;
    }
    History history = std::move(entry.loaded->history);
    history.end_gesture();
    history.edit(fresh.loaded->stored);
    history.end_gesture();
    entry.loaded = std::move(fresh.loaded);
    entry.loaded->history = std::move(history);
    entry.mark_changed();
    return true;
}

void OpenFile::set_content(FlameFile content) {
    can_save_ = !path_.empty() && content.is_xml() && !read_provenance(path_);
    std::vector<std::shared_ptr<Entry>> placed(content.size());
    std::vector<std::shared_ptr<Entry>> unplaced;
    for (const std::shared_ptr<Entry>& entry : entries_) {
        if (!entry->loaded) continue;
        const auto fits = [&](std::size_t i) {
            return i < placed.size() && !placed[i] && content.source(i) == entry->loaded->source;
        };
        std::size_t place = entry->index.value_or(placed.size());
        for (std::size_t i = 0; entry->index && !fits(place) && i < placed.size(); ++i) place = i;
        (entry->index && fits(place) ? placed[place] : unplaced.emplace_back()) = entry;
    }
    // Flames that have not changed keep their revisions, and so their thumbnails.
    for (const std::shared_ptr<Entry>& entry : entries_) {
        const std::size_t index = entry->index.value_or(placed.size());
        if (content_ && !entry->loaded && index < placed.size() && !placed[index] &&
            content.source(index) == content_->source(index))
            placed[index] = entry;
    }
    content_ = std::move(content);
    std::erase_if(unplaced, [&](const std::shared_ptr<Entry>& entry) {
        const std::size_t index = entry->index.value_or(placed.size());
        if (entry->is_unsaved || index >= placed.size() || placed[index] || !reload_entry(*entry, index))
            return false;
        placed[index] = entry;
        return true;
    });
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (!placed[i]) placed[i] = std::make_shared<Entry>();
        placed[i]->index = i;
    }
    for (const std::shared_ptr<Entry>& entry : unplaced) placed.emplace_back(entry)->index.reset();
    entries_ = std::move(placed);
    for (const std::shared_ptr<Entry>& entry : entries_) entry->update_unsaved();
}

void OpenFile::save(Entry& entry) {
    refresh();
    if (!can_save_ || !content_)
        throw Error(label_ + " is not a flame file that can be written; use Save as");
    require_readable();
    const std::size_t index = entry.index.value_or(content_->size());
    Genome genome = entry.loaded->history.current();
    // The file may have changed since in ways that the genome does not show.
    if (entry.index && entry.loaded->stored.source.xml) genome.source = entry.loaded->stored.source;
    const std::string text = content_->edited({{index, genome}});
    FlameFile saved = parsed(text);
    // An edit that its own program has no attribute for is saved under our names, which that program drops.
    if (std::error_code error; entry.loaded->is_foreign && exists(path_, error) &&
                               !std::filesystem::exists(path_.string() + ".orig", error))
        back_up(path_);
    write_file(path_, text);
    stamp_ = stamp();
    entry.index = index;
    entry.loaded->stored = std::move(genome);
    entry.loaded->source = saved.source(index);
    set_content(std::move(saved));
}

Arrangement OpenFile::arrangement() {
    refresh();
    if (!can_rearrange()) throw Error(label_ + " is only read, so its flames stay as they are");
    require_readable();
    if (can_save_) check_writable(path_);
    return {content_ ? formats::PackText(content_->edited({}), label_) : empty_text_, entries_};
}

void OpenFile::write(const Arrangement& arrangement) const {
    if (!can_save_) return;
    const std::string text = arrangement.text.text();
    // A flame that is cut off would run on into the one that now follows it.
    if (arrangement.text.size() > 0 && !formats::PackText(text, label_).has_flames_of(arrangement.text))
        throw Error(label_ + " has a damaged flame, which would damage another if they were rearranged");
    write_file(path_, text);
}

void OpenFile::adopt(Arrangement arrangement) {
    const std::size_t count = arrangement.text.size();
    stamp_ = stamp();
    content_ = count > 0 ? std::optional(parsed(arrangement.text.text())) : std::nullopt;
    entries_ = std::move(arrangement.entries);
    for (std::size_t i = 0; i < entries_.size(); ++i) {
        Entry& entry = *entries_[i];
        entry.index = i < count ? std::optional(i) : std::nullopt;
        if (entry.loaded && entry.index && entry.loaded->source != arrangement.text[i]) {
            Entry fresh{i, nullptr};
            load(fresh);
            entry.loaded->stored = fresh.loaded->stored;
            entry.loaded->source = fresh.loaded->source;
        }
        entry.update_unsaved();
    }
    if (count == 0) empty_text_ = std::move(arrangement.text);
}

}  // namespace flambeau::viewer
