// What a variation is given besides numbers.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace flambeau {

class LinkedFiles;

/// A text, a formula, a picture, a mesh, a flame or a file's name, as bytes. They never change, so copies
/// share them.
class ResourceValue {
public:
    explicit ResourceValue(std::string bytes)
        : bytes_(std::make_shared<const std::string>(std::move(bytes))) {}

    std::string_view bytes() const { return *bytes_; }

    /// Says where to find the file, should the bytes be a file's name.
    void link(std::shared_ptr<LinkedFiles> files) { files_ = std::move(files); }
    const std::shared_ptr<LinkedFiles>& linked_files() const { return files_; }

    /// Returns the content of the file that the bytes name. Throws if the flame may not use that file.
    const std::string& file() const;

    /// Returns that content if it has been read, and otherwise null.
    const std::string* file_if_read() const;

    /// Two that name a file differ too if both have read it, and found different content.
    bool operator==(const ResourceValue& other) const;

private:
    std::shared_ptr<const std::string> bytes_;
    std::shared_ptr<LinkedFiles> files_;
};

}  // namespace flambeau
