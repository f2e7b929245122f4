// Kernels made for one flame's variations. Their source is the prebuilt kernels' headers, which are embedded,
// and a few lines that list the flame's kinds of xform.
#pragma once

#include <future>
#include <memory>

#include "base/cuda/nvrtc.h"
#include "render/backend.h"

namespace flambeau::cuda {

/// What NVRTC must do for the scene. It is the same for flames that differ only in their numbers.
Compilation specialisation(const Scene& scene, const std::string& target);

/// A kernel on the card, which is unloaded with its last owner.
using LoadedKernel = std::shared_ptr<const void>;

/// Returns the compilation's kernel. Renderers share their recent kernels, and wait for one compilation. It
/// is done by the first to ask for the result, which is null after a `report_kernel_failure`.
std::shared_future<LoadedKernel> shared_kernel(const Compilation& compilation, int device);

class Specialiser {
public:
    explicit Specialiser(Device device) : device_(std::move(device)) {}

    /// Returns the scene's kernel from memory, the disk or NVRTC. It is null if NVRTC is missing or fails, or
    /// the flame has too many kinds of xform. Unless the call `waits`, it is also null until the kernel has
    /// been made in the background.
    LoadedKernel kernel_for(const Scene& scene, bool waits);

private:
    Device device_;
    std::future<void> background_;
};

}  // namespace flambeau::cuda
