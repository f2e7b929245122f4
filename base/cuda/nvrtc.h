// The run-time compiler. It is loaded on first use, and the program works without it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/cuda/device.h"

namespace flambeau::cuda {

/// NVRTC's `--gpu-architecture` for a card, given the SM versions that NVRTC knows: machine code (`sm_90`) if
/// it knows the card, or else the newest PTX that the card can run (`compute_90`). Empty if there is none.
std::string nvrtc_target(const Device& device, std::span<const int> known_versions);

/// The SM versions that the installed NVRTC knows. Empty if it cannot be loaded.
std::vector<int> nvrtc_versions();

struct Header {
    const char* name;  ///< As it is included.
    const char* text;
};

struct HeaderSet {
    explicit HeaderSet(std::span<const Header> headers);

    std::span<const Header> files;
    std::string digest;
};

struct Compilation {
    std::string source;
    HeaderSet headers;
    std::string target;
    std::vector<std::string> options;

    /// All that decides the result, the compiler's version included.
    std::string key() const;

    /// Machine code or PTX, as the target says. Throws, with the compiler's messages, if it fails.
    std::string run() const;
};

}  // namespace flambeau::cuda
