#include "base/cuda/device.h"

#include <fmt/format.h>

#include "base/error.h"

#if FLAMBEAU_CUDA
#include <dlfcn.h>
#include <nvrtc.h>

#include "base/cuda/runtime.h"
#endif

namespace flambeau::cuda {

#if FLAMBEAU_CUDA

DeviceList find_devices() {
    int driver = 0;
    int count = 0;
    if (cudaDriverGetVersion(&driver) != cudaSuccess || driver == 0)
        return {{}, "no NVIDIA driver is installed"};
    const cudaError_t status = cudaGetDeviceCount(&count);
    if (status == cudaErrorInsufficientDriver) {
        return {{},
                fmt::format("the NVIDIA driver is for CUDA {}, and this build needs {}", driver / 1000,
                            CUDART_VERSION / 1000)};
    }
    if (status != cudaSuccess)
        return {{}, fmt::format("no NVIDIA card can be used ({})", cudaGetErrorString(status))};
    DeviceList list;
    for (int ordinal = 0; ordinal < count; ++ordinal) {
        cudaDeviceProp card{};
        check(cudaGetDeviceProperties(&card, ordinal), "asking about the card");
        list.devices.push_back({ordinal, card.major * 10 + card.minor, card.name, card.totalGlobalMem,
                                card.multiProcessorCount, card.sharedMemPerBlockOptin});
    }
    return list;
}

std::vector<int> nvrtc_versions() {
    static void* const library = [] {
        const std::string file = fmt::format("libnvrtc.so.{}", CUDART_VERSION / 1000);
        if (void* const found = dlopen(file.c_str(), RTLD_LAZY))
            return found;  // NOLINT(misc-const-correctness)
        return dlopen(("/usr/local/cuda/lib64/" + file).c_str(), RTLD_LAZY);
    }();
    if (library == nullptr) return {};
    const auto count_them =
        reinterpret_cast<decltype(&nvrtcGetNumSupportedArchs)>(dlsym(library, "nvrtcGetNumSupportedArchs"));
    const auto list_them =
        reinterpret_cast<decltype(&nvrtcGetSupportedArchs)>(dlsym(library, "nvrtcGetSupportedArchs"));
    int count = 0;
    if (count_them == nullptr || list_them == nullptr || count_them(&count) != NVRTC_SUCCESS) return {};
    std::vector<int> versions(count);
    if (list_them(versions.data()) != NVRTC_SUCCESS) return {};
    return versions;
}

#else

DeviceList find_devices() {
    return {{}, "this build has no CUDA back end (install the CUDA Toolkit and build again)"};
}

std::vector<int> nvrtc_versions() {
    return {};
}

#endif

Device use_device(int ordinal) {
    const DeviceList list = find_devices();
    if (list.devices.empty()) throw Error(list.problem);
    if (ordinal < 0 || ordinal >= std::ssize(list.devices)) {
        throw Error(fmt::format("there is no device {}: the machine has {}, counted from 0", ordinal,
                                list.devices.size()));
    }
#if FLAMBEAU_CUDA
    check(cudaSetDevice(ordinal), "opening the card");
#endif
    return list.devices[ordinal];
}

std::string nvrtc_target(const Device& device, std::span<const int> known_versions) {
    int best = 0;
    for (const int version : known_versions) {
        if (version <= device.sm_version) best = std::max(best, version);
    }
    if (best == 0) return {};
    return fmt::format("{}_{}", best == device.sm_version ? "sm" : "compute", best);
}

}  // namespace flambeau::cuda
