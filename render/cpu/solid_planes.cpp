#include "render/cpu/solid_planes.h"

#include "base/system.h"

namespace flambeau::cpu {

SolidPlanes::SolidPlanes(const Scene& scene, const HistogramView& histogram, Light* light)
    : scene_(scene),
      shadow_cells_(scene.solid->shadow_cells()),
      work_(scene.solid->work_entries(scene.layout)),
      memory_{histogram,
              shadow_cells_.data(),
              work_.data(),
              scene.solid->weights().data(),
              scene.solid->discs().data(),
              light},
      surface_(scene.solid->shader_for(scene.layout, memory_).relief.surface) {}

void SolidPlanes::shade(const solid::Exposure& exposure, const Workers& workers) const {
    const solid::Shader shader = scene_.solid->shader_for(scene_.layout, memory_, exposure);
    for (const solid::Sweep sweep : solid::all_sweeps) {
        const solid::Grid grid = shader.grid_of(sweep);
        const auto run_row = [&](std::size_t y) {
            for (int x = 0; x < grid.columns; ++x) shader.run(sweep, x, static_cast<int>(y));
        };
        parallel_for(grid.rows, workers.threads, run_row, workers.poll);
    }
}

}  // namespace flambeau::cpu
