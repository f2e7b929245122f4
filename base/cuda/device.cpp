#include "base/cuda/device.h"

#include <fmt/format.h>
#include <pthread.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "base/error.h"
#include "base/parse.h"

#if FLAMBEAU_CUDA
#include "base/cuda/runtime.h"
#endif

namespace flambeau::cuda {

#if FLAMBEAU_CUDA

namespace {

// A process that is forked from one that has used CUDA would crash in it, and even in its clean-up at the
// exit.
bool is_forked_from_user() {
    static const pid_t user = [] {
        pthread_atfork(nullptr, nullptr, [] {
            const auto end_now = [](int status, void* /*unused*/) {
                static_cast<void>(std::fflush(nullptr));
                _exit(status);
            };
            on_exit(end_now, nullptr);
        });
        return getpid();
    }();
    return getpid() != user;
}

}  // namespace

DeviceList find_devices() {
    static const int driver = [] {
        int version = 0;
        return cudaDriverGetVersion(&version) == cudaSuccess ? version : 0;
    }();
    if (driver == 0) return {{}, "no NVIDIA driver is installed"};
    if (is_forked_from_user()) return {{}, "this process was forked from one that had used CUDA"};
    int count = 0;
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
        int slowness = 1;
        check(cudaDeviceGetAttribute(&slowness, cudaDevAttrSingleToDoublePrecisionPerfRatio, ordinal),
              "asking about the card");
        const char* const limits = std::getenv("FLAMBEAU_CARD_LIMITS");
        list.devices.push_back(limited(
            {ordinal, card.major * 10 + card.minor, card.name, card.totalGlobalMem, card.multiProcessorCount,
             card.sharedMemPerBlockOptin, static_cast<u64>(card.l2CacheSize), slowness},
            limits != nullptr ? limits : ""));
    }
    return list;
}

#else

DeviceList find_devices() {
    return {
        {},
        "this build has no CUDA back end (it needs an NVIDIA card with its driver, and the CUDA Toolkit)"};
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

void use_one_queue() {
    setenv("CUDA_DEVICE_MAX_CONNECTIONS", "1", 0);
}

Device limited(Device device, std::string_view limits) {
    if (limits.empty()) return device;
    device.is_limited = true;
    device.name += fmt::format(" limited to {}", limits);
    for (const std::string_view item : split(limits, ",")) {
        const std::string_view name = item.substr(0, item.find('='));
        const auto lower = [&]<class Number>(std::string_view field, Number& value, u64 least) {
            const std::optional<u64> limit =
                parse_number<u64>(item.substr(std::min(name.size() + 1, item.size())));
            if (name != field || !limit || *limit < least) return false;
            value = static_cast<Number>(std::min(static_cast<u64>(value), *limit));
            return true;
        };
        if (!lower("sm", device.sm_version, 75) && !lower("multiprocessors", device.multiprocessors, 1) &&
            !lower("memory", device.memory_bytes, 0) && !lower("shared", device.shared_bytes, 64U << 10) &&
            !lower("l2", device.l2_bytes, 0)) {
            throw Error(
                fmt::format("FLAMBEAU_CARD_LIMITS: '{}' is not sm=N (75 or more), multiprocessors=N, "
                            "memory=BYTES, shared=BYTES (65536 or more) or l2=BYTES",
                            item));
        }
    }
    return device;
}

}  // namespace flambeau::cuda
