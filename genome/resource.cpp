#include "genome/resource.h"

#include "genome/linked_files.h"

namespace flambeau {

const std::string& ResourceValue::file() const {
    if (!files_) LinkedFiles::refuse_without_folder(bytes());
    return files_->read(bytes());
}

const std::string* ResourceValue::file_if_read() const {
    return files_ ? files_->find(bytes()) : nullptr;
}

bool ResourceValue::operator==(const ResourceValue& other) const {
    if (bytes_ != other.bytes_ && bytes() != other.bytes()) return false;
    if (files_ == other.files_) return true;
    const std::string* const own = file_if_read();
    const std::string* const others = other.file_if_read();
    return own == nullptr || others == nullptr || *own == *others;
}

}  // namespace flambeau
