#include "app/viewer/model/pack_history.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "base/error.h"
#include "base/files.h"
#include "base/parse.h"
#include "genome/formats/resources.h"

namespace flambeau::viewer {
namespace {

class FlameGone : public Error {
    using Error::Error;
};

// The files that an edit changes, as they will be.
class Rearrangement {
public:
    // Makes the move, and turns it into its own reverse.
    void make(FlameMove& move) {
        if (move.from.file) take(move);
        if (move.to.file) put(move);
        if (move.from.file && (!move.to.file || (move.from.is_saved && !move.to.is_saved))) keep_copy(move);
        std::swap(move.from, move.to);
    }

    // Gives each file the gaps that it had, unless they have changed since. Returns the reverse of that.
    std::map<const OpenFile*, GapChange> restore_gaps(const std::map<const OpenFile*, GapChange>& changes) {
        std::map<const OpenFile*, GapChange> reverse;
        for (auto& [file, arrangement] : files_) {
            formats::PackText& text = arrangement.text;
            const auto change = changes.find(file);
            if (change != changes.end() && change->second.from == first_gaps_.at(file) &&
                change->second.to.size() == text.gaps().size())
                text.set_gaps(change->second.to);
            reverse[file] = {text.gaps(), first_gaps_.at(file)};
        }
        return reverse;
    }

    void commit(const std::filesystem::path& deleted_folder) {
        if (deleted_.size() > 0 && !deleted_folder.empty()) write_deleted(deleted_folder);
        for (const bool gains : {true, false}) {
            for (const auto& [file, arrangement] : files_) {
                if ((arrangement.entries.size() > file->entries().size()) == gains) file->write(arrangement);
            }
        }
        for (const FlameMove& move : changed_) {
            if (move.name) move.entry->loaded->history.rename(*move.name);
            if (move.time) move.entry->loaded->history.retime(*move.time);
            move.entry->mark_changed();
        }
        for (auto& [file, arrangement] : files_) file->adopt(std::move(arrangement));
    }

private:
    Arrangement& arrangement_of(OpenFile& file) {
        if (!files_.contains(&file))
            first_gaps_[&file] = files_.emplace(&file, file.arrangement()).first->second.text.gaps();
        return files_.at(&file);
    }

    void take(FlameMove& move) {
        OpenFile& file = *move.from.file;
        Arrangement& pack = arrangement_of(file);
        const auto found = std::ranges::find(pack.entries, move.entry);
        move.from.index = static_cast<std::size_t>(found - pack.entries.begin());
        if (move.from.index >= (move.from.is_saved ? pack.text.size() : pack.entries.size()))
            throw FlameGone(file.label() + " has changed, and no longer has that flame");
        move.from.is_saved = move.from.index < pack.text.size();
        pack.entries.erase(found);
        move.text = move.from.is_saved ? pack.text.take(move.from.index) : "";
        const bool is_changed = move.name || move.time;
        if (is_changed || (move.to.file && !move.to.is_saved)) file.load(*move.entry);
        if (!is_changed) return;
        changed_.push_back(move);
        Genome genome = move.entry->loaded->stored;
        if (move.name) std::swap(genome.name, *move.name);
        if (move.time) std::swap(genome.time, *move.time);
        move.text = trimmed(to_xml(genome));
    }

    void put(FlameMove& move) {
        Arrangement& pack = arrangement_of(*move.to.file);
        std::size_t& index = move.to.index;
        if (move.to.is_saved) {
            if (move.text.empty()) move.text = trimmed(to_xml(move.entry->loaded->history.current()));
            index = std::min(index, pack.text.size());
            pack.text.insert(index, move.text);
        } else {
            index = std::clamp(index, pack.text.size(), pack.entries.size());
        }
        pack.entries.insert(pack.entries.begin() + static_cast<std::ptrdiff_t>(index), move.entry);
    }

    void keep_copy(const FlameMove& move) {
        if (move.from.is_saved) deleted_.insert(deleted_.size(), move.text);
        if (!move.entry->is_unsaved) return;
        const Genome& genome = move.entry->loaded->history.current();
        deleted_.insert(deleted_.size(),
                        std::string(trimmed(formats::with_stored_files(to_xml(genome), genome))));
    }

    void write_deleted(const std::filesystem::path& folder) const {
        const std::time_t now = std::time(nullptr);
        std::tm local{};
        std::array<char, 32> date{};
        std::strftime(date.data(), date.size(), "%F-%H%M%S", localtime_r(&now, &local));
        // A folder that cannot be made is reported in writing.
        std::error_code error;
        create_directories(folder, error);
        write_file(folder / fmt::format("{}-{}-{}.flame", date.data(), getpid(), next_serial()),
                   deleted_.text());
    }

    std::map<OpenFile*, Arrangement> files_;
    std::map<OpenFile*, std::vector<std::string>> first_gaps_;
    std::vector<FlameMove> changed_;  // Those that give a flame a name or a time.
    formats::PackText deleted_;
};

}  // namespace

PackEdit PackHistory::apply(PackEdit edit) const {
    Rearrangement rearrangement;
    for (FlameMove& move : edit.moves) rearrangement.make(move);
    edit.gaps = rearrangement.restore_gaps(edit.gaps);
    rearrangement.commit(deleted_folder_);
    std::ranges::reverse(edit.moves);
    return edit;
}

const PackEdit& PackHistory::make(PackEdit edit) {
    edit.serial = next_serial();
    past_.push_back(apply(std::move(edit)));
    future_.clear();
    return past_.back();
}

const PackEdit& PackHistory::step(std::vector<PackEdit>& from, std::vector<PackEdit>& to) const {
    try {
        to.push_back(apply(from.at(from.size() - 1)));
    } catch (const FlameGone&) {
        from.pop_back();
        throw;
    }
    from.pop_back();
    return to.back();
}

void PackHistory::forget(const OpenFile& file) {
    const auto involves_it = [&](const PackEdit& edit) {
        return std::ranges::any_of(edit.moves, [&](const FlameMove& move) {
            return move.from.file.get() == &file || move.to.file.get() == &file;
        });
    };
    std::erase_if(past_, involves_it);
    std::erase_if(future_, involves_it);
}

}  // namespace flambeau::viewer
