// The CUDA cards in the machine. This header works in a build without CUDA too.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/portable.h"

namespace flambeau::cuda {

struct Device {
    int ordinal = 0;
    int sm_version = 0;  ///< The compute capability, such as 90 for 9.0.
    std::string name;
    u64 memory_bytes = 0;
    int multiprocessors = 0;
    u64 shared_bytes = 0;  ///< The most shared memory that one block can have.
    u64 l2_bytes = 0;
    int double_slowness = 1;  ///< Single precision's rate over double's.
    bool is_limited = false;  ///< Whether the card is described as less than it is.
};

struct DeviceList {
    std::vector<Device> devices;
    std::string problem;  ///< Why there are no cards, and what to do about it.
};

/// Lists the cards. The environment's `FLAMBEAU_CARD_LIMITS` applies to each.
DeviceList find_devices();

/// Makes the card current for this thread, or throws and says why it cannot.
Device use_device(int ordinal);

/// Asks for one work queue, for a process that gives the card work from one thread. It must come before CUDA
/// is used or a thread is started.
/// A card opens and closes a tenth of a second sooner with one work queue than with CUDA's eight.
void use_one_queue();

/// Describes the card as a lesser one, so that it works as that would. `limits` is a list such as
/// `sm=75,shared=65536`, of `sm`, `multiprocessors`, and in bytes `memory`, `shared` and `l2`.
Device limited(Device device, std::string_view limits);

}  // namespace flambeau::cuda
