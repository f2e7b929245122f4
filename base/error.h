#pragma once

#include <stdexcept>
#include <string>

namespace flambeau {

/// Every failure that the libraries report. The message is fit to show to a user.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message) : std::runtime_error(message) {}
};

/// Thrown when a progress callback asks for the work to stop.
class Cancelled : public Error {
public:
    Cancelled() : Error("cancelled") {}
};

}  // namespace flambeau
