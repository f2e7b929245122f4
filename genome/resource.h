// What a variation is given besides numbers.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace flambeau {

/// A text, a formula, a picture, a mesh or a flame, as bytes. They never change, so copies share them.
class ResourceValue {
public:
    explicit ResourceValue(std::string bytes)
        : bytes_(std::make_shared<const std::string>(std::move(bytes))) {}

    std::string_view bytes() const { return *bytes_; }

    friend bool operator==(const ResourceValue& a, const ResourceValue& b) {
        return a.bytes_ == b.bytes_ || a.bytes() == b.bytes();
    }

private:
    std::shared_ptr<const std::string> bytes_;
};

}  // namespace flambeau
