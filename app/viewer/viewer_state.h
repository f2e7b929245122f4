#pragma once

#include <deque>

#include "app/viewer/model/exporter.h"
#include "app/viewer/model/file_request.h"
#include "app/viewer/model/preview_renderer.h"
#include "app/viewer/model/settings.h"
#include "app/viewer/model/thumbnailer.h"
#include "app/viewer/model/transport.h"
#include "app/viewer/options.h"
#include "app/viewer/preview_texture.h"
#include "app/viewer/window.h"

namespace flambeau::viewer {

enum class Tab : u8 { xforms, color, picture, xaos, mutate };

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
    std::vector<NamedPalette> palettes = built_in_palettes();
    PreviewTexture texture;
    PreviewRenderer previews;
    Thumbnailer thumbnailer{Window::wake};
    Exporter exporter;
    std::future<Genome> random_flame;

    std::size_t layer = 0;  ///< The selected layer. See `edited_layer`.
    std::size_t xform = 0;  ///< The selected xform, as `xform_at` numbers them.
    bool is_solo = false, edits_post = false;
    bool hides_panels = false;
    Area picture_area;
    Clock::time_point last_camera_gesture;
    std::deque<Message> messages;

    std::optional<FileRequest> file_request;
    bool shows_export = false, shows_shortcuts = false, asks_to_quit = false, wants_variation_search = false;
    bool is_done = false;

    Tab tab() const { return static_cast<Tab>(settings.inspector_tab); }
    void show_tab(Tab tab);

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

    /// Makes the changed flame the document's. A motion curve follows an edit of its parameter.
    void commit(Genome genome);

    /// Changes a copy of the flame that has the edited layer in front, which then takes the flame's place.
    void edit(const std::function<void(Genome&)>& change);

    /// Opens a file's flames, or imports its palettes if it has no flames.
    void open(const std::filesystem::path& path);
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
};

}  // namespace flambeau::viewer
