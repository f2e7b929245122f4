#pragma once

#include "tests/app/viewer/desktop.h"
#include "tests/render/pictures.h"

namespace flambeau::test {

/// A desktop whose a.flame is a pack of `original` and `second`.
class PackWindow : public Desktop {
protected:
    explicit PackWindow(Spot screen = {900, 700}) : Desktop(screen) {
        write_file(folder / "a.flame", "<pack>" + swirl_xml(R"(name="first")") + second + "</pack>");
    }

    void open_pack(bool with_card = false) {
        start("a.flame --quality 20", with_card);
        // Triangles would be in the screenshots.
        click("Colour tab");
    }

    testing::AssertionResult shows(Genome genome) {
        const Image found = finished_picture();
        genome.camera.resize(found.width, found.height);
        genome.quality = 20;
        const auto draw = [&](u64 seed) {
            return Renderer({.backend = BackendKind::cpu, .seed = seed}).render(genome);
        };
        return agrees(found, draw(1), draw(2));
    }

    Genome save() {
        press("ctrl+s Escape");
        return saved();
    }

    const Genome original = genome_of(swirl_xml(R"(name="first")"));
    const std::string second = flame_xml(R"(name="second"   odd='kept')");
};

}  // namespace flambeau::test
