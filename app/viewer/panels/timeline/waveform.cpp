#include <cmath>

#include "app/viewer/panels/timeline/timeline.h"

namespace flambeau::viewer {
namespace {

class Waveform {
public:
    void draw(ViewerState& state, Genome& /*genome*/, const TimeAxis& axis, const Area& area) {
        if (const auto& sound = state.transport.tracks().sound; sound_.lock() != sound) find_peaks(sound);
        const Schedule& schedule = state.transport.schedule();
        const auto block_at = [&](float x) {
            const double seconds = (axis.frame_at(x) - schedule.timeline->first_frame) / schedule.fps;
            return static_cast<std::ptrdiff_t>(
                std::clamp(seconds * jobs::Sound::rate / block, -1.0, static_cast<double>(peaks_.size())));
        };
        for (int column = 0; column < static_cast<int>(area.size.x); ++column) {
            const float x = area.corner.x + static_cast<float>(column);
            const std::ptrdiff_t first = block_at(x);
            if (first < 0 || first == std::ssize(peaks_)) continue;
            const float peak = *std::max_element(peaks_.begin() + first,
                                                 peaks_.begin() + std::max(block_at(x + 1), first + 1));
            const float half = std::max(peak * area.size.y / 2, 0.5F);
            ImGui::GetWindowDrawList()->AddRectFilled(
                {x, area.middle().y - half}, {x + 1, area.middle().y + half}, IM_COL32(110, 170, 220, 255));
        }
        mark("waveform", area);
    }

private:
    static constexpr std::size_t block = 256;

    void find_peaks(const std::shared_ptr<const jobs::Sound>& sound) {
        sound_ = sound;
        peaks_.assign(divide_up(sound->samples.size(), block), 0);
        for (std::size_t i = 0; i < sound->samples.size(); ++i) {
            const auto [left, right] = sound->samples[i];
            peaks_[i / block] =
                std::max(peaks_[i / block], static_cast<float>(std::max(std::abs(left), std::abs(right))));
        }
        const float highest = std::max(std::ranges::max(peaks_), 1.0F);
        for (float& peak : peaks_) peak /= highest;
    }

    std::weak_ptr<const jobs::Sound> sound_;
    std::vector<float> peaks_;  // The highest level in each block of samples, as a share of the sound's.
};

}  // namespace

Track make_waveform() {
    return track_of<Waveform>();
}

}  // namespace flambeau::viewer
