// The run-time compiler. It is loaded on first use, and the program works without it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/cuda/device.h"

/// Older CUDA runtimes cannot load the code that NVRTC makes. The preprocessor tests this too.
#define FLAMBEAU_FIRST_LOADING_RUNTIME 12080  // NOLINT(modernize-macro-to-enum)

namespace flambeau::cuda {

/// NVRTC's `--gpu-architecture` for a card, given the SM versions that NVRTC knows: machine code (`sm_90`) if
/// it knows the card, or else the newest PTX that the card can run (`compute_90`). Empty if there is none.
std::string nvrtc_target(const Device& device, std::span<const int> known_versions);

/// The SM versions that the installed NVRTC knows. Empty if it cannot be loaded.
std::vector<int> nvrtc_versions();

/// Whether kernels can be compiled and loaded at run time. One of the two strings is empty.
struct Specialising {
    std::string target;   ///< The card's `nvrtc_target`.
    std::string problem;  ///< The reason that kernels cannot be compiled or loaded.
};

/// Finds whether kernels can be specialised for the card. `runtime` is a `CUDART_VERSION`.
Specialising specialising_on(const Device& device, std::span<const int> known_versions, int runtime);

/// Finds whether this build and the installed NVRTC can specialise kernels for the card.
Specialising specialising_on(const Device& device);

struct Header {
    const char* name;  ///< The path by which the header is included.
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

    /// Returns a key of all that decides the result, the compiler's version included.
    std::string key() const;

    /// Compiles to machine code or PTX, as the target says. Throws, with the compiler's messages, if it
    /// fails.
    std::string run() const;
};

}  // namespace flambeau::cuda
