// What a file held besides the flame.
#pragma once

#include <string>
#include <utility>
#include <vector>

namespace flambeau {

/// What a file held that the model has no field for, kept so that saving loses nothing.
struct Extras {
    std::vector<std::pair<std::string, std::string>> attributes;
    std::vector<std::string> elements;  ///< Each is an element's XML, a comment or plain text.

    friend bool operator==(const Extras&, const Extras&) = default;
};

}  // namespace flambeau
