#include "genome/variations/shared/svg_renderer.h"

#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>

#include "base/error.h"

namespace flambeau::variations {
namespace {

// These have the layouts of GError, RsvgDimensionData and RsvgRectangle.
struct GlibError {
    u32 domain;
    int code;
    const char* message;
};

struct SvgSize {
    int width, height;
    double em, ex;
};

struct SvgViewport {
    double x, y, width, height;
};

// librsvg brings dozens of libraries with it, so it is loaded only by a process that draws SVG.
class Librsvg {
    void* library_ = dlopen("librsvg-2.so.2", RTLD_NOW);

    template <class Signature>
    Signature* find(const char* name) const {
        void* const address = library_ != nullptr ? dlsym(library_, name) : nullptr;
        if (address == nullptr) throw Error("SVG needs librsvg 2.48 or later; install librsvg2-2");
        return reinterpret_cast<Signature*>(address);
    }

public:
    using Release = void(void*);
    using Parse = void*(const char*, std::size_t, GlibError**);
    using SetStyle = int(void*, const char*, std::size_t, GlibError**);
    using SetDpi = void(void*, double);
    using Measure = void(void*, SvgSize*);
    using Render = int(void*, void*, const SvgViewport*, GlibError**);
    using MakeSurface = void*(void*, int, int, int, int);
    using MakeContext = void*(void*);

    Parse* parse = find<Parse>("rsvg_handle_new_from_data");
    SetStyle* set_style = find<SetStyle>("rsvg_handle_set_stylesheet");
    SetDpi* set_dpi = find<SetDpi>("rsvg_handle_set_dpi");
    Measure* measure = find<Measure>("rsvg_handle_get_dimensions");
    Render* render = find<Render>("rsvg_handle_render_document");
    MakeSurface* make_surface = find<MakeSurface>("cairo_image_surface_create_for_data");
    MakeContext* make_context = find<MakeContext>("cairo_create");
    Release* release_handle = find<Release>("g_object_unref");
    Release* release_error = find<Release>("g_error_free");
    Release* release_surface = find<Release>("cairo_surface_destroy");
    Release* release_context = find<Release>("cairo_destroy");

    void check(GlibError* error) const {
        const std::unique_ptr<GlibError, Release*> owner(error, release_error);
        if (error != nullptr) throw Error(fmt::format("the SVG cannot be drawn ({:.300})", error->message));
    }
};

// Cairo has alpha in the highest byte of a word, and has multiplied the colour by it.
std::array<u8, 4> pixel_of_cairo(u32 word) {
    const u32 alpha = word >> 24;
    const auto level = [&](int shift) {
        return static_cast<u8>(
            alpha == 0 ? 0 : std::min(255U, ((word >> shift & 255) * 255 + alpha / 2) / alpha));
    };
    return {level(16), level(8), level(0), static_cast<u8>(alpha)};
}

}  // namespace

DecodedPicture render_svg(std::string_view document, double scale) {
    if (document.size() > max_svg_bytes)
        throw Error(fmt::format("the SVG is over the limit of {} MB", max_svg_bytes >> 20));
    // librsvg would inflate a compressed document, whatever its size.
    if (document.empty() || document.starts_with('\x1f')) throw Error("the SVG is not text");
    using Owner = std::unique_ptr<void, Librsvg::Release*>;
    static const Librsvg library;
    GlibError* error = nullptr;
    // A document that has no address of its own can link to nothing.
    const Owner handle(library.parse(document.data(), document.size(), &error), library.release_handle);
    library.check(error);
    // JWildfire draws no filters, and they can take any time.
    constexpr std::string_view style = "* { filter: none !important }";
    library.set_style(handle.get(), style.data(), style.size(), &error);
    library.check(error);
    library.set_dpi(handle.get(), 96);
    SvgSize size{};
    library.measure(handle.get(), &size);
    const SvgViewport viewport{0, 0, std::round(scale * size.width), std::round(scale * size.height)};
    if (std::isnan(viewport.width + viewport.height) || viewport.width < 1 || viewport.height < 1) return {};
    if (viewport.width * viewport.height > max_svg_pixels) {
        throw Error(fmt::format(
            "the SVG at {}x{} is over the limit of {} million pixels; lower its resolution_multiplier",
            viewport.width, viewport.height, max_svg_pixels / 1'000'000));
    }
    DecodedPicture picture{static_cast<int>(viewport.width), static_cast<int>(viewport.height), {}};
    std::vector<u32> words(static_cast<std::size_t>(viewport.width * viewport.height));
    {
        constexpr int argb32 = 0;
        const Owner surface(
            library.make_surface(words.data(), argb32, picture.width, picture.height, 4 * picture.width),
            library.release_surface);
        const Owner context(library.make_context(surface.get()), library.release_context);
        library.render(handle.get(), context.get(), &viewport, &error);
        library.check(error);
    }
    picture.pixels.resize(words.size());
    std::ranges::transform(words, picture.pixels.begin(), pixel_of_cairo);
    return picture;
}

}  // namespace flambeau::variations
