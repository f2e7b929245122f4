#include "genome/variations/shared/font.h"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <freetype/freetype.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "base/encoding.h"
#include "base/error.h"
#include "base/parse.h"

namespace flambeau::variations {
namespace {

template <auto Destroy>
struct Destroyer {
    void operator()(auto* object) const { Destroy(object); }
};

using FontPattern = std::unique_ptr<FcPattern, Destroyer<FcPatternDestroy>>;

const FcChar8* fontconfig_text(const std::string& text) {
    return reinterpret_cast<const FcChar8*>(text.c_str());
}

std::vector<std::string> font_property(const FcPattern& font, const char* property) {
    std::vector<std::string> values;
    FcChar8* value = nullptr;
    for (int i = 0; FcPatternGetString(&font, property, i, &value) == FcResultMatch; ++i)
        values.emplace_back(reinterpret_cast<const char*>(value));
    return values;
}

bool is_font_called(const FcPattern& font, const char* property, std::string_view name) {
    return std::ranges::any_of(font_property(font, property),
                               [&](const std::string& own) { return lower_case(own) == lower_case(name); });
}

// fontconfig reads its settings and its cache at the first call, so a flame without text does not wait for
// it.
FontPattern best_font(const char* property, const std::string& name) {
    const FontPattern wanted(FcPatternCreate());
    FcPatternAddString(wanted.get(), property, fontconfig_text(name));
    FcPatternAddBool(wanted.get(), FC_OUTLINE, FcTrue);
    // The user's language must not change the picture.
    FcPatternAddString(wanted.get(), FC_LANG, fontconfig_text("en"));
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    FontPattern font(FcFontMatch(nullptr, wanted.get(), &result));
    if (!font) throw Error("fontconfig finds no font at all; install one, such as fonts-dejavu-core");
    return font;
}

// fontconfig matches by family, so a full name such as "DejaVu Sans Bold" has to be looked for.
FontPattern font_of_full_name(const std::string& name) {
    const FcFontSet* const all = FcConfigGetFonts(nullptr, FcSetSystem);
    for (int i = 0; all != nullptr && i < all->nfont; ++i) {
        if (is_font_called(*all->fonts[i], FC_FULLNAME, name))
            return FontPattern(FcPatternDuplicate(all->fonts[i]));
    }
    return nullptr;
}

// Java has its own names for the generic families.
std::string family_for(const std::string& name) {
    const std::string key = lower_case(name);
    if (key.empty() || key == "dialog" || key == "sansserif") return "sans-serif";
    return key == "monospaced" || key == "dialoginput" ? "monospace" : name;
}

struct FontFile {
    std::string path, name;
    int index = 0;
};

FontFile find_font(const std::string& name, std::vector<std::string>& warnings) {
    FontPattern font = best_font(FC_FAMILY, family_for(name));
    bool is_wanted = is_font_called(*font, FC_FAMILY, name);
    if (FontPattern named = is_wanted ? nullptr : font_of_full_name(name)) {
        font = std::move(named);
        is_wanted = true;
    }
    const auto first = [&](const char* property) {
        const std::vector<std::string> values = font_property(*font, property);
        return values.empty() ? std::string() : values.front();
    };
    FontFile file{first(FC_FILE), first(FC_FULLNAME).empty() ? first(FC_FAMILY) : first(FC_FULLNAME)};
    FcPatternGetInteger(font.get(), FC_INDEX, 0, &file.index);
    if (!is_wanted) warnings.push_back(fmt::format(R"(there is no font "{}"; using "{}")", name, file.name));
    return file;
}

std::vector<FcChar32> characters_of(std::string_view bytes) {
    const std::string text = displayable(bytes.substr(0, 4 * (max_text_characters + 1)));
    std::vector<FcChar32> characters;
    for (std::size_t at = 0; at < text.size();) {
        const int left = static_cast<int>(text.size() - at);
        at += std::max(1, FcUtf8ToUcs4(fontconfig_text(text) + at, &characters.emplace_back(), left));
    }
    if (characters.size() > max_text_characters)
        throw Error(fmt::format("the text is over the limit of {} characters", max_text_characters));
    return characters;
}

// Java orders and joins the glyphs of these scripts: Hebrew to Myanmar, and Khmer.
bool needs_shaping(FcChar32 character) {
    return (character >= 0x590 && character < 0x10a0) || (character >= 0x1780 && character < 0x1800);
}

class Typesetter {
public:
    Typesetter(FontFile file, int size) : file_(std::move(file)), size_(size) {
        FT_Library library = nullptr;
        check(FT_Init_FreeType(&library));
        library_.reset(library);
        FT_Face face = nullptr;
        check(FT_New_Face(library, file_.path.c_str(), file_.index, &face));
        face_.reset(face);
        check(FT_Set_Pixel_Sizes(face, 0, size));
    }

