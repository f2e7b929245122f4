#include <fmt/format.h>

#include "app/cli/commands.h"
#include "base/cuda/nvrtc.h"
#include "base/system.h"
#include "render/cpu/isa_option.h"
#include "render/plan.h"

namespace flambeau::cli {
namespace {

void list_devices() {
    constexpr double gib = 1U << 30;
    const cuda::DeviceList list = cuda::find_devices();
    for (const cuda::Device& device : list.devices) {
        const auto [target, problem] = cuda::specialising_on(device);
        fmt::print("cuda {}: {}, SM {}.{}, {} multiprocessors, {:.1f} GiB, {}\n", device.ordinal, device.name,
                   device.sm_version / 10, device.sm_version % 10, device.multiprocessors,
                   static_cast<double>(device.memory_bytes) / gib,
                   target.empty() ? "no specialised kernels: " + problem : "NVRTC target " + target);
    }
    if (list.devices.empty()) fmt::print("cuda: none: {}\n", list.problem);
    fmt::print("cpu: {} threads, {}, {:.1f} GiB free\n", available_cores(),
               name_of(cpu::instruction_set_of(cpu::best_isa())),
               static_cast<double>(available_memory()) / gib);
}

}  // namespace

void add_devices_command(const Command& app) {
    app.subcommand("devices", "List the CUDA cards, by their numbers for --device, and the CPU")
        .on_run(list_devices);
}

}  // namespace flambeau::cli
