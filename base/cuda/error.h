#pragma once

#include "base/error.h"

namespace flambeau {

/// A call of CUDA failed. After some such failures the card is lost to the process.
class CudaError : public Error {
public:
    using Error::Error;
};

}  // namespace flambeau
