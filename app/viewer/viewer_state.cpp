#include "app/viewer/viewer_state.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/cli/terminal.h"
#include "app/viewer/commands/timeline_commands.h"
#include "app/viewer/model/edits.h"
#include "app/viewer/model/layer_edits.h"
#include "base/parse.h"
#include "genome/curve_edits.h"
#include "genome/layers.h"
#include "render/jobs/open_palettes.h"

namespace flambeau::viewer {
namespace {

void post(std::deque<Message>& messages, std::string text, bool is_error) {
    constexpr std::size_t most = 4;
    std::erase_if(messages, [&](const Message& message) { return message.text == text; });
    if (messages.size() == most) messages.pop_front();
    messages.push_back({std::move(text), is_error, Clock::now()});
    Window::wake();
}

}  // namespace

std::vector<std::string> sound_extensions() {
    return {".wav", ".mp3", ".flac", ".ogg", ".opus", ".m4a", ".aac", ".aif", ".aiff"};
}

ViewerState::ViewerState(Options given, Window& own_window, Settings remembered)
    : options(std::move(given)),
      window(own_window),
      settings(std::move(remembered)),
      document({options.draw.read.dialect, options.draw.read.profile}, deleted_folder()),
      texture(!options.avoids_interop),
      previews(options.draw.render, Window::wake),
      queue(queue_folder(), options.draw.render, Window::wake) {
    PlaybackSettings& playback = transport.playback;
    playback.loop_frames = options.loop_frames.value_or(playback.loop_frames);
    const bool is_cuburns = !options.files.empty() && options.files[0].ends_with(".json");
    playback.fps = options.fps.value_or(is_cuburns ? options.draw.read.profile.fps : playback.fps);
    playback.is_fps_fixed = options.fps.has_value();
}

void ViewerState::show_tab(Tab tab) {
    settings.inspector_tab = static_cast<int>(tab);
    settings.shows_inspector = true;
    hides_panels = false;
}

void ViewerState::show_timeline(TimelinePage page) {
    timeline_page = page;
    // A small screen has no room for both.
    if (!std::exchange(settings.shows_timeline, true)) settings.shows_triangle_editor = false;
}

void ViewerState::play_from(PlaybackSource source) {
    const bool was_playing = transport.state() == Transport::State::playing;
    transport.stop();
    commands::forget_range(*this);
    transport.playback.source = source;
    document.is_file_one_work = source == PlaybackSource::keyframes || source == PlaybackSource::sequence;
    played_file_ = document.current().file;
    if (was_playing) transport.play();
}

void ViewerState::follow_current_file() {
    if (played_file_.lock() != document.current().file &&
        transport.playback.source != PlaybackSource::library)
        play_from(natural_source(document));
}

double ViewerState::curve_origin() const {
    const Schedule& schedule = transport.schedule();
    if (!schedule.timeline) return 0;
    const Playhead& playhead = transport.playhead();
    return schedule.curve_origin(*document.current().entry,
                                 playhead.timeline ? playhead.frame() : schedule.timeline->first_frame);
}

double ViewerState::curve_frame() const {
    if (transport.playhead().timeline) return std::floor(transport.playhead().frame()) - curve_origin();
    const Genome& flame = document.genome();
    return transport.playback.source == PlaybackSource::keyframes ? flame.time
                                                                  : std::max(flame.timing.frame, 0);
}

void ViewerState::show_message(std::string text) {
    post(messages, std::move(text), false);
}

void ViewerState::show_error(std::string text) {
    if (messages.empty() || messages.back().text != text) cli::report_error(text);
    post(messages, std::move(text), true);
}

bool ViewerState::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const std::bad_alloc&) {
        show_error("not enough memory");
    } catch (const std::exception& error) {
        show_error(error.what());
    }
    return false;
}

void ViewerState::later(std::function<void()> action) {
    deferred_.push_back(std::move(action));
    Window::wake();
}

void ViewerState::run_deferred() {
    for (const auto& action : std::exchange(deferred_, {})) {
        document.end_gesture();
        attempt(action);
        document.end_gesture();
    }
}

std::size_t ViewerState::edited_layer() const {
    const std::vector<std::size_t> editable = editable_layers(document.genome());
    return std::ranges::count(editable, layer) != 0 ? layer : editable.at(0);
}

Genome ViewerState::edited_flame() {
    pose_.reset();
    if (transport.state() != Transport::State::paused || !has_curves(document.genome()))
        return document.genome();
    return pose_.emplace(curve_frame(), posed(document.genome(), curve_frame())).second;
}

