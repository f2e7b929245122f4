#include "render/cuda/guided.cuh"
#include "render/cuda/linked.cuh"

namespace flambeau::cuda {

template <class Real>
const void* linked_guided_kernel() {
    return reinterpret_cast<const void*>(guided_entry<Real, AnyEngine, Linked<SolidWalker<Real>>>);
}

template const void* linked_guided_kernel<float>();
template const void* linked_guided_kernel<double>();

}  // namespace flambeau::cuda