    double in_pixels(int font_units) const {
        return 1.0 * font_units * size_ / std::max<int>(face_->units_per_EM, 1);
    }
    double ascent() const { return in_pixels(face_->ascender); }
    double line_height() const { return in_pixels(face_->height); }

    // Returns whether the font has the character. If not, its sign for a missing glyph is drawn.
    bool add(FcChar32 character, DrawnText& text) const {
        const FT_UInt glyph = FT_Get_Char_Index(face_.get(), character);
        check(FT_Load_Glyph(face_.get(), glyph, FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_MONO));
        const auto advance = static_cast<int>((face_->glyph->advance.x + 32) / 64);
        // Java fills a larger glyph as a plain outline.
        constexpr int largest_hinted = 100;
        if (size_ > largest_hinted)
            check(FT_Load_Glyph(face_.get(), glyph, FT_LOAD_NO_BITMAP | FT_LOAD_NO_HINTING));
        check(FT_Render_Glyph(face_->glyph, FT_RENDER_MODE_MONO));
        add_pixels(*face_->glyph, text);
        text.width += advance;
        return glyph != 0;
    }

private:
    static void add_pixels(const FT_GlyphSlotRec& glyph, DrawnText& text) {
        const FT_Bitmap& bitmap = glyph.bitmap;
        for (int y = 0; std::cmp_less(y, bitmap.rows); ++y) {
            const unsigned char* const row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
            for (int x = 0; std::cmp_less(x, bitmap.width); ++x) {
                if ((row[x / 8] & 128 >> x % 8) != 0)
                    text.pixels.push_back({text.width + glyph.bitmap_left + x, y - glyph.bitmap_top});
            }
            if (text.pixels.size() > max_text_pixels) {
                throw Error(
                    fmt::format("the text covers over the limit of {} million pixels; lower its font_size",
                                max_text_pixels / 1'000'000));
            }
        }
    }

    void check(FT_Error error) const {
        if (error != 0)
            throw Error(fmt::format("FreeType cannot draw with {} (error {})", file_.path, error));
    }

    FontFile file_;
    int size_;
    std::unique_ptr<FT_LibraryRec_, Destroyer<FT_Done_FreeType>> library_;
    std::unique_ptr<FT_FaceRec, Destroyer<FT_Done_Face>> face_;
};

}  // namespace

DrawnText draw_text(std::string_view text, std::string_view font, int size) {
    if (size > max_font_size)
        throw Error(fmt::format("its font_size is over the limit of {}", max_font_size));
    const std::vector<FcChar32> characters = characters_of(text);
    DrawnText drawn;
    if (characters.empty() || size < 1) return drawn;
    constexpr std::size_t longest_name = 200;
    const FontFile file = find_font(displayable(font.substr(0, longest_name)), drawn.warnings);
    const Typesetter typesetter(file, size);
    drawn.ascent = typesetter.ascent();
    drawn.line_height = typesetter.line_height();
    std::optional<FcChar32> missing;
    for (const FcChar32 character : characters) {
        if (character == '\t' || character == '\n' || character == '\r') continue;
        if (!typesetter.add(character, drawn) && !missing) missing = character;
    }
    if (missing)
        drawn.warnings.push_back(
            fmt::format(R"(the font "{}" lacks characters, such as U+{:04X})", file.name, *missing));
    if (std::ranges::any_of(characters, needs_shaping))
        drawn.warnings.emplace_back(
            "the text is set from left to right, letter by letter, which its script is not");
    return drawn;
}

}  // namespace flambeau::variations
