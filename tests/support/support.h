// What tests of several folders need.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <functional>
#include <string>

#include "base/cuda/device.h"
#include "genome/formats/flame_file.h"

/// Where `FLAMBEAU_REQUIRE_GPU` is set, the test fails instead.
#define SKIP_WITHOUT_GPU()                                                          \
    if (const auto list = ::flambeau::cuda::find_devices(); list.devices.empty()) { \
        if (std::getenv("FLAMBEAU_REQUIRE_GPU") != nullptr) FAIL() << list.problem; \
        GTEST_SKIP() << list.problem;                                               \
    }                                                                               \
    static_cast<void>(0)

namespace flambeau::test {

using ::testing::AllOf;
using ::testing::HasSubstr;

/// In the source tree, which `FLAMBEAU_SOURCE` names if the tests were built elsewhere.
std::filesystem::path source_path(const std::string& relative);

std::string content_of(const std::filesystem::path& path);

/// The message of the `Error` that `action` throws, or "no error".
std::string error_of(const std::function<void()>& action);

/// Removed, with all that is in it, at the end of the test.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

    /// Sorted, and hidden files too.
    std::vector<std::string> names() const;

private:
    std::filesystem::path path_;
};

/// Three xforms on three lines, which draw a Sierpinski triangle in the unit square.
extern const std::string gasket_xforms;

/// A palette element on one line, with colours that vary smoothly and some that do not.
std::string test_palette();

/// A flame whose tag is on line 1 and whose body begins on line 2. Unless given, it is 64x64, views the unit
/// square, and has `test_palette()`.
std::string flame_xml(const std::string& attributes, const std::string& body = gasket_xforms);

/// With its length and checksum.
std::string png_chunk(const std::string& name, const std::string& data);

Genome genome_of(const std::string& xml);

}  // namespace flambeau::test
