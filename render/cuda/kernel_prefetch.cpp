#include "render/cuda/kernel_prefetch.h"

#include "render/scene.h"

#if FLAMBEAU_CUDA
#include "render/cuda/specialise.h"
#endif

namespace flambeau::cuda {

bool share_a_kernel(const Genome& a, const Genome& b) {
    const Program<float> first = compile<float>({&a, 1}, {});
    const Program<float> second = compile<float>({&b, 1}, {});
    return first.shapes == second.shapes && first.final_shapes == second.final_shapes &&
           first.is_solid == second.is_solid && first.is_painted == second.is_painted &&
           a.has_xaos() == b.has_xaos();
}

void prepare_kernel([[maybe_unused]] const Genome& genome, [[maybe_unused]] const RenderOptions& options) {
#if FLAMBEAU_CUDA
    Specialiser(use_device(options.device)).kernel_for(make_scene(genome, {&genome, 1}, options), true);
#endif
}

}  // namespace flambeau::cuda
