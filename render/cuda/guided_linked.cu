#include "render/cuda/guided.cuh"
#include "render/cuda/linked.cuh"

namespace flambeau::cuda {

template <class Real>
const void* linked_guided_kernel(bool is_painted) {
    return reinterpret_cast<const void*>(is_painted
                                             ? guided_entry<Real, AnyEngine, Linked<PaintedWalker<Real>>>
                                             : guided_entry<Real, AnyEngine, Linked<SolidWalker<Real>>>);
}

template const void* linked_guided_kernel<float>(bool is_painted);
template const void* linked_guided_kernel<double>(bool is_painted);

}  // namespace flambeau::cuda
