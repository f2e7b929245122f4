#include <fmt/format.h>

#include "app/viewer/commands/export_commands.h"
#include "app/viewer/panels/panels.h"
#include "genome/fields.h"
#include "render/output/image_formats.h"

namespace flambeau::viewer {
namespace {

std::vector<SizePreset> presets_for(bool is_film) {
    using enum SizePreset;
    if (is_film) return {flame, window, hd, full_hd, qhd, uhd_4k, uhd_8k, square, vertical, other};
    return {flame, window, hd, full_hd, uhd_4k, uhd_8k, a4, a3, a2, letter, other};
}

void draw_size(ExportSettings& settings, bool is_film, ExportSettings::Pixels flame,
               ExportSettings::Pixels window) {
    const std::vector<SizePreset> presets = presets_for(is_film);
    std::vector<std::string_view> names(presets.size());
    std::ranges::transform(presets, names.begin(),
                           [](SizePreset each) { return preset_names.at(static_cast<std::size_t>(each)); });
    auto index = static_cast<std::size_t>(std::ranges::find(presets, settings.preset) - presets.begin()) %
                 presets.size();
    if (choice("Size", index, names, "All of the flame's view stays in the picture")) {
        settings.sides = settings.sides_for(flame, window);
        settings.set_preset(presets[index]);
    }
    if (LengthUnit unit = settings.unit;
        !is_film && choice("Unit", unit, unit_names, "A length is printed at the DPI"))
        settings.set_unit(unit);
    const bool is_in_pixels = settings.unit == LengthUnit::pixels;
    ExportSettings::Sides sides = settings.sides_for(flame, window);
    const NumberStyle style =
        is_in_pixels ? NumberStyle{2, {1, max_side}, 0} : NumberStyle{0.05, {0.01, 1e5}, 1};
    const bool has_width = number("Width", sides[0], style, "");
    const bool has_height = number("Height", sides[1], style, "");
    if (has_height && settings.keeps_shape) sides[0] = sides[1] * flame[0] / flame[1];
    if (checkbox("Keep shape", settings.keeps_shape, "The height follows the shape of each flame") ||
        has_width || has_height) {
        settings.sides = sides;
        settings.preset = SizePreset::other;
    }
    if (is_in_pixels) return;
    number("DPI", settings.dpi, {1, {1, jobs::most_dpi}, 0},
           "Pixels to an inch. Print shops usually ask for 300.");
    const auto [width, height] = settings.pixels_for(flame, window);
    note(fmt::format("That is {}×{} pixels.", width, height));
}

void draw_quality(ExportSettings& settings, double own) {
    double quality = settings.quality != 0 ? settings.quality : own;
    bool is_own = settings.quality == 0;
    if (number("Quality", quality, {0.01 * std::max(quality, 100.0), {1, 1e6}, 0},
               "Iterations for each pixel"))
        is_own = false;
    checkbox("Its own quality", is_own, "Each flame keeps the quality that it has");
    settings.quality = is_own ? 0 : quality;
}

void draw_image_format(ExportSettings& settings) {
    std::vector<std::string> extensions = image_extensions();
    std::erase_if(extensions, [](const std::string& extension) {
        const ImageFormat& format = *find_image_format("a" + extension);
        return format.extension != extension || format.make_encoder == nullptr;
    });
    const std::vector<std::string_view> names(extensions.begin(), extensions.end());
    auto index =
        static_cast<std::size_t>(std::ranges::find(names, settings.extension) - names.begin()) % names.size();
    if (choice("Format", index, names,
               "Print shops take a .tif, which has sRGB's profile. A .png or a .jpg holds the flame too."))
        settings.is_deep = names[index] == ".tif";
    settings.extension = names[index];
}

void draw_film_settings(ExportSettings& settings, commands::Export& what, bool has_range) {
    bool has_noise = settings.noise != 0;
    if (checkbox("Even noise", has_noise,
                 "Each frame gets the quality that leaves one noise, as a zoom needs"))
        settings.noise = has_noise ? 2 : 0;
    if (has_noise) number("Noise", settings.noise, {0.02, {least_noise, most_noise}, 2}, "In 8-bit levels");
    static constexpr std::array rates{0.0,  24000 / 1001.0, 24.0,           25.0, 30000 / 1001.0,
                                      30.0, 50.0,           60000 / 1001.0, 60.0};
    static constexpr auto rate_names = std::to_array<std::string_view>(
        {"The animation's", "23.976", "24", "25", "29.97", "30", "50", "59.94", "60"});
    auto rate =
        static_cast<std::size_t>(std::ranges::find(rates, settings.fps) - rates.begin()) % rates.size();
    choice("Rate", rate, rate_names, "Frames a second. The animation lasts as long at any rate.");
    settings.fps = rates.at(rate);
    whole_number("Motion blur", what.instants, 1, max_temporal_samples, "Instants in each frame. 1 is none.");
    if (has_range)
        checkbox("Loop range", what.keeps_to_range, "Only the frames of the timeline's loop range");
    const auto& formats = commands::video_extensions;
    auto format = static_cast<std::size_t>(std::ranges::find(formats, settings.extension) - formats.begin()) %
                  formats.size();
    choice("Format", format, formats, "H.264, VP9, ProRes 4444 or a GIF");
    settings.extension = formats.at(format);
    checkbox("10 bits", settings.is_deep,
             "Smoother dark gradients than the dithered 8 bits, though fewer players take it. Numbered "
             "pictures get 16.");
}

class ExportDialog {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        if (!begin_dialog("Export", state.shows_export, em(28))) return;
        const Genome flame = state.shown_flame();
        const std::size_t selected = state.document.selection().size();
        if (ImGui::IsWindowAppearing()) {
            export_.is_transparent = export_.is_transparent || flame.tone.compositing.is_transparent;
            if (export_.subject != Subject::film)
                export_.subject = selected > 1 ? Subject::selection : Subject::still;
        }
        static constexpr std::array subjects{"Still", "Selected", "Whole file", "Animation"};
        auto subject = static_cast<std::size_t>(export_.subject);
        one_of(subject, subjects,
               "The picture on show, the library's selected flames, all of this flame's file, or what the "
               "bar plays");
        export_.subject = static_cast<Subject>(subject);
        const bool is_film = export_.subject == Subject::film;
        ExportSettings& settings = is_film ? state.settings.films : state.settings.exports;
        draw_size(settings, is_film, flame.camera.size, state.picture_size());
        if (settings.noise == 0) draw_quality(settings, flame.quality);
        if (is_film) {
            draw_film_settings(settings, export_, state.transport.range().has_value());
        } else {
            draw_image_format(settings);
            checkbox("16 bits", settings.is_deep,
                     fmt::format("For printing and further editing, in {}",
                                 list_image_formats(&ImageFormat::has_16_bits)));
        }
        checkbox("Transparent", export_.is_transparent, "An alpha channel in place of the background");
        const std::size_t count =
            export_.subject == Subject::file ? state.document.current().file->entries().size() : selected;
        if (is_film) {
            note("A name such as %05d.png gives numbered pictures.");
        } else if (export_.subject != Subject::still) {
            note(
                fmt::format("Each of {} flames adds its number and its name to the name that you give. No "
                            "file is replaced.",
                            count));
        }
        ImGui::Spacing();
        draw_buttons(state);
        ImGui::EndPopup();
    }

private:
    using Subject = commands::Export::Subject;

    void draw_buttons(ViewerState& state) {
        const float half = share_of_row(2);
        const bool is_entered = is_enter_pressed() && !was_editing_;
        if (button("Export to...", "It is drawn in the background", true, half) || is_entered) {
            state.shows_export = false;
            commands::ask_where_to_export(state, export_);
        }
        ImGui::SameLine();
        if (button("Cancel", "", true, half)) state.shows_export = false;
        if (!state.shows_export) ImGui::CloseCurrentPopup();
        was_editing_ = ImGui::IsAnyItemActive();
    }

    commands::Export export_;
    bool was_editing_ = false;
};

}  // namespace

Panel make_export_dialog() {
    return panel_of<ExportDialog>();
}

}  // namespace flambeau::viewer
