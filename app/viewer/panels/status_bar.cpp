#include <fmt/format.h>

#include <cmath>

#include "app/cli/terminal.h"
#include "app/viewer/panels/panels.h"

namespace flambeau::viewer {
namespace {

void draw_running_job(ViewerState& state) {
    for (const RenderQueue::Status& status : state.queue.jobs()) {
        if (!status.is_running) continue;
        draw_job_progress(status, em(10));
        tip(status.job->out.path.string());
        ImGui::SameLine();
        action_button(state, "Show queue", "Render queue", 0);
    }
}

class StatusBar {
public:
    void draw(ViewerState& state, Genome& /*genome*/) {
        const PreviewStatus status = state.previews.channel.status();
        if (const double seconds = seconds_since(counted_at_); seconds > 1) {
            fps_ = static_cast<double>(status.pictures - counted_) / seconds;
            counted_ = status.pictures;
            counted_at_ = Clock::now();
        }
        const Preview& preview = state.texture.preview();
        const ImU32 dim = ImGui::GetColorU32(ImGuiCol_TextDisabled);
        const bool is_exporting = state.queue.is_busy();
        const float room = ImGui::GetWindowWidth() - (is_exporting ? em(18.5F) : em(4));
        const auto field = [&](const std::string& words, float width, const std::string& help) {
            const float left = ImGui::GetCursorPosX();
            if (left + ImGui::CalcTextSize(words.c_str()).x > room) return;
            ImGui::AlignTextToFramePadding();
            text(words, dim);
            tip(help);
            ImGui::SameLine(left + std::max(em(width), ImGui::GetItemRectSize().x + em(1.5F)));
        };
        field(status.processor.empty() ? "Starting" : status.processor, 0,
              status.fallback_reason.empty()
                  ? fmt::format("Pictures reach the window by: {}", state.texture.route())
                  : "Not on a card: " + status.fallback_reason);
        field(cli::in_words(status.iterations_per_second) + " iterations/s", 11.5F, "While it was drawing");
        field(fmt::format("{}×{}{}", preview.camera.size[0], preview.camera.size[1],
                          preview.is_draft ? " draft" : ""),
              7.5F, "The picture on show");
        field(fmt::format("quality {:.0f}{}", preview.quality, preview.is_finished ? ", done" : ""), 8.5F,
              "Iterations for each pixel, so far");
        field(fmt::format("{:.0f} frames/s", preview.is_finished ? 0 : fps_), 6.5F,
              "Pictures drawn in a second");
        if (preview.is_guided) field("guided", 0, "Samples are being sent towards this view");
        if (is_exporting) {
            ImGui::SetCursorPosX(room + em(0.3F));
            draw_running_job(state);
        } else if (state.is_solo) {
            text("Solo", accent);
        }
    }

private:
    double fps_ = 0;
    u64 counted_ = 0;
    Clock::time_point counted_at_;
};

}  // namespace

Panel make_status_bar() {
    return panel_of<StatusBar>();
}

}  // namespace flambeau::viewer
