#include "base/cuda/nvrtc.h"

#include <algorithm>
#include <climits>
#include <memory>

#include "base/digest.h"
#include "base/error.h"
#include "base/join.h"

#if FLAMBEAU_CUDA
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <nvrtc.h>
#endif

namespace flambeau::cuda {

HeaderSet::HeaderSet(std::span<const Header> headers) : files(headers) {
    for (const Header& header : files) digest = digest_of(digest + header.name + header.text);
}

std::string nvrtc_target(const Device& device, std::span<const int> known_versions) {
    int best = 0;
    for (const int version : known_versions) {
        if (version <= device.sm_version) best = std::max(best, version);
    }
    if (best == 0) return {};
    return fmt::format("{}_{}", best == device.sm_version && !device.is_limited ? "sm" : "compute", best);
}

Specialising specialising_on(const Device& device, std::span<const int> known_versions, int runtime) {
    if (runtime < FLAMBEAU_FIRST_LOADING_RUNTIME) {
        return {{},
                fmt::format("this build has CUDA {}.{}, and they need 12.8", runtime / 1000,
                            runtime % 1000 / 10)};
    }
    if (known_versions.empty()) return {{}, "NVRTC is not installed"};
    const std::string target = nvrtc_target(device, known_versions);
    return {target, target.empty() ? "NVRTC does not know this card" : ""};
}

#if FLAMBEAU_CUDA

Specialising specialising_on(const Device& device) {
    return specialising_on(device, nvrtc_versions(), CUDART_VERSION);
}

namespace {

// NVRTC asks for this library by its bare name, which the loader does not look for beside NVRTC.
void open_builtins_beside(void* nvrtc) {
    auto* const get_version = reinterpret_cast<decltype(&nvrtcVersion)>(dlsym(nvrtc, "nvrtcVersion"));
    int major = 0;
    int minor = 0;
    char folder[PATH_MAX];
    if (get_version == nullptr || get_version(&major, &minor) != NVRTC_SUCCESS ||
        dlinfo(nvrtc, RTLD_DI_ORIGIN, folder) != 0)
        return;
    dlopen(fmt::format("{}/libnvrtc-builtins.so.{}.{}", folder, major, minor).c_str(), RTLD_LAZY);
}

void* library() {
    static void* const handle = []() -> void* {
        const std::string file = fmt::format("libnvrtc.so.{}", CUDART_VERSION / 1000);
        for (const char* const folder : {"", "/usr/local/cuda/lib64/", "/opt/cuda/lib64/"}) {
            if (void* const found = dlopen((folder + file).c_str(), RTLD_LAZY)) {
                open_builtins_beside(found);
                return found;
            }
        }
        return nullptr;
    }();
    return handle;
}

template <class Function>
Function* find(const char* name) {
    auto* const function =
        library() == nullptr ? nullptr : reinterpret_cast<Function*>(dlsym(library(), name));
    if (function == nullptr) throw Error("NVRTC, the CUDA Toolkit's run-time compiler, is not installed");
    return function;
}

#define FLAMBEAU_NVRTC(name) find<decltype(nvrtc##name)>("nvrtc" #name)

void check(nvrtcResult result) {
    if (result != NVRTC_SUCCESS)
        throw Error(std::string("NVRTC failed: ") + FLAMBEAU_NVRTC(GetErrorString)(result));
}

}  // namespace

std::vector<int> nvrtc_versions() {
    try {
        int count = 0;
        check(FLAMBEAU_NVRTC(GetNumSupportedArchs)(&count));
        std::vector<int> versions(count);
        check(FLAMBEAU_NVRTC(GetSupportedArchs)(versions.data()));
        return versions;
    } catch (const Error&) {
        return {};
    }
}

std::string Compilation::key() const {
    int major = 0;
    int minor = 0;
    check(FLAMBEAU_NVRTC(Version)(&major, &minor));
    const std::string text = fmt::format("{}.{} {} {}\n{}", major, minor, target, join(options, " "), source);
    return text + headers.digest;
}

std::string Compilation::run() const {
    std::vector<const char*> names;
    std::vector<const char*> texts;
    for (const Header& header : headers.files) {
        names.push_back(header.name);
        texts.push_back(header.text);
    }
    nvrtcProgram program = nullptr;
    check(FLAMBEAU_NVRTC(CreateProgram)(&program, source.c_str(), "kernel.cu", static_cast<int>(names.size()),
                                        texts.data(), names.data()));
    const std::unique_ptr<nvrtcProgram, decltype(&nvrtcDestroyProgram)> owner(&program,
                                                                              FLAMBEAU_NVRTC(DestroyProgram));
    const std::string architecture = "--gpu-architecture=" + target;
    std::vector<const char*> words{"-std=c++20", "-default-device", architecture.c_str()};
    for (const std::string& option : options) words.push_back(option.c_str());
    const auto fetch = [&](auto get_size, auto get) {
        std::size_t size = 0;
        check(get_size(program, &size));
        std::string text(size, '\0');
        check(get(program, text.data()));
        return text;
    };
    if (FLAMBEAU_NVRTC(CompileProgram)(program, static_cast<int>(words.size()), words.data()) !=
        NVRTC_SUCCESS) {
        const std::string log = fetch(FLAMBEAU_NVRTC(GetProgramLogSize), FLAMBEAU_NVRTC(GetProgramLog));
        throw Error("NVRTC failed: " + log.substr(0, log.find('\0')));
    }
    return target.starts_with("sm_") ? fetch(FLAMBEAU_NVRTC(GetCUBINSize), FLAMBEAU_NVRTC(GetCUBIN))
                                     : fetch(FLAMBEAU_NVRTC(GetPTXSize), FLAMBEAU_NVRTC(GetPTX));
}

#else

Specialising specialising_on(const Device& /*device*/) {
    return {{}, "this build has no CUDA back end"};
}

std::vector<int> nvrtc_versions() {
    return {};
}

#endif

}  // namespace flambeau::cuda
