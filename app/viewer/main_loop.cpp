#include "app/viewer/main_loop.h"

#include <fmt/format.h>

#include "app/cli/signals.h"
#include "app/viewer/actions.h"
#include "app/viewer/model/recovery.h"
#include "app/viewer/projector.h"
#include "app/viewer/report.h"
#include "app/viewer/workspace.h"
#include "base/future.h"
#include "base/stopwatch.h"

namespace flambeau::viewer {
namespace {

class MainLoop {
public:
    MainLoop(Studio& studio, bool keeps_settings)
        : studio_(studio),
          report_(studio.options.report),
          saved_(studio.settings),
          keeps_settings_(keeps_settings) {}

    void run() {
        start();
        while (!studio_.is_done && !cli::DeferredSignals::is_pending()) {
            const bool is_waiting = studio_.transport.is_preparing() || studio_.random_flame.valid();
            const double patience = is_waiting ? 0.02 : 0.125;
            // ImGui takes a few frames to settle, and after that nothing is drawn until there is a reason.
            const bool is_woken = studio_.window.wait(frames_owed_ > 0 ? 0 : patience);
            const bool is_touched = studio_.window.input().has_events();
            if (is_touched) {
                frames_owed_ = 2;
                last_touch_ = Clock::now();
            }
            if (seconds_since(last_chores_) > 0.5) do_chores();
            const bool is_changing =
                seconds_since(last_touch_) < 0.8 || !studio_.messages.empty() || studio_.exporter.is_busy();
            if (is_woken || frames_owed_ > 0 || is_waiting ||
                (is_changing && seconds_since(last_frame_) > 0.24))
                draw_frame();
        }
        studio_.is_done ? recovery_.discard() : recovery_.keep_now(studio_.document);
        save_settings();
    }

private:
    void start() {
        const Options& options = studio_.options;
        Document& document = studio_.document;
        if (options.is_fullscreen) {
            studio_.window.enter_fullscreen(options.monitor);
            studio_.hides_panels = true;
        }
        std::optional<Item> first;
        for (const std::string& file : options.files) {
            if (studio_.attempt([&] { studio_.open(file); }) && !first) first = document.current();
        }
        studio_.attempt([&] {
            const Item item = first.value_or(document.current());
            const std::optional<std::size_t> index = options.draw.read.index;
            if (index && *index >= item.file->entries().size())
                throw Error(fmt::format("{} has no flame {}", item.file->label(), *index));
            document.select(index ? Item{item.file, item.file->entries()[*index]} : item);
        });
        Reel& reel = studio_.transport.programme.reel = natural_reel(document);
        const bool is_slide_show =
            options.plays && reel == Reel::loop && document.items().size() > 1 && !options.draw.read.index;
        if (options.is_sequence || is_slide_show) reel = Reel::sequence;
        if (options.plays) studio_.transport.play();
        // A screensaver is no place to bring back someone's work.
        if (!(options.plays && options.is_fullscreen)) recover();
    }

    void recover() {
        Recovery::Outcome outcome = recovery_.adopt_orphans(studio_.document);
        if (outcome.flames > 0)
            studio_.say(
                fmt::format("Recovered {} unsaved flame{}", outcome.flames, outcome.flames == 1 ? "" : "s"));
        for (std::string& problem : outcome.problems) studio_.complain(std::move(problem));
    }

    void do_chores() {
        last_chores_ = Clock::now();
        for (std::string& message : studio_.document.refresh()) studio_.say(std::move(message));
        keep_unsaved();
        if (!ImGui::IsAnyMouseDown()) save_settings();
    }

    void keep_unsaved() {
        studio_.attempt([&] { recovery_.keep(studio_.document); });
    }

    void save_settings() {
        Settings& settings = studio_.settings;
        if (!studio_.options.draw.changes.size) settings.window = studio_.window.windowed_size();
        if (keeps_settings_ && std::exchange(saved_, settings) != settings)
            keeps_settings_ = studio_.attempt([&] { settings.save(settings_path()); });
    }

