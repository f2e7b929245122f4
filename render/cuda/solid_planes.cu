#include "base/cuda/each.cuh"
#include "render/cuda/solid_planes.h"

namespace flambeau::cuda {
namespace {

void run_sweep(const solid::Shader* shader, solid::Sweep sweep, solid::Grid grid) {
    const auto columns = static_cast<u32>(grid.columns);
    each(u64{columns} * static_cast<u32>(grid.rows), [=] __device__(u64 place) {
        const auto index = static_cast<u32>(place);
        shader->run(sweep, static_cast<int>(index % columns), static_cast<int>(index / columns));
    });
}

}  // namespace

void SolidPlanes::start(const SolidScene& scene, const Layout& layout, const HistogramView& histogram,
                        Light* light) {
    scene_ = &scene;
    layout_ = layout;
    shadow_cells_.resize(scene.shadow_cells());
    work_.resize(scene.work_entries(layout));
    weights_.upload(scene.weights());
    discs_.upload(scene.discs());
    memory_ = {histogram, shadow_cells_.data(), work_.data(), weights_.data(), discs_.data(), light};
    const solid::Surface surface = scene.shader_for(layout, memory_).relief.surface;
    surface_.upload({&surface, 1});
}

void SolidPlanes::shade(const solid::Exposure& exposure) {
    const solid::Shader shader = scene_->shader_for(layout_, memory_, exposure);
    shader_.upload({&shader, 1});
    for (const solid::Sweep sweep : solid::all_sweeps)
        run_sweep(shader_.data(), sweep, shader.grid_of(sweep));
}

}  // namespace flambeau::cuda
