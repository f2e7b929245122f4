#include "app/viewer/main_loop.h"

#include <fmt/format.h>

#include "app/cli/signals.h"
#include "app/viewer/actions.h"
#include "app/viewer/model/recovery.h"
#include "app/viewer/panes.h"
#include "app/viewer/preview_presenter.h"
#include "app/viewer/report.h"
#include "app/viewer/workspace.h"
#include "base/future.h"
#include "base/stopwatch.h"

namespace flambeau::viewer {
namespace {

class MainLoop {
public:
    MainLoop(ViewerState& state, bool keeps_settings)
        : state_(state),
          report_(state.options.report),
          saved_(state.settings),
          keeps_settings_(keeps_settings) {}

    void run() {
        start();
        while (!state_.is_done && !cli::DeferredSignals::is_pending()) {
            const bool is_waiting = state_.transport.is_preparing() || state_.random_flame.valid();
            const double timeout = is_waiting ? 0.02 : 0.125;
            // ImGui takes a few frames to settle, and after that nothing is drawn until there is a reason.
            const bool is_woken = state_.window.wait(frames_to_draw_ > 0 ? 0 : timeout);
            const bool has_input = state_.window.input().has_events();
            if (has_input) {
                frames_to_draw_ = 2;
                last_input_ = Clock::now();
            }
            if (seconds_since(last_check_) > 0.5) check_files_and_settings();
            const bool is_changing =
                seconds_since(last_input_) < 0.8 || !state_.messages.empty() || state_.queue.is_busy();
            if (is_woken || frames_to_draw_ > 0 || is_waiting ||
                (is_changing && seconds_since(last_frame_) > 0.24))
                draw_frame();
        }
        state_.is_done ? recovery_.discard() : recovery_.keep_now(state_.document);
        save_settings();
    }

private:
    void start() {
        const Options& options = state_.options;
        Document& document = state_.document;
        if (options.is_fullscreen) {
            state_.window.enter_fullscreen(options.monitor);
            state_.hides_panels = true;
        }
        std::optional<Item> first;
        for (const std::string& file : options.files) {
            if (state_.attempt([&] { state_.open(file); }) && !first) first = document.current();
        }
        state_.attempt([&] {
            const Item item = first.value_or(document.current());
            const std::optional<std::size_t> index = options.draw.read.index;
            if (index && *index >= item.file->entries().size())
                throw Error(fmt::format("{} has no flame {}", item.file->label(), *index));
            document.select(index ? Item{item.file, item.file->entries()[*index]} : item);
        });
        // Drawing passes over a `--set` that has no place in the flame, so its cause is given here.
        state_.attempt([&] {
            Genome genome = document.genome();
            options.draw.changes.apply_checked(genome, document.current().file->label());
        });
        state_.transport.set_tracks({options.tracks.curves, {}, {}});
        if (!options.tracks.audio.empty()) state_.attempt([&] { state_.open_sound(options.tracks.audio); });
        // What the command line gave is nothing to undo.
        document.settings = {};
        state_.attempt([&] {
            Genome genome = document.genome();
            state_.transport.tracks().make_places_in(genome);
        });
        const PlaybackSource natural = natural_source(document);
        const bool is_slide_show = options.plays && natural == PlaybackSource::loop &&
                                   document.items().size() > 1 && !options.draw.read.index;
        state_.play_from(options.is_sequence || is_slide_show ? PlaybackSource::library : natural);
        if (options.plays) state_.transport.play();
        // A screensaver is no place to bring back someone's work.
        if (!(options.plays && options.is_fullscreen)) recover();
    }

    void recover() {
        Recovery::Outcome outcome = recovery_.restore_abandoned(state_.document);
        if (outcome.flames > 0)
            state_.show_message(
                fmt::format("Recovered {} unsaved flame{}", outcome.flames, outcome.flames == 1 ? "" : "s"));
        for (std::string& problem : outcome.problems) state_.show_error(std::move(problem));
        state_.attempt([&] { state_.queue.restore(); });
    }

    void check_files_and_settings() {
        last_check_ = Clock::now();
        for (std::string& message : state_.document.refresh()) state_.show_message(std::move(message));
        keep_unsaved();
        if (!ImGui::IsAnyMouseDown()) save_settings();
    }

    void keep_unsaved() {
        state_.attempt([&] { recovery_.keep(state_.document); });
    }

    void save_settings() {
        Settings& settings = state_.settings;
        if (!state_.options.draw.changes.size) settings.window = state_.window.windowed_size();
        if (keeps_settings_ && std::exchange(saved_, settings) != settings)
            keeps_settings_ = state_.attempt([&] { settings.save(settings_path()); });
    }

