#include "tests/support/support.h"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "base/error.h"
#include "base/files.h"

namespace flambeau::test {

namespace fs = std::filesystem;

fs::path source_path(const std::string& relative) {
    const char* const moved = std::getenv("FLAMBEAU_SOURCE");
    return fs::path(moved != nullptr ? moved : FLAMBEAU_SOURCE) / relative;
}

std::string content_of(const fs::path& path) {
    return read_file(path, std::size_t{1} << 30);
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

TemporaryFolder::TemporaryFolder() {
    std::string name = fs::temp_directory_path() / "flambeau-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw Error("cannot make a temporary folder");
    path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::vector<std::string> TemporaryFolder::names() const {
    std::vector<std::string> found;
    for (const auto& entry : fs::recursive_directory_iterator(path_))
        found.push_back(entry.path().lexically_relative(path_));
    std::ranges::sort(found);
    return found;
}

const std::string gasket_xforms = R"(<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 0 0"/>
<xform weight="1" color="0.5" linear="1" coefs="0.5 0 0 0.5 0.5 0"/>
<xform weight="1" color="1" linear="1" coefs="0.5 0 0 0.5 0 0.5"/>
)";

std::string test_palette() {
    std::string hex;
    for (int i = 0; i < 256; ++i)
        hex += fmt::format("{:02X}{:02X}{:02X}", 255 - i, std::lround(128 + 120 * std::sin(i / 20.0)),
                           i * 97 % 256);
    return R"(<palette count="256" format="RGB">)" + hex + "</palette>";
}

std::string flame_xml(const std::string& attributes, const std::string& body) {
    std::string all = " " + attributes;
    for (const std::string usual :
         {R"( size="64 64")", R"( center="0.5 0.5")", R"( scale="56")", R"( quality="20")"}) {
        if (all.find(usual.substr(0, usual.find('"'))) == std::string::npos) all += usual;
    }
    const bool has_palette = all.find(" palette=") != std::string::npos ||
                             body.find("<palette") != std::string::npos ||
                             body.find("<color") != std::string::npos;
    return fmt::format("<flame{}>\n{}{}\n</flame>\n", all, body, has_palette ? "" : test_palette());
}

std::string png_chunk(const std::string& name, const std::string& data) {
    const auto word = [](u64 value) {
        std::string bytes;
        for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<char>(value >> shift));
        return bytes;
    };
    const std::string body = name + data;
    return word(data.size()) + body +
           word(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

Genome genome_of(const std::string& xml) {
    return FlameFile(xml, "test.flame").read(0).genome;
}

}  // namespace flambeau::test
