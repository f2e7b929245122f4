#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "app/viewer/panels/panels.h"
#include "base/encoding.h"

namespace flambeau::viewer {
namespace {

using JobState = RenderJob::State;

std::string time_in_words(double seconds) {
    if (seconds < 90) return fmt::format("{:.0f} s", std::ceil(seconds));
    return seconds < 5400 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

std::string progress_in_words(const RenderQueue::Status& status) {
    const JobProgress& progress = status.progress;
    const JobState state = status.job->state;
    const double percent = std::floor(100 * progress.share());
    if (state == JobState::done) return "Done";
    if (state == JobState::failed) return "Failed";
    if (state == JobState::paused)
        return status.is_running ? "Pausing" : fmt::format("Paused at {:.0f}%", percent);
    if (!status.is_running) return "Waiting";
    if (const std::optional<double> left = progress.seconds_left())
        return fmt::format("{:.0f}%, {} left", percent, time_in_words(*left));
    if (status.job->film && progress.phase() != JobProgress::Phase::sampling) return "Writing the file";
    constexpr std::array phases{"Starting", "Saving the samples", "Developing", "Writing the file",
                                "Saving the samples"};
    return phases.at(static_cast<std::size_t>(progress.phase()));
}

std::string job_in_words(const RenderJob& job) {
    const std::string size = fmt::format("{}×{}", job.genome.camera.size[0], job.genome.camera.size[1]);
    if (job.film)
        return fmt::format("{}, {} frames at {:.5g} a second", size, job.film->frames.count(), job.film->fps);
    return fmt::format("{}, quality {:.0f}, {} bits", size, job.genome.quality, job.out.format.bits);
}

// The flame is opened anew unless it is the current one, which the user may have toned already.
void begin_retoning(ViewerState& state, const RenderQueue::Status& status) {
    if (!is_job_of(*status.job, state.document.genome())) state.document.add(status.job->genome);
    state.toned_job = status.id;
    state.transport.stop();
    state.show_tab(Tab::tone);
}

void draw_job(ViewerState& state, const RenderQueue::Status& status, int index) {
    const RenderJob& job = *status.job;
    RenderQueue& queue = state.queue;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const bool has_failed = job.state == JobState::failed;
    ImGui::Dummy({width, em(2.2F)});
    tip(displayable(has_failed ? job.error : job.out.path.string()));
    draw_name(at, width, job.out.path.filename().string(), ImGui::GetColorU32(ImGuiCol_Text));
    draw_name(at + ImVec2(0, em(1.1F)), width, has_failed ? job.error : job_in_words(job),
              has_failed ? alarm : ImGui::GetColorU32(ImGuiCol_TextDisabled));
    const float side = ImGui::GetFrameHeight();
    draw_job_progress(status, width - em(5.4F) - side - 2 * ImGui::GetStyle().ItemSpacing.x);
    const auto job_button = [&](const char* label, const char* help, float button_width,
                                std::function<void()> action) {
        ImGui::SameLine();
        if (button(label, help, true, button_width)) state.later(std::move(action));
        mark(fmt::format("{} job {}", label, index));
    };
    if (job.state == JobState::queued) {
        job_button("Pause", "What it has drawn is kept, even after quitting", em(5.4F),
                   [&queue, id = status.id] { queue.pause(id); });
    } else if (job.state == JobState::done && job.film) {
        ImGui::SameLine();
        ImGui::Dummy({em(5.4F), side});
    } else if (job.state == JobState::done) {
        job_button("Tone again", "Change its tone and curves without new samples", em(5.4F),
                   [&state, status] { begin_retoning(state, status); });
    } else {
        job_button("Resume", "Go on from what it has drawn", em(5.4F),
                   [&queue, id = status.id] { queue.resume(id); });
    }
    job_button("×", "Forget this job and its samples. A finished picture stays.", side,
               [&queue, id = status.id] { queue.remove(id); });
    ImGui::Separator();
}

}  // namespace

void draw_job_progress(const RenderQueue::Status& status, float width) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const std::string words = progress_in_words(status);
    ImGui::ProgressBar(status.job->state == JobState::done ? 1 : static_cast<float>(status.progress.share()),
                       {width, 0}, "");
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    draw_label(at + padding, width - padding.x, words, ImGui::GetColorU32(ImGuiCol_Text));
}

void draw_queue_panel(ViewerState& state, Genome& /*genome*/) {
    RenderQueue& queue = state.queue;
    const std::vector<RenderQueue::Status> jobs = queue.jobs();
    const auto count = [&](JobState wanted) {
        return std::ranges::count(jobs, wanted,
                                  [](const RenderQueue::Status& status) { return status.job->state; });
    };
    const float width = share_of_row(2);
    action_button(state, "Export...", "Export...", width);
    ImGui::SameLine();
    if (button("Clear finished", "Their pictures stay, and their samples go", count(JobState::done) > 0,
               width))
        state.later([&queue] { queue.remove_finished(); });
    if (button("Pause all", "", count(JobState::queued) > 0, width)) state.later([&queue] { queue.pause(); });
    ImGui::SameLine();
    if (button("Resume all", "", count(JobState::paused) + count(JobState::failed) > 0, width))
        state.later([&queue] { queue.resume(); });
    const std::optional<double> left = queue.seconds_left();
    if (jobs.empty()) {
        note("Pictures and animations that you export are drawn here in turn.");
    } else {
        note(fmt::format(
            "{} of {} done{}", count(JobState::done), jobs.size(),
            left && count(JobState::queued) > 0 ? ", about " + time_in_words(*left) + " left" : ""));
    }
    ImGui::Separator();
    ImGui::BeginChild("jobs");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(jobs.size()));
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            draw_job(state, jobs[i], i);
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

}  // namespace flambeau::viewer
