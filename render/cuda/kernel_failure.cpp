#include "render/cuda/kernel_failure.h"

#include <cstdio>
#include <mutex>
#include <utility>

namespace flambeau {
namespace {

std::mutex mutex;

// A program that uses the library and has set no listener still learns of it.
std::function<void(const std::string&)> waiting = [](const std::string& message) {
    std::fputs((message + '\n').c_str(), stderr);
};

}  // namespace

void on_first_kernel_failure(std::function<void(const std::string&)> listener) {
    const std::scoped_lock lock(mutex);
    waiting = std::move(listener);
}

void report_kernel_failure(const std::string& message) {
    const std::scoped_lock lock(mutex);
    if (const auto listener = std::exchange(waiting, nullptr))
        listener("a kernel could not be specialised, so a prebuilt one is used: " + message);
}

}  // namespace flambeau