    void take_commands(bool was_typing) {
        const bool is_busy =
            was_typing || ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        for (const Chord chord : state_.window.input().take_chords()) {
            if (!is_busy) perform(state_, chord);
        }
        for (const std::string& path : state_.window.input().take_dropped_files())
            state_.later([this, path] { state_.open(path); });
        if (state_.window.take_close_request()) perform(state_, "Quit");
        if (is_ready(state_.random_flame))
            state_.later([this] { state_.use_random_flame(state_.random_flame.get()); });
        for (auto& [text, is_error] : state_.queue.take_notices())
            is_error ? state_.show_error(std::move(text)) : state_.show_message(std::move(text));
    }

    void draw_frame() {
        Document& document = state_.document;
        last_frame_ = Clock::now();
        frames_to_draw_ = std::max(frames_to_draw_ - 1, 0);
        const bool was_typing = ImGui::GetIO().WantTextInput;
        state_.window.begin_frame(state_.settings.scale);
        // A wheel has no release, so its gesture ends with a pause or with a click.
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsAnyItemActive()) document.end_gesture();
        take_commands(was_typing);
        handle_escape();
        workspace_.draw(state_);
        const ImGuiID control = active_control();
        const ImGuiID last_control = std::exchange(last_control_, control);
        // A Tab goes from one control to the next with no pause.
        if (control == 0 ? seconds_since(state_.last_camera_gesture) > 0.4
                         : last_control != 0 && last_control != control)
            document.end_gesture();
        const u64 revision = document.current().entry->revision;
        state_.run_deferred();
        if (revision != document.current().entry->revision) frames_to_draw_ = std::max(frames_to_draw_, 1);
        state_.follow_current_file();
        const Timeline* const timeline = state_.transport.schedule().timeline.get();
        state_.attempt([&] {
            state_.transport.update(document, state_.settings.shows_timeline && !state_.hides_panels);
        });
        if (timeline != state_.transport.schedule().timeline.get())
            frames_to_draw_ = std::max(frames_to_draw_, 1);
        state_.sound_player.follow(state_.transport);
        state_.attempt([&] { presenter_.request(state_); });
        const std::string& name = document.genome().name;
        state_.window.set_title(fmt::format("{}{:.80}{}{} - Flambeau",
                                            document.current().entry->is_unsaved ? "* " : "", name,
                                            name.empty() ? "" : " - ", document.current().file->label()));

        // This comes before the swap, which some drivers hold up for as long as the window is hidden.
        keep_unsaved();
        Report::Frame frame{};
        const Stopwatch watch;
        state_.attempt([&] { frame.has_new_picture = PreviewPresenter::collect(state_); });
        frame.load_seconds = watch.seconds();
        state_.window.end_frame([&] { presenter_.draw(state_); });
        frame.display_seconds = watch.seconds() - frame.load_seconds;
        frame.is_idle =
            frames_to_draw_ == 0 && !state_.window.input().has_events() && !state_.transport.is_preparing();
        frame.is_settled = presenter_.is_settled(state_);
        report_.write(state_, frame);
    }

    ViewerState& state_;
    Workspace workspace_;
    PreviewPresenter presenter_;
    Report report_;
    Recovery recovery_{recovery_folder()};
    Settings saved_;
    bool keeps_settings_;
    int frames_to_draw_ = 3;
    ImGuiID last_control_ = 0;
    Clock::time_point last_input_, last_frame_, last_check_;
};

}  // namespace

void run_viewer(const Options& options) {
    // This is made first, so that everything else is destroyed before a signal takes effect.
    const cli::DeferredSignals deferred;
    if (!options.report.empty()) {
        jobs::InputFiles inputs = input_files(options.files, options.draw.read, options.draw.changes);
        inputs.add(options.tracks.audio, "the sound");
        inputs.check(options.report);
    }
    Settings settings;
    std::string problem;
    try {
        settings = Settings::load(settings_path());
    } catch (const Error& error) {
        problem = fmt::format("{}; using the default settings, and leaving it as it is", error.what());
    }
    const std::optional<std::array<int, 2>>& size = options.draw.changes.size;
    constexpr std::array panels{530, 82};
    Window window(
        size ? std::array{std::min((*size)[0], 16384) + panels[0], std::min((*size)[1], 16384) + panels[1]}
             : settings.window);
    ViewerState state(options, window, settings);
    if (!problem.empty()) state.show_error(problem);
    MainLoop(state, problem.empty()).run();
}

}  // namespace flambeau::viewer
