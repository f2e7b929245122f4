// Renderers are kept between calls, since finding a card's memory takes longer than drawing a thumbnail.
#pragma once

#include <pthread.h>

#include <mutex>
#include <vector>

#include "app/cli/terminal.h"
#include "genome/genome.h"
#include "render/renderer.h"

namespace flambeau::python {

inline double bins_of(const Genome& genome) {
    return 1.0 * genome.camera.size[0] * genome.camera.size[1] * genome.supersample * genome.supersample;
}

/// Any thread may use it. It keeps renderers of one set of options, and as many as were in use at once.
template <class AnyRenderer>
class RendererPool {
public:
    /// The pool is never destroyed, since CUDA may be gone by then. A forked child gets an empty one, since
    /// it cannot use or free its parent's.
    static RendererPool& shared() {
        static RendererPool* pool = [] {
            pthread_atfork(nullptr, nullptr, [] { pool = new RendererPool; });
            return new RendererPool;
        }();
        return *pool;
    }

    /// Calls `draw` with a renderer that was made with those options. It is kept unless that throws, or
    /// unless it holds the memory of a large picture.
    template <class Draw>
    void use(const RenderOptions& options, const Genome& genome, const Draw& draw) {
        constexpr double most_bins = 1U << 24;
        AnyRenderer renderer = take(options);
        draw(renderer);
        if (bins_of(genome) > most_bins) return;
        const std::scoped_lock lock(mutex_);
        if (options == options_) idle_.push_back(std::move(renderer));
    }

    void clear() {
        const std::scoped_lock lock(mutex_);
        idle_.clear();
    }

private:
    AnyRenderer take(const RenderOptions& options) {
        {
            const std::scoped_lock lock(mutex_);
            if (std::exchange(options_, options) != options) idle_.clear();
            if (!idle_.empty()) {
                AnyRenderer renderer = std::move(idle_.back());
                idle_.pop_back();
                return renderer;
            }
        }
        AnyRenderer renderer(options);
        cli::report_fallback(renderer.fallback_reason());
        return renderer;
    }

    std::mutex mutex_;
    RenderOptions options_;
    std::vector<AnyRenderer> idle_;
};

/// Calls `draw` with a pooled renderer that has all of the options.
template <class Draw>
void with_renderer(const RenderOptions& options, const Genome& genome, const Draw& draw) {
    // A renderer can be given these anew, so they need not match.
    RenderOptions lasting = options;
    lasting.seed = 0;
    lasting.precision = Precision::automatic;
    lasting.guide = nullptr;
    RendererPool<Renderer>::shared().use(lasting, genome, [&](Renderer& renderer) {
        renderer.set_seed(options.seed);
        renderer.set_kernel(options.kernel);
        renderer.set_precision(options.precision);
        renderer.set_guide(options.guide);
        draw(renderer);
    });
}

}  // namespace flambeau::python
