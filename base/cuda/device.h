// The CUDA cards in the machine. This header works in a build without CUDA too.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/portable.h"

namespace flambeau::cuda {

struct Device {
    int ordinal = 0;
    int sm_version = 0;  ///< 90 for compute capability 9.0.
    std::string name;
    u64 memory_bytes = 0;
    int multiprocessors = 0;
    u64 shared_bytes = 0;  ///< The most that one block can have.
};

struct DeviceList {
    std::vector<Device> devices;
    std::string problem;  ///< Why there are none, and what to do about it.
};

DeviceList find_devices();

/// Makes the card current for this thread, or throws and says why it cannot.
Device use_device(int ordinal);

/// NVRTC's `--gpu-architecture` for a card, given the SM versions that NVRTC knows: machine code (`sm_90`) if
/// it knows the card, or else the newest PTX that the card can run (`compute_90`). Empty if there is none.
std::string nvrtc_target(const Device& device, std::span<const int> known_versions);

/// The SM versions that the installed NVRTC knows. Empty if it cannot be loaded.
std::vector<int> nvrtc_versions();

}  // namespace flambeau::cuda
