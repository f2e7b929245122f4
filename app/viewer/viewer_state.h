#pragma once

#include <deque>

#include "app/viewer/model/file_request.h"
#include "app/viewer/model/notation.h"
#include "app/viewer/model/preview_renderer.h"
#include "app/viewer/model/render_queue.h"
#include "app/viewer/model/settings.h"
#include "app/viewer/model/thumbnailer.h"
#include "app/viewer/model/transport.h"
#include "app/viewer/model/triangles.h"
#include "app/viewer/model/xform_selection.h"
#include "app/viewer/options.h"
#include "app/viewer/preview_texture.h"
#include "app/viewer/sound_player.h"
#include "app/viewer/window.h"

namespace flambeau::viewer {

/// The settings keep a tab by its number.
enum class Tab : u8 { xforms, color, picture, xaos, mutate, tone, layers, depth, random, queue };

/// What the keys that both have, such as Delete, act on.
enum class Focus : u8 { xforms, library };

enum class TimelinePage : u8 { flames, curves, sound };

/// The extensions by which a file that is opened or dropped is taken for a sound.
std::vector<std::string> sound_extensions();

struct Message {
    std::string text;
    bool is_error;
    Clock::time_point time;
};

/// The state that the panels share.
struct ViewerState {
    ViewerState(Options given, Window& own_window, Settings remembered);

    const Options options;
    Window& window;
    Settings settings;
    Document document;
    Transport transport;
    std::vector<NamedPalette> imported_palettes;
    PreviewTexture texture;
    PreviewRenderer previews;
    Thumbnailer thumbnailer{Window::wake};
    std::vector<Thumbnailer::Order> thumbnail_orders;  ///< Those of the frame that is being drawn.
    SoundPlayer sound_player;
    RenderQueue queue;
    std::future<Genome> random_flame;

    std::size_t layer = 0;  ///< The selected layer. See `edited_layer`.
    XformSelection xforms;
    Focus focus = Focus::xforms;
    Pivot pivot;
    std::vector<CopiedXform> copied_xforms;
    std::optional<Affine> copied_affine;
    u64 toned_job = 0;  ///< The job that the user last chose to tone again.
    bool is_solo = false, edits_post = false, fits_triangles = false;
    bool hides_panels = false;
    TimelinePage timeline_page = TimelinePage::flames;
    std::string shown_curve;  ///< The path of the curve that the timeline shows.
    double selected_key = 0;  ///< The frame of one of that curve's keys.
    Area picture_area;
    Clock::time_point last_camera_gesture;
    std::deque<Message> messages;

    std::optional<FileRequest> file_request;
    bool shows_export = false, shows_shortcuts = false, asks_to_quit = false;
    bool shows_variation_picker = false, shows_rename = false;
    bool is_done = false;

    Tab tab() const { return static_cast<Tab>(settings.inspector_tab); }
    void show_tab(Tab tab);
    void show_timeline(TimelinePage page);

    /// Makes that the source of playback for the current file, from its start.
    void play_from(PlaybackSource source);

    /// Once another file is the current one, this plays what that looks like.
    void follow_current_file();

    /// Returns the frame of the timeline that is frame 0 of the current flame's curves.
    double curve_origin() const;

    /// Returns the whole frame of those curves that is on show.
    double curve_frame() const;

    Notation notation() const { return {settings.notation, document.genome()}; }

    /// These show the text over the picture for a while. An error also goes to standard error.
    void show_message(std::string text);
    void show_error(std::string text);

    /// Runs the action, and shows what it throws as an error. Returns whether it succeeded.
    bool attempt(const std::function<void()>& action);

    /// Runs the action as one step of undo, once the panels have finished with their copy of the flame.
    /// Whatever changes the document while the panels are drawn must go through this.
    void later(std::function<void()> action);
    void run_deferred();

    /// Returns the selected layer, or the first that has xforms if the flame has none in that one.
    std::size_t edited_layer() const;

    /// Returns a copy of the flame to be changed. While playback is paused, it has its curves' values there.
    Genome edited_flame();

    /// Makes the last such copy the document's. An edit of a parameter that has a curve becomes a key while
    /// playback is paused, and otherwise moves the whole curve. All of a file's keyframes get the curve.
    void commit(Genome genome);

    /// Changes a copy of the flame that has the edited layer in front, which then takes the flame's place.
    void edit(const std::function<void(Genome&)>& change);

    /// Changes the triangle of each selected xform, as one step of undo.
    void edit_triangles(const std::function<Affine(const Affine&)>& change);

    /// Returns the xform's affine or its post affine, whichever is being edited.
    Affine& edited_affine(Xform& xform) const { return edits_post ? xform.post : xform.affine; }

    /// Shows a random flame. It replaces the last one, as a step of undo, unless that was edited or kept. The
    /// library would otherwise fill with those that the user passed over.
    void use_random_flame(Genome genome);
    bool shows_passing_flame() const { return document.current().entry->revision == random_revision_; }
    void keep_random_flame() { random_revision_ = 0; }

    /// Opens a file's flames or its sound, or imports its palettes if it has neither.
    void open(const std::filesystem::path& path);
    void open_sound(const std::filesystem::path& path);
    void import_palettes(const std::filesystem::path& path);

    /// Returns the files that must not be written over. Saving passes false, since it may replace an open
    /// file of XML, which it copies first.
    jobs::InputFiles inputs(bool has_xml = true) const;

    /// Returns a function that applies the command line's changes to a flame, all but `--size`.
    std::function<void(Genome&)> overrides() const;

    /// Returns the flame as it is to be drawn now, at its own size.
    Genome shown_flame() const;

    /// Returns the size of the picture in the window, in pixels.
    std::array<int, 2> picture_size() const;

private:
    std::vector<std::function<void()>> deferred_;
    std::vector<std::filesystem::path> palette_files_;
    u64 random_revision_ = 0;
    std::optional<std::pair<double, Genome>> pose_;  // The frame and the flame that `edited_flame` gave.
    std::weak_ptr<OpenFile> played_file_;
};

}  // namespace flambeau::viewer
