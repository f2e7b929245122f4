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
#include "render/cuda/kernel_choice.h"
#include "render/cuda/kernel_failure.h"
#include "render/cuda/kernel_headers.h"

namespace flambeau::cuda {
namespace {

std::string shape_list(const std::vector<XformShape>& shapes) {
    std::vector<std::string> types;
    for (const XformShape& shape : shapes) {
        std::vector<std::string> steps;
        for (const StepShape& step : shape) {
            steps.push_back(fmt::format(
                "Known<variations::{}, {}, Next({}), Stage({}), {}>", variation_type_name(step.variation),
                step.constants, static_cast<int>(step.next), static_cast<int>(step.stage), step.is_entry));
        }
        types.push_back(fmt::format("Shape<{}>", join(steps, ", ")));
    }
    return fmt::format("ShapeList<{}>", join(types, ",\n    "));
}

template <class Real>
std::string includes_of(const Program<Real>& program) {
    std::set<std::string> lines;
    for (const auto* const shapes : {&program.shapes, &program.final_shapes}) {
        for (const XformShape& shape : *shapes) {
            for (const StepShape& step : shape) {
                lines.insert(
                    fmt::format("#include \"{}\"\n", variation_definitions()[step.variation].header));
            }
        }
    }
    return join(lines, "");
}

LoadedKernel load([[maybe_unused]] const std::string& code) {
#if CUDART_VERSION >= FLAMBEAU_FIRST_LOADING_RUNTIME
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

LoadedKernel build(const Compilation& compilation, const std::string& key, int device) {
    constexpr u64 most_bytes = 64U << 20;
    const std::filesystem::path home = user_folder("XDG_CACHE_HOME", ".cache");
    const DiskCache cache(home.empty() ? home : home / "kernels", most_bytes);
    try {
        std::optional<std::string> code = cache.find(key);
        if (!code) cache.store(key, code.emplace(compilation.run()));
        check(cudaSetDevice(device), "selecting the card");
        return load(*code);
    } catch (const Error& error) {
        report_kernel_failure(error.what());
        return nullptr;
    }
}

}  // namespace

std::shared_future<LoadedKernel> shared_kernel(const Compilation& compilation, int device) {
    using Entry = std::pair<std::string, std::shared_future<LoadedKernel>>;
    // The list is never destroyed, since CUDA may be gone by then.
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

Compilation specialisation(const Scene& scene, const std::string& target) {
    const std::string_view real = std::holds_alternative<Program<float>>(scene.program) ? "float" : "double";
    const auto code_of = [&](const auto& program) {
        const std::string_view unpainted = program.is_solid ? "Solid" : "";
        return fmt::format("Specialised<{}Walker<{}>, {}, {}>", program.is_painted ? "Painted" : unpainted,
                           real, shape_list(program.shapes), shape_list(program.final_shapes));
    };
    const Kernel kernel = choose_kernel(scene, true);
    const std::string source = fmt::format(
        R"({includes}#include "render/cuda/{order}.cuh"
#include "render/cuda/specialised.cuh"
using namespace flambeau;
using namespace flambeau::cuda;
using Code = {code};
extern "C" __global__ void __launch_bounds__(walk_threads, 1) walk(const __grid_constant__ Launch<{real}> launch) {{
    walk_{order}<{real}, {engine}, Code{keeps_code}>(launch);
}}
)",
        fmt::arg("includes",
                 std::visit([](const auto& program) { return includes_of(program); }, scene.program)),
        fmt::arg("order", kernel.is_dealt ? "dealt" : "sorted"),
        fmt::arg("code", std::visit(code_of, scene.program)),
        fmt::arg("keeps_code", kernel.is_dealt ? "" : fmt::format(", {}", kernel.keeps_code)),
        fmt::arg("real", real), fmt::arg("engine", kernel.has_mwc ? "rng::Mwc" : "AnyEngine"));
    return {source, kernel_headers(), target, {"--use_fast_math"}};
}

LoadedKernel Specialiser::kernel_for(const Scene& scene, bool waits) {
    const auto most = [](const auto& program) {
        return std::max(program.shapes.size(), program.final_shapes.size());
    };
    if (std::visit(most, scene.program) >= most_shapes) return nullptr;
    // Only the linked kernels can play a subflame's game.
    if (std::visit([](const auto& program) { return !program.subflames.empty(); }, scene.program))
        return nullptr;
    const std::string target = specialising_on(device_).target;
    if (target.empty()) return nullptr;
    const std::shared_future<LoadedKernel> kernel =
        shared_kernel(specialisation(scene, target), device_.ordinal);
    if (waits || is_ready(kernel)) return kernel.get();
    if (!background_.valid() || is_ready(background_))
        background_ = std::async(std::launch::async, [kernel] { kernel.wait(); });
    return nullptr;
}

}  // namespace flambeau::cuda
