#include "app/viewer/panels/panels.h"
#include "app/viewer/parameter_controls.h"
#include "base/encoding.h"

namespace flambeau::viewer {
namespace {

// Offers the finished picture of this flame that the user chose in the queue, or else the latest.
void draw_retoning(ViewerState& state, const Genome& genome) {
    std::optional<RenderQueue::Status> found;
    for (const RenderQueue::Status& status : state.queue.jobs()) {
        const bool is_chosen = status.id == state.toned_job;
        if (!is_job_of(*status.job, genome) || (!is_chosen && status.job->state != RenderJob::State::done))
            continue;
        found = status;
        if (is_chosen) break;
    }
    if (!found) return;
    note(displayable(found->job->out.path.filename().string()) + " can take this tone without new samples.");
    if (found->job->state != RenderJob::State::done) {
        draw_job_progress(*found, share_of_row(1));
    } else if (button("Write it again", "Replaces " + displayable(found->job->out.path.string()), true,
                      share_of_row(1))) {
        state.toned_job = found->id;
        state.later([&state, id = found->id] { state.queue.retone(id, state.shown_flame()); });
    }
    ImGui::Separator();
}

class TonePanel {
public:
    void draw(ViewerState& state, Genome& genome) {
        const Notation notation = state.notation();
        draw_retoning(state, genome);
        section_controls(genome, Section::tone, notation);
        heading("Curves");
        curves_(state, genome);
        ImGui::Spacing();
        folding_sections("Background", genome, {Section::background}, notation);
        folding_sections("More tone", genome, {Section::further_tone}, notation);
    }

private:
    Panel curves_ = make_curves_panel();
};

}  // namespace

Panel make_tone_panel() {
    return panel_of<TonePanel>();
}

}  // namespace flambeau::viewer
