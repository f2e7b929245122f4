#include "render/cuda/specialise.h"

#include <cuda_runtime_api.h>
#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>

#include "base/cuda/runtime.h"
#include "base/disk_cache.h"
#include "base/future.h"
#include "base/join.h"
#include "base/system.h"
#include "genome/variations/definitions.h"
#include "genome/variations/list.h"
#include "render/cuda/kernel_headers.h"
#include "render/cuda/schedule.h"

namespace flambeau::cuda {
namespace {

std::string shape_list(const std::vector<XformShape>& shapes, std::string_view real) {
#define FLAMBEAU_TYPE_NAME(Name, family) #Name,
    static constexpr const char* type_names[] = {FLAMBEAU_VARIATIONS(FLAMBEAU_TYPE_NAME)};
#undef FLAMBEAU_TYPE_NAME
    std::vector<std::string> types;
    for (const XformShape& shape : shapes) {
        std::string type = fmt::format("KnownSteps<{}", real);
        for (const StepShape& step : shape) {
            type += fmt::format(", Known<variations::{}, {}, Next({}), Stage({}), {}>",
                                type_names[step.variation], step.constants, static_cast<int>(step.next),
                                static_cast<int>(step.stage), step.is_entry);
        }
        types.push_back(type + '>');
    }
    return fmt::format("ShapeList<{}>", join(types, ",\n    "));
}

template <class Real>
std::string includes_of(const Program<Real>& program) {
    std::set<std::string> lines;
    for (const auto* const shapes : {&program.shapes, &program.final_shapes}) {
        for (const XformShape& shape : *shapes) {
            for (const StepShape& step : shape) {
                lines.insert(fmt::format("#include \"genome/variations/{}.h\"\n",
                                         variation_definitions()[step.variation].family));
            }
        }
    }
    return join(lines, "");
}

LoadedKernel load([[maybe_unused]] const std::string& code) {
#if CUDART_VERSION >= 12080
    cudaLibrary_t library = nullptr;
    check(cudaLibraryLoadData(&library, code.data(), nullptr, nullptr, 0, nullptr, nullptr, 0),
          "loading a kernel");
    const std::shared_ptr<void> owner(library, cudaLibraryUnload);
    cudaKernel_t kernel = nullptr;
    check(cudaLibraryGetKernel(&kernel, library, "walk"), "loading a kernel");
    // Loading is lazy, and a driver that is too old for the code would say so only at the launch.
    cudaFuncAttributes attributes{};
    check(cudaFuncGetAttributes(&attributes, kernel), "loading a kernel");
    return {owner, kernel};
#else
    return nullptr;
#endif
}

// Older runtimes cannot load code.
constexpr bool can_load = CUDART_VERSION >= 12080;

LoadedKernel build(const Compilation& compilation, const std::string& key, int device) {
    constexpr u64 most_bytes = 64U << 20;
    const std::filesystem::path home = user_folder("XDG_CACHE_HOME", ".cache");
    const DiskCache cache(home.empty() ? home : home / "kernels", most_bytes);
    try {
        check(cudaSetDevice(device), "selecting the card");
        if (const std::optional<std::string> code = cache.find(key)) return load(*code);
        const std::string code = compilation.run();
        cache.store(key, code);
        return load(code);
    } catch (const Error&) {
        return nullptr;
    }
}

// Renderers share their recent kernels, and wait for one compilation. It is done by the first to ask for the
// result.
std::shared_future<LoadedKernel> promise_of(const Compilation& compilation, int device) {
    using Entry = std::pair<std::string, std::shared_future<LoadedKernel>>;
    // Never destroyed, since CUDA may be gone by then.
    static auto* const recent = new std::deque<Entry>;
    static std::mutex mutex;
    constexpr std::size_t most_recent = 32;
    const std::string key = compilation.key();
    const std::scoped_lock lock(mutex);
    if (const auto found = std::ranges::find(*recent, key, &Entry::first); found != recent->end())
        return found->second;
    if (recent->size() == most_recent) recent->pop_front();
    return recent->emplace_back(key, std::async(std::launch::deferred, build, compilation, key, device))
        .second;
}

}  // namespace

Compilation specialisation(const Scene& scene, const std::string& target) {
    const std::string_view real = std::holds_alternative<Program<float>>(scene.program) ? "float" : "double";
    const auto code_of = [&](const auto& program) {
        return fmt::format("Specialised<{}<{}>, {}, {}>", program.is_solid ? "SolidWalker" : "Walker", real,
                           shape_list(program.shapes, real), shape_list(program.final_shapes, real));
    };
    const bool is_dealt = choose_kernel(scene, true) == Kernel::dealt;
    const std::string_view engine = scene.options.engine == rng::EngineKind::mwc ? "rng::Mwc" : "AnyEngine";
    const std::string source = fmt::format(
        R"({}#include "render/cuda/{}.cuh"
#include "render/cuda/specialised.cuh"
using namespace flambeau;
using namespace flambeau::cuda;
using Code = {};
extern "C" __global__ void __launch_bounds__({}, 1) walk(const __grid_constant__ Launch<{}> launch) {{
    {}Code>(launch);
}}
)",
        std::visit([](const auto& program) { return includes_of(program); }, scene.program),
        is_dealt ? "dealt" : "sorted", std::visit(code_of, scene.program),
        is_dealt ? "dealt_threads" : "most_threads", real,
        is_dealt ? "walk_dealt<" : fmt::format("walk_sorted<{}, {}, ", real, engine));
    return {source, kernel_headers(), target, {"--use_fast_math"}};
}

LoadedKernel Specialiser::kernel_for(const Scene& scene, bool waits) {
    const auto most = [](const auto& program) {
        return std::max(program.shapes.size(), program.final_shapes.size());
    };
    if (!can_load || std::visit(most, scene.program) >= most_shapes) return nullptr;
    const std::string target = nvrtc_target(device_, nvrtc_versions());
    if (target.empty()) return nullptr;
    const std::shared_future<LoadedKernel> kernel =
        promise_of(specialisation(scene, target), device_.ordinal);
    if (waits || is_ready(kernel)) return kernel.get();
    if (!background_.valid() || is_ready(background_))
        background_ = std::async(std::launch::async, [kernel] { kernel.wait(); });
    return nullptr;
}

}  // namespace flambeau::cuda
