// Kernels made for one flame's variations. Their source is the prebuilt kernels' headers, which are embedded,
// and a few lines that list the flame's kinds of xform.
#pragma once

#include <future>
#include <memory>

#include "base/cuda/nvrtc.h"
#include "render/backend.h"

namespace flambeau::cuda {

/// What NVRTC must do for the scene. Flames that differ only in their numbers need the same.
Compilation specialisation(const Scene& scene, const std::string& target);

/// It is unloaded with its last owner.
using LoadedKernel = std::shared_ptr<const void>;

/// Renderers share their recent kernels, and wait for one compilation. It is done by the first to ask for the
/// result, which is null after a `report_kernel_failure`.
std::shared_future<LoadedKernel> promise_of(const Compilation& compilation, int device);

class Specialiser {
public:
    explicit Specialiser(Device device) : device_(std::move(device)) {}

    /// From memory, from the disk or from NVRTC. Null if NVRTC is missing or fails, or the flame has too many
    /// kinds of xform. Unless it `waits`, null too until the kernel has been made in the background.
    LoadedKernel kernel_for(const Scene& scene, bool waits);

private:
    Device device_;
    std::future<void> background_;
};

}  // namespace flambeau::cuda
