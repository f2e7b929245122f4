// A variation's resources as attributes. JWildfire writes their bytes in hexadecimal.
#pragma once

#include "genome/formats/values.h"

namespace flambeau::formats {

ResourceValue read_resource(const Attribute& attribute);

std::string resource_text(const ResourceValue& value);

}  // namespace flambeau::formats
