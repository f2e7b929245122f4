#include <fmt/format.h>

#include "app/viewer/actions.h"
#include "app/viewer/panels/panels.h"
#include "render/output/image_formats.h"

namespace flambeau::viewer {
namespace {

class ExportDialog {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        if (!begin_dialog("Export", state.shows_export, em(25))) return;
        const Genome flame = state.shown_flame();
        if (ImGui::IsWindowAppearing()) {
            quality_ = flame.quality;
            format_.transparent = format_.transparent || flame.tone.compositing.is_transparent;
        }
        const float half = share_of_row(2);
        if (toggle_button("Still", !is_film_, "The picture on show", half)) is_film_ = false;
        ImGui::SameLine();
        if (toggle_button("Animation", is_film_, "What the bar under the picture plays", half))
            is_film_ = true;
        static constexpr auto sizes = std::to_array<std::string_view>(
            {"The flame's", "The window's", "HD", "Full HD", "4K", "8K", "Other"});
        const std::array<std::array<int, 2>, sizes.size()> pixels{
            flame.camera.size, state.picture_size(), {1280, 720}, {1920, 1080},
            {3840, 2160},      {7680, 4320},         size_};
        choice("Size", preset_, sizes, "The framing is kept");
        size_ = pixels[preset_];
        const bool has_width = whole_number("Width", size_[0], 1, max_side, "Pixels");
        if (whole_number("Height", size_[1], 1, max_side, "Pixels") || has_width) preset_ = sizes.size() - 1;
        number("Quality", quality_, 0.01 * std::max(quality_, 100.0), {1, 1e6}, "Iterations for each pixel",
               0);
        if (is_film_)
            whole_number("Motion blur", instants_, 1, max_temporal_samples,
                         "Instants in each frame. 1 is none.");
        ImGui::Checkbox(row("Transparent").c_str(), &format_.transparent);
        tip("An alpha channel in place of the background");
        bool is_deep = format_.bits == 16;
        ImGui::Checkbox(row("16 bits").c_str(), &is_deep);
        tip(fmt::format("For further editing, in ProRes and {}",
                        list_image_formats(&ImageFormat::has_16_bits)));
        format_.bits = is_deep ? 16 : 8;
        note(is_film_ ? "The name picks the format: .mp4, .webm, .mov, .gif, or a pattern such as %05d.png."
                      : fmt::format("The name picks the format: {}. A PNG or JPEG holds the flame too.",
                                    list_image_formats()));
        ImGui::Spacing();
        const bool is_free = !state.exporter.is_busy();
        const bool is_entered = is_pressed(ImGuiKey_Enter) && !was_editing_ && is_free;
        if (button("Export to...", is_free ? "It is drawn in the background" : "Another export is running",
                   is_free, half) ||
            is_entered)
            ask_for_path(state, flame);
        ImGui::SameLine();
        if (button("Cancel", "", true, half)) state.shows_export = false;
        if (!state.shows_export) ImGui::CloseCurrentPopup();
        was_editing_ = ImGui::IsAnyItemActive();
        ImGui::EndPopup();
    }

private:
    void ask_for_path(ViewerState& state, const Genome& flame) const {
        state.shows_export = false;
        const std::vector<std::string> extensions =
            is_film_ ? std::vector<std::string>{".mp4", ".webm", ".mov", ".gif"} : image_extensions();
        state.file_request = {
            FileRequest::Purpose::save_other, "Export to", extensions,
            file_stem(state.document) + extensions[0],
            [dialog = *this, &state, flame](const std::filesystem::path& path, bool /*replaces*/) {
                dialog.start(state, flame, path);
            }};
    }

    void start(ViewerState& state, Genome flame, const std::filesystem::path& path) const {
        const auto adjust = [overrides = state.overrides(), size = size_,
                             quality = quality_](Genome& genome) {
            overrides(genome);
            genome.resize(size[0], size[1]);
            genome.quality = quality;
        };
        jobs::PictureSettings settings{state.options.draw.render, format_};
        if (holds_floats(path)) settings.format.bits = 32;
        if (!is_film_) {
            adjust(flame);
            if (!format_.transparent) flame.tone.compositing.is_transparent = false;
            state.inputs().check(path);
            jobs::check_destination(path, flame, settings.format);
            state.exporter.start_still(std::move(flame), path.string(), settings);
            return;
        }
        jobs::Film film;
        film.out = path.string();
        film.inputs = state.inputs();
        film.settings = settings;
        film.fps = state.transport.playback.fps;
        film.source = state.document.current().file->label();
        const auto make = [plain = timeline_maker(state.document, state.transport.playback), adjust,
                           instants = instants_] {
            return adjusted(plain(), [=](Genome& genome) {
                adjust(genome);
                genome.animation.temporal_samples = instants;
            });
        };
        state.exporter.start_film(make, std::move(film));
    }

    bool is_film_ = false, was_editing_ = false;
    std::size_t preset_ = 0;
    std::array<int, 2> size_{};
    double quality_ = 0;
    int instants_ = 100;
    PixelFormat format_;
};

}  // namespace

Panel make_export_dialog() {
    return panel_of<ExportDialog>();
}

}  // namespace flambeau::viewer
