#include "render/cuda/kernel_choice.h"

#include "render/cuda/demands.h"

namespace flambeau::cuda {
namespace {

Kernel kernel_for(const Demands& demands, const RenderOptions& options, bool is_specialised) {
    Kernel kernel{.is_solid = demands.is_solid,
                  .is_painted = demands.is_painted,
                  .has_mwc = options.engine == rng::EngineKind::mwc,
                  .keeps_code = demands.code_bytes() <= most_code_bytes};
    const bool is_usual = kernel.has_mwc && kernel.keeps_code;
    kernel.is_dealt = is_usual && options.plotting != Plotting::plain && !demands.has_xaos &&
                      demands.spare_threads() <= walk_threads / 2;
    if (is_specialised) {
        kernel.binding = KernelBinding::specialised;
    } else if (!is_usual || (demands.is_painted && (demands.is_double || !kernel.is_dealt))) {
        // The other generators, the largest flames and the rarest painted ones share kernels that can do all.
        kernel = {.binding = KernelBinding::linked,
                  .is_solid = true,
                  .is_painted = demands.is_painted,
                  .has_mwc = false,
                  .keeps_code = false};
    } else if (!demands.is_inlined || demands.is_solid || demands.is_double) {
        kernel.binding = KernelBinding::linked;
    }
    return kernel;
}

}  // namespace

Kernel choose_kernel(const Scene& scene, bool is_specialised) {
    const Kernel kernel = kernel_for(Demands(scene), scene.options, is_specialised);
    // Guided sampling has a kernel of its own for each prebuilt binding.
    return scene.guide ? Kernel{.binding = kernel.binding, .is_painted = kernel.is_painted} : kernel;
}

// The forecast is fitted to 41 public flames on an H200. The wait is a little less than a first compile's,
// since the kernel may be in a cache, on which the choice must not depend.
bool repays_specialising(const Scene& scene, const Device& device) {
    // A short time limit has no room for the wait. It counts only if no card could finish within it, since a
    // limit that is not reached must leave the picture as it is.
    constexpr double short_seconds = 3;
    constexpr double unreachable_rate = 1e10;
    const auto [iterations, seconds] = scene.budget;
    if (seconds < short_seconds && iterations > unreachable_rate * device.multiprocessors * seconds)
        return false;

    const Demands demands(scene);
    const Kernel prebuilt = kernel_for(demands, scene.options, false);
    const double compile_seconds = (prebuilt.is_dealt ? 0.65 : 0.75) + 0.05 * demands.shape_steps;

    // The seconds that one multiprocessor saves on an iteration. Most of its cost beside the variations
    // stays.
    double saved = 50e-12 * (demands.cost - 1.5);
    if (prebuilt.binding == KernelBinding::linked)
        saved *= 4.0 * walkers_per_thread<float> / demands.thread_walkers();
    return saved * iterations / device.multiprocessors > compile_seconds;
}

}  // namespace flambeau::cuda
