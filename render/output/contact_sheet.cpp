#include "render/output/contact_sheet.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

#include "base/error.h"

namespace flambeau {
namespace {

constexpr int gap = 4;
constexpr int dot = 2;
constexpr int label_height = 7 * dot;

u8* pixel(Image& image, int x, int y) {
    return &image.bytes[y * image.row_bytes() + x * image.format.pixel_bytes()];
}

void write_number(Image& sheet, int left, int top, std::size_t number) {
    // Each digit is five rows of three dots, one octal digit a row.
    constexpr unsigned glyphs[] = {075557, 026227, 071747, 071717, 055711,
                                   074717, 074757, 071111, 075757, 075717};
    for (const char digit : std::to_string(number)) {
        for (int y = 0; y < 5 * dot; ++y) {
            for (int x = 0; x < 3 * dot && left + x < sheet.width; ++x) {
                if ((glyphs[digit - '0'] >> (14 - 3 * (y / dot) - x / dot) & 1U) != 0)
                    std::fill_n(pixel(sheet, left + x, top + y), 3, 220);
            }
        }
        left += 4 * dot;
    }
}

}  // namespace

Image contact_sheet(std::span<const Image> pictures) {
    std::vector<std::size_t> indices(pictures.size());
    std::iota(indices.begin(), indices.end(), 0);
    return contact_sheet(pictures, indices);
}

Image contact_sheet(std::span<const Image> pictures, std::span<const std::size_t> numbers) {
    if (numbers.size() != pictures.size()) throw Error("a contact sheet needs a number for each picture");
    if (pictures.empty()) throw Error("a contact sheet needs a picture");
    const int across = gap + std::ranges::max_element(pictures, {}, &Image::width)->width;
    const int down = gap + label_height + std::ranges::max_element(pictures, {}, &Image::height)->height;
    const auto count = static_cast<int>(pictures.size());
    const int columns = std::min(count, static_cast<int>(std::ceil(std::sqrt(1.3 * count * down / across))));
    Image sheet{gap + columns * across, gap + divide_up(count, columns) * down, {}, {}};
    sheet.bytes.assign(sheet.row_bytes() * sheet.height, 40);
    for (int i = 0; i < count; ++i) {
        const Image& picture = pictures[i];
        if (picture.format != sheet.format) throw Error("a contact sheet takes opaque 8-bit pictures");
        const int left = gap + i % columns * across;
        const int top = gap + i / columns * down;
        for (int y = 0; y < picture.height; ++y)
            std::copy_n(&picture.bytes[y * picture.row_bytes()], picture.row_bytes(),
                        pixel(sheet, left, top + y));
        write_number(sheet, left, top + picture.height + dot, numbers[i]);
    }
    return sheet;
}

}  // namespace flambeau
