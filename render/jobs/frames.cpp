#include "render/jobs/frames.h"

#include <fmt/format.h>

#include <atomic>
#include <deque>
#include <future>

#include "base/cuda/device.h"
#include "base/error.h"
#include "base/future.h"
#include "render/cuda/frame_kernels.h"
#include "render/jobs/frame_precisions.h"
#include "render/pilots.h"
#include "render/precision.h"
#include "render/progress.h"

namespace flambeau::jobs {
namespace {

// One frame leaves a card partly idle: between its launches, and wherever its instants do not fill a wave.
std::size_t frames_at_once(const Renderer& renderer, const RenderOptions& options, const Genome& genome) {
    if (renderer.backend() != BackendKind::cuda) return 1;
    constexpr double ample_bytes_a_bin = 1000;
    const double bins =
        math::square(1.0 * genome.supersample) * genome.camera.size[0] * genome.camera.size[1];
    return bins * ample_bytes_a_bin < static_cast<double>(cuda::use_device(options.device).memory_bytes) ? 3
                                                                                                         : 1;
}

RenderOptions with_backend(RenderOptions options, const Renderer& renderer) {
    options.backend = renderer.backend();
    return options;
}

class FrameQueue {
public:
    FrameQueue(const Timeline& timeline, Renderer& renderer, const PictureSettings& settings,
               const FrameRange& range)
        : timeline_(timeline),
          settings_(settings),
          last_(range.last),
          precisions_(timeline, with_backend(settings.render, renderer)),
          kernels_(timeline, with_backend(settings.render, renderer),
                   std::bind_front(&FramePrecisions::choice_for, &precisions_)),
          renderers_{&renderer} {
        const std::size_t count = std::min<std::size_t>(
            frames_at_once(renderer, settings.render, timeline.at(range.first)), range.count());
        while (renderers_.size() < count)
            renderers_.push_back(&others_.emplace_back(with_backend(settings.render, renderer)));
    }

    FrameQueue(const FrameQueue&) = delete;
    FrameQueue& operator=(const FrameQueue&) = delete;

    ~FrameQueue() {
        stops_ = true;
        drawing_.clear();
        // The caller's later pictures need guides of their own.
        renderers_.front()->set_guide(settings_.render.guide);
    }

    bool has_room() const { return waiting_.size() < shots_ahead; }
    bool is_empty() const { return waiting_.empty() && drawing_.empty(); }

    void add(int frame) {
        waiting_.emplace_back(frame, std::async(std::launch::async, [this, frame] {
                                  Shot shot = shoot(timeline_, frame);
                                  RenderOptions options = run_pilots(frame, shot);
                                  return ReadyShot{std::move(shot), std::move(options)};
                              }));
        kernels_.look_ahead(frame, last_);
        start_drawing();
    }

    // Calls `poll` with the frame's share that is done, until it is all done.
    std::pair<int, Picture> next(const std::function<void(double)>& poll) {
        const int frame = drawing_.front().frame;
        do {
            // The frame counts as done only once it has been developed and delivered.
            poll(std::min<double>(drawing_.front().done, 0.999));
        } while (!is_ready(drawing_.front().picture, std::chrono::milliseconds(20)));
        try {
            Picture picture = drawing_.front().picture.get();
            drawing_.pop_front();
            start_drawing();
            return {frame, std::move(picture)};
        } catch (const Error& error) {
            throw FrameError(fmt::format("frame {}: {}", frame, error.what()));
        }
    }

private:
    static constexpr std::size_t shots_ahead = 4;

    using ReadyShot = std::pair<Shot, RenderOptions>;

    struct Drawing {
        int frame = 0;
        std::atomic<double> done = 0;
        std::future<Picture> picture;
    };

    // Each frame learns its own guide, or its bytes would depend on the frames that were drawn before it.
    RenderOptions run_pilots(int frame, const Shot& shot) {
        RenderOptions options = settings_.render;
        // A deep zoom's precision depends on its sampling.
        if (!is_deep_zoom(shot.frame)) options.precision = precisions_.choice_for(frame, shot);
        return piloted(shot.frame, shot.instants, options, nullptr, [this] {
            if (stops_) throw Cancelled();
        });
    }

    void start_drawing() {
        for (; drawing_.size() < renderers_.size() && !waiting_.empty(); waiting_.pop_front()) {
            Drawing& drawing = drawing_.emplace_back();
            drawing.frame = waiting_.front().first;
            Renderer& renderer = *renderers_[started_++ % renderers_.size()];
            renderer.set_seed(rng::derive_seed(settings_.render.seed, static_cast<u64>(drawing.frame)));
            const auto draw = [this, &drawing, &renderer](std::future<ReadyShot> ready) {
                auto [shot, options] = ready.get();
                renderer.set_precision(options.precision);
                renderer.set_guide(options.guide);
                renderer.set_kernel(kernels_.choice_for(drawing.frame, shot));
                return draw_picture(renderer, std::move(shot), settings_.format, [&](double done) {
                    drawing.done = done;
                    return !stops_;
                });
            };
            drawing.picture = std::async(std::launch::async, draw, std::move(waiting_.front().second));
        }
    }

    const Timeline& timeline_;
    const PictureSettings& settings_;
    int last_;
    FramePrecisions precisions_;
    cuda::FrameKernels kernels_;
    std::deque<Renderer> others_;
    std::vector<Renderer*> renderers_;
    std::size_t started_ = 0;
    std::atomic<bool> stops_ = false;
    // These come last, since their destruction waits for the threads that use the rest.
    std::deque<std::pair<int, std::future<ReadyShot>>> waiting_;
    std::deque<Drawing> drawing_;
};

}  // namespace

void draw_frames(const Timeline& timeline, const FrameRange& range,
                 const std::function<bool(int frame)>& is_wanted, Renderer& renderer,
                 const PictureSettings& settings,
                 const std::function<void(int frame, Picture picture)>& deliver, const Progress& progress) {
    FrameQueue queue(timeline, renderer, settings, range);
    int done = 0;
    const auto poll = [&](double share) { report_progress(progress, done + share); };
    for (int next = 0; next < range.count() || !queue.is_empty();) {
        if (next == range.count() || !queue.has_room()) {
            auto [frame, picture] = queue.next(poll);
            deliver(frame, std::move(picture));
            ++done;
        } else if (const int frame = range[next++]; is_wanted(frame)) {
            queue.add(frame);
        } else {
            ++done;
            poll(0);
        }
    }
}

}  // namespace flambeau::jobs
