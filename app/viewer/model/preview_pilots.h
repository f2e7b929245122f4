// The viewer's precision and guide. No picture waits for a pilot: the last answer stands until the next is
// in.
#pragma once

#include <atomic>
#include <future>

#include "app/viewer/model/preview.h"
#include "render/options.h"

namespace flambeau::viewer {

class PreviewPilots {
public:
    explicit PreviewPilots(RenderOptions options);
    PreviewPilots(const PreviewPilots&) = delete;
    PreviewPilots& operator=(const PreviewPilots&) = delete;
    ~PreviewPilots() { stops_ = true; }

    /// Returns the options with the precision and the guide that the genome is likely to need. A guide that
    /// was learned for another view of the same xforms is still unbiased, and good for a view within it.
    RenderOptions likely_for(const Genome& genome);

    /// Runs the pilots, which go on from the last guide. `poll` is called now and then, and may throw.
    void run(const Genome& genome, const std::function<void()>& poll);

    /// Runs them on another thread, unless they are running or began less than so many seconds ago.
    void run_aside(const Genome& genome, double seconds);

private:
    struct Answer {
        Genome genome;
        RenderOptions options;
    };

    std::shared_ptr<const Guide> guide_for(const Genome& genome) const;

    RenderOptions options_;
    Answer last_;
    Clock::time_point aside_begun_;
    std::atomic<bool> stops_ = false;
    std::future<Answer> aside_;
};

}  // namespace flambeau::viewer