    // One after another they are steps of one flame, or the library would fill with those that were passed
    // over.
    void adopt_random(Genome genome) {
        Document& document = studio_.document;
        if (document.current().entry->revision == random_revision_) {
            document.edit(std::move(genome));
        } else {
            document.add(std::move(genome));
        }
        random_revision_ = document.current().entry->revision;
        studio_.transport.stop();
    }

    void take_commands(bool was_typing) {
        const bool is_busy =
            was_typing || ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
        for (const Chord chord : studio_.window.input().take_chords()) {
            if (!is_busy) perform(studio_, chord);
        }
        for (const std::string& path : studio_.window.input().take_dropped_files())
            studio_.later([this, path] { studio_.open(path); });
        if (studio_.window.take_close_request()) perform(studio_, "Quit");
        if (is_ready(studio_.random_flame))
            studio_.later([this] { adopt_random(studio_.random_flame.get()); });
        studio_.attempt([&] {
            if (std::optional<std::string> result = studio_.exporter.take_result())
                studio_.say(std::move(*result));
        });
    }

    void draw_frame() {
        Document& document = studio_.document;
        last_frame_ = Clock::now();
        frames_owed_ = std::max(frames_owed_ - 1, 0);
        const bool was_typing = ImGui::GetIO().WantTextInput;
        studio_.window.begin_frame(studio_.settings.scale);
        // A wheel has no release, so its gesture ends with a pause or with a click.
        if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !ImGui::IsAnyItemActive()) document.end_gesture();
        take_commands(was_typing);
        workspace_.draw(studio_);
        if (!ImGui::IsAnyItemActive() && seconds_since(studio_.last_camera_gesture) > 0.4)
            document.end_gesture();
        const u64 revision = document.current().entry->revision;
        studio_.run_deferred();
        if (revision != document.current().entry->revision) frames_owed_ = std::max(frames_owed_, 1);
        studio_.attempt([&] { studio_.transport.update(document); });
        studio_.attempt([&] { projector_.request(studio_); });
        const std::string& name = document.genome().name;
        studio_.window.set_title(fmt::format("{}{:.80}{}{} - Flambeau",
                                             document.current().entry->is_unsaved ? "* " : "", name,
                                             name.empty() ? "" : " - ", document.current().file->label()));

        // Before the swap, which some drivers hold up for as long as the window is hidden.
        keep_unsaved();
        Report::Frame frame{};
        const Stopwatch watch;
        studio_.attempt([&] { frame.has_new_picture = Projector::collect(studio_); });
        frame.load_seconds = watch.seconds();
        studio_.window.end_frame([&] { projector_.draw(studio_); });
        frame.display_seconds = watch.seconds() - frame.load_seconds;
        frame.is_idle = frames_owed_ == 0 && !studio_.window.input().has_events();
        frame.is_settled = projector_.is_settled(studio_);
        report_.write(studio_, frame);
    }

    Studio& studio_;
    Workspace workspace_;
    Projector projector_;
    Report report_;
    Recovery recovery_{recovery_folder()};
    Settings saved_;
    bool keeps_settings_;
    int frames_owed_ = 3;
    u64 random_revision_ = 0;
    Clock::time_point last_touch_, last_frame_, last_chores_;
};

}  // namespace

void run_viewer(const Options& options) {
    // First, so that all is tidied away before a signal takes effect.
    const cli::DeferredSignals deferred;
    if (!options.report.empty())
        input_files(options.files, options.draw.read, options.draw.changes).check(options.report);
    Settings settings;
    std::string problem;
    try {
        settings = Settings::load(settings_path());
    } catch (const Error& error) {
        problem = fmt::format("{}; using the default settings, and leaving it as it is", error.what());
    }
    const std::optional<std::array<int, 2>>& size = options.draw.changes.size;
    constexpr std::array panels{512, 82};
    Window window(
        size ? std::array{std::min((*size)[0], 16384) + panels[0], std::min((*size)[1], 16384) + panels[1]}
             : settings.window);
    Studio studio(options, window, settings);
    if (!problem.empty()) studio.complain(problem);
    MainLoop(studio, problem.empty()).run();
}

}  // namespace flambeau::viewer
