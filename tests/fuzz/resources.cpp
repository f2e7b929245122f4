// The input is tried as a resource's attribute, as a file's name, and as a font's name and a text.
#include "genome/formats/resources.h"

#include "genome/linked_files.h"
#include "genome/variations/shared/font.h"
#include "tests/fuzz/fuzzer.h"

namespace {

// The flame's folder has a file and links, and lies beside a file that no name may reach.
std::filesystem::path make_flame_folder() {
    const std::filesystem::path outside = flambeau::fuzz::as_file("outside", "outside");
    const std::filesystem::path folder = outside.parent_path() / "flame";
    create_directories(folder / "maps");
    std::filesystem::rename(flambeau::fuzz::as_file("inside", "inside"), folder / "maps" / "inside");
    create_directory_symlink(outside.parent_path(), folder / "up");
    create_symlink(outside, folder / "link");
    return folder;
}

}  // namespace

void flambeau::fuzz::try_input(std::string_view input) {
    allow_refusal([&] {
        const ResourceValue value = formats::read_resource({"resource", input});
        if (formats::read_resource({"resource", formats::resource_text(value)}) != value) std::abort();
    });
    static const std::filesystem::path folder = make_flame_folder();
    allow_refusal([&] {
        if (LinkedFiles(folder).read(input) != "inside") std::abort();
    });
    const std::size_t line_end = std::min(input.find('\n'), input.size());
    variations::draw_text(input.substr(line_end), input.substr(0, line_end),
                          static_cast<int>(input.size() % 128));
}
