#pragma once

#include <string>

#include "base/cuda/error.h"

namespace flambeau {

/// Runs the action, and begins the message of any failure with the source, such as a file's name.
template <class Action>
auto with_source(const std::string& source, const Action& action) {
    if (source.empty()) return action();
    try {
        return action();
    } catch (const Cancelled&) {
        throw;
    } catch (const CudaError& error) {
        throw CudaError(source + ": " + error.what());
    } catch (const Error& error) {
        throw Error(source + ": " + error.what());
    }
}

}  // namespace flambeau
