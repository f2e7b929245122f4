#include "app/viewer/model/keyframe_edits.h"

#include <algorithm>

#include "app/viewer/model/pack_edits.h"
#include "base/error.h"
#include "genome/curve_edits.h"
#include "genome/validate.h"

namespace flambeau::viewer {
namespace {

const std::shared_ptr<OpenFile>& writable_file(const Document& document) {
    const std::shared_ptr<OpenFile>& file = document.current().file;
    if (!file->can_save() || !document.current().entry->index)
        throw Error(
            "this flame is in no file that can be written: choose Play > New keyframes or New sequence");
    return file;
}

std::vector<double> key_times(const OpenFile& file) {
    std::vector<double> times;
    for (const std::shared_ptr<Entry>& entry : file.entries()) {
        if (!entry->index) continue;
        times.push_back(entry->loaded ? entry->loaded->history.current().time : file.reader(*entry)().time);
    }
    if (!std::ranges::is_sorted(times)) throw Error("the times of " + file.label() + " do not rise");
    return times;
}

std::size_t place_among(const std::vector<double>& times, double frame) {
    return static_cast<std::size_t>(std::ranges::lower_bound(times, frame) - times.begin());
}

FlameMove insertion(Genome flame, const std::shared_ptr<OpenFile>& file, std::size_t index) {
    validate(flame);
    return {Entry::unsaved(History(std::move(flame)), {}), {}, {file, index, true}};
}

FlameMove retiming(const std::shared_ptr<OpenFile>& file, std::size_t from, std::size_t to, double time) {
    return {file->entries().at(from), {file}, {file, to, true}, std::nullopt, time};
}

// `prepare` is given each flame and its place.
void start_file(Document& document, const std::filesystem::path& path, std::size_t least,
                const std::function<void(Genome&, std::size_t)>& prepare) {
    const std::shared_ptr<OpenFile> file = document.pack_at(path);
    if (!file->entries().empty()) throw Error(path.string() + " is there already: choose a new name");
    std::vector<Item> items = document.selection();
    items.resize(std::max(items.size(), least), items.at(0));
    PackEdit edit{"the making of " + file->label(), {}};
    for (const Item& item : items) {
        check_linked_files(item, *file);
        Genome flame = item.file->reader(*item.entry)();
        prepare(flame, edit.moves.size());
        edit.moves.push_back(insertion(std::move(flame), file, edit.moves.size()));
    }
    document.rearrange(std::move(edit));
    document.select(document.current());
}

}  // namespace

void start_keyframes(Document& document, const std::filesystem::path& path) {
    start_file(document, path, 2, [](Genome& flame, std::size_t index) {
        flame.time = usual_key_frames * static_cast<double>(index);
        flame.sequence = {};
        flame.animation.camera = CameraInterpolation::exponential;
    });
}

void start_sequence(Document& document, const std::filesystem::path& path, int loop_frames) {
    start_file(document, path, 1, [&](Genome& flame, std::size_t /*index*/) {
        flame.sequence = with_lengths({flame.sequence, {}}, loop_frames)[0];
    });
}

void add_keyframe(Document& document, Genome flame, double frame) {
    const std::shared_ptr<OpenFile> file = writable_file(document);
    const std::vector<double> times = key_times(*file);
    if (frame < times.front() || std::ranges::binary_search(times, frame))
        frame = times.back() + (times.size() > 1 ? times.back() - times[times.size() - 2] : usual_key_frames);
    flame.time = frame;
    flame.sequence = {};
    flame.animation = document.genome().animation;
    for (const MotionCurve& curve : curves_of(document.genome())) offer_curve(flame, curve);
    document.rearrange(
        {"the addition of a key", {insertion(std::move(flame), file, place_among(times, frame))}});
}

void move_keyframe(Document& document, double frame) {
    const std::shared_ptr<OpenFile> file = writable_file(document);
    const std::vector<double> times = key_times(*file);
    if (std::ranges::binary_search(times, frame)) return;
    const std::size_t from = document.current().entry->index.value_or(0);
    const std::size_t place = place_among(times, frame);
    document.rearrange(
        {"the move of a key", {retiming(file, from, place > from ? place - 1 : place, frame)}});
}

void set_keyframe_duration(Document& document, double frames) {
    const std::shared_ptr<OpenFile> file = writable_file(document);
    const std::vector<double> times = key_times(*file);
    const Item current = document.current();
    const std::size_t from = current.entry->index.value_or(0);
    if (from + 1 >= times.size() || frames <= 0 || frames == times[from + 1] - times[from]) return;
    // The current key is among the moves so that it stays selected.
    PackEdit edit{"the change of a duration", {retiming(file, from, from, times[from])}};
    for (std::size_t i = from + 1; i < times.size(); ++i)
        edit.moves.push_back(retiming(file, i, i, times[from] + frames + (times[i] - times[from + 1])));
    document.rearrange(std::move(edit));
    document.select(current);
}

void add_to_sequence(Document& document, Genome flame, std::size_t index) {
    const std::shared_ptr<OpenFile> file = writable_file(document);
    if (flame.sequence == SequencePart{}) flame.sequence = document.genome().sequence;
    flame.animation.frame_rate = document.genome().animation.frame_rate;
    document.rearrange({"the addition of a flame", {insertion(std::move(flame), file, index)}});
}

}  // namespace flambeau::viewer