void ViewerState::commit(Genome genome) {
    if (genome == (pose_ ? pose_->second : document.genome())) return;
    const Genome before = document.genome();
    pose_ ? key_edits(before, genome, pose_->first) : carry_curves(before, genome);
    // The other keys may still have a variation that this one has lost.
    const Genome after = genome;
    drop_stray_curves(genome);
    document.edit(std::move(genome));
    if (transport.playback.source == PlaybackSource::keyframes && curves_of(before) != curves_of(after))
        document.edit_others([&](Genome& other) { copy_curve_changes(before, after, other); });
    if (document.is_file_one_work && before.animation.frame_rate != after.animation.frame_rate)
        document.edit_others([&](Genome& other) { other.animation.frame_rate = after.animation.frame_rate; });
}

void ViewerState::edit(const std::function<void(Genome&)>& change) {
    Genome genome = edited_flame();
    {
        const LayerInFront in_front(genome, edited_layer());
        change(genome);
    }
    commit(std::move(genome));
}

void ViewerState::edit_triangles(const std::function<Affine(const Affine&)>& change) {
    later([this, change] {
        edit([&](Genome& genome) {
            for (const std::size_t number : xforms.numbers()) {
                Affine& affine = edited_affine(xform_at(genome, number));
                affine = notation().triangle_of(change(notation().triangle_of(affine)));
            }
        });
    });
}

void ViewerState::use_random_flame(Genome genome) {
    if (shows_passing_flame()) {
        document.edit(std::move(genome));
    } else {
        document.add(std::move(genome));
    }
    random_revision_ = document.current().entry->revision;
    transport.stop();
}

void ViewerState::open(const std::filesystem::path& path) {
    if (is_palette_path(path) ||
        (is_image_path(path) && read_provenance(path).value_or(Provenance{}).genome.empty())) {
        import_palettes(path);
        return;
    }
    if (std::ranges::count(sound_extensions(), lower_case(path.extension().string())) != 0) {
        open_sound(path);
        return;
    }
    document.open(path);
    transport.stop();
    play_from(natural_source(document));
    if (path != "-") settings.remember(document.current().file->path());
}

void ViewerState::open_sound(const std::filesystem::path& path) {
    std::vector<jobs::Follow> follows = options.tracks.follows;
    if (transport.tracks().sound) follows.clear();
    for (const jobs::Follower& follower : transport.tracks().followers) follows.push_back(follower.follow);
    commands::set_tracks(*this, jobs::Tracks::open(transport.tracks().curves, path, follows));
    if (const std::string& warning = transport.tracks().sound->warning; !warning.empty()) show_error(warning);
    sound_player.open();
    if (!sound_player.problem().empty()) show_error(sound_player.problem());
    show_timeline(TimelinePage::sound);
}

void ViewerState::import_palettes(const std::filesystem::path& path) {
    const std::vector<NamedPalette> found = jobs::open_palettes(path.string()).palettes;
    palette_files_.push_back(path);
    imported_palettes.insert(imported_palettes.begin(), found.begin(), found.end());
    edit([&](Genome& genome) { genome.palette = found.at(0).colors; });
    show_tab(Tab::color);
    show_message(fmt::format("Took {} from {}",
                             found.size() == 1 ? "a palette" : fmt::format("{} palettes", found.size()),
                             path.filename().string()));
}

jobs::InputFiles ViewerState::inputs(bool has_xml) const {
    jobs::InputFiles files = input_files({}, options.draw.read, options.draw.changes);
    for (const std::filesystem::path& path : palette_files_) {
        if (has_xml || is_palette_path(path) || is_image_path(path)) files.add(path, "the palette's source");
    }
    if (transport.tracks().sound) files.add(transport.tracks().sound->path, "the sound");
    for (const std::shared_ptr<OpenFile>& file : document.files()) {
        if (has_xml || !file->can_save()) files.add(file->path(), "the open file");
    }
    return files;
}

std::function<void(Genome&)> ViewerState::overrides() const {
    cli::GenomeOptions changes = options.draw.changes;
    changes.size.reset();
    return [changes](Genome& genome) {
        jobs::raise_to_least_quality(genome);
        changes.apply_to(genome);
    };
}

Genome ViewerState::shown_flame() const {
    const Playhead& playhead = transport.playhead();
    Genome genome = playhead.timeline ? playhead.timeline->at(playhead.frame()) : document.genome();
    overrides()(genome);
    if (is_solo && !playhead.timeline) solo(genome, edited_layer(), xforms.current());
    return genome;
}

std::array<int, 2> ViewerState::picture_size() const {
    const auto pixels = [](float points) {
        return std::max(1, static_cast<int>(std::lround(points * ImGui::GetIO().DisplayFramebufferScale.x)));
    };
    return options.draw.changes.size.value_or(
        std::array{pixels(picture_area.size.x), pixels(picture_area.size.y)});
}

}  // namespace flambeau::viewer
