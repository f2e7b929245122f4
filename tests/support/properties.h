#pragma once

#include <rapidcheck.h>

#include <cstdlib>

namespace flambeau::test {

/// With the same cases at every run, unless `RC_PARAMS` is set.
template <class Property>
bool holds(Property property) {
    setenv("RC_PARAMS", "seed=1 max_success=300", 0);
    return rc::check(property);
}

}  // namespace flambeau::test
