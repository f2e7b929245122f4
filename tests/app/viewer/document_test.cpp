#include "app/viewer/model/document.h"

#include <nlohmann/json.hpp>

#include "app/viewer/model/recovery.h"
#include "app/viewer/model/settings.h"
#include "base/files.h"
#include "render/output/image_file.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

using namespace viewer;
using testing::ElementsAre;

std::string named(const std::string& name) {
    return flame_xml("name=\"" + name + '"');
}

class Documents : public testing::Test {
protected:
    Documents() {
        write_file(path, named("one") + named("two"));
        document.open(path);
    }

    static void set_gamma(Document& edited, double gamma) {
        Genome genome = edited.genome();
        genome.tone.gamma = gamma;
        edited.edit(genome);
    }

    // Each flame's name and gamma, and a star if it is unsaved.
    static std::vector<std::string> list(const Document& listed) {
        std::vector<std::string> lines;
        for (const auto& [file, entry] : listed.items()) {
            const Genome genome = file->reader(*entry)();
            lines.push_back(genome.name + std::to_string(static_cast<int>(genome.tone.gamma)) +
                            (entry->is_unsaved ? "*" : ""));
        }
        return lines;
    }

    static std::vector<std::string> list(const std::filesystem::path& file) {
        Document fresh;
        fresh.open(file);
        return list(fresh);
    }

    TemporaryFolder folder;
    std::filesystem::path path = folder / "a.flame";
    Document document;
};

TEST_F(Documents, AGestureIsOneStepAndOneThatChangesNothingIsNone) {
    for (const double gamma : {1, 2, 3}) set_gamma(document, gamma);
    document.end_gesture();
    set_gamma(document, 5);
    document.undo();
    EXPECT_EQ(document.genome().tone.gamma, 3);
    set_gamma(document, 9);
    set_gamma(document, 3);
    document.redo();
    EXPECT_EQ(document.genome().tone.gamma, 5);
    document.undo();
    document.undo();
    EXPECT_THAT(list(document), ElementsAre("one4", "two4"));
    EXPECT_FALSE(document.history().can_undo());
}

TEST_F(Documents, WhatFailsLeavesTheWork) {
    set_gamma(document, 2);
    write_file(folder / "bad.flame", flame_xml(R"(gamma="x")"));
    EXPECT_THAT(error_of([&] { set_gamma(document, -1); }), HasSubstr("gamma"));
    EXPECT_THAT(error_of([&] { document.open(folder / "bad.flame"); }), HasSubstr("bad.flame:1: gamma"));
    EXPECT_THAT(error_of([&] { document.close(*document.current().file); }), HasSubstr("unsaved"));
    EXPECT_THAT(error_of([&] { document.save_as(folder / "none/b.flame", true); }),
                HasSubstr("none/b.flame"));
    EXPECT_THAT(error_of([&] { document.paste("words"); }), HasSubstr("not a flame file"));
    write_file(path, "<flame");
    EXPECT_THAT(document.refresh(), ElementsAre(HasSubstr("Not reloaded")));
    EXPECT_THAT(error_of([&] { document.save(); }), HasSubstr("cannot be read"));
    EXPECT_EQ(content_of(path), "<flame");
    EXPECT_THAT(list(document), ElementsAre("one2*", "two4"));
}

TEST_F(Documents, SavingOneFlameLeavesTheOthersEditsUnsaved) {
    set_gamma(document, 2);
    document.step(1);
    set_gamma(document, 3);
    const u64 revision = document.items()[0].entry->revision;
    document.save();
    EXPECT_EQ(document.items()[0].entry->revision, revision);
    EXPECT_THAT(list(path), ElementsAre("one4", "two3"));
    EXPECT_THAT(list(document), ElementsAre("one2*", "two3"));
    EXPECT_THAT(document.refresh(), testing::IsEmpty());
    document.undo();
    EXPECT_THAT(list(document), ElementsAre("one2*", "two4*"));
}

TEST_F(Documents, OnlyAnotherProgramsFileIsBackedUpAndOnlyOnce) {
    document.save();
    write_file(path, flame_xml(R"(flambeau_dialect="apophysis")"));
    document.refresh();
    document.save();
    EXPECT_THAT(folder.names(), ElementsAre("a.flame"));
    const std::string theirs = flame_xml(R"(version="Apophysis 7x")");
    write_file(path, theirs);
    document.refresh();
    for (const double gamma : {2, 3}) {
        set_gamma(document, gamma);
        document.save();
    }
    EXPECT_EQ(content_of(folder / "a.flame.orig"), theirs);
}

TEST_F(Documents, AnEditFollowsItsFlameWhenTheFileChanges) {
    set_gamma(document, 2);
    write_file(path, named("new") + named("two") + named("one"));
    document.save();
    EXPECT_THAT(list(path), ElementsAre("new4", "two4", "one2"));
}

TEST_F(Documents, AFlameChangedOnBothSidesIsKeptTwice) {
    set_gamma(document, 2);
    write_file(path, flame_xml(R"(name="one" gamma="7")") + named("two"));
    EXPECT_THAT(document.refresh(), ElementsAre(HasSubstr("unsaved flames are kept")));
    EXPECT_THAT(list(document), ElementsAre("one7", "two4", "one2*"));
    document.save();
    EXPECT_THAT(list(path), ElementsAre("one7", "two4", "one2"));
}

TEST_F(Documents, AnUneditedFlameFollowsTheDiskAsAStep) {
    write_file(path, flame_xml(R"(name="one" gamma="7")"));
    document.refresh();
    EXPECT_THAT(list(document), ElementsAre("one7"));
    document.undo();
    EXPECT_THAT(list(document), ElementsAre("one4*"));
}

TEST_F(Documents, SaveAsMovesTheEditsAndTheirHistory) {
    set_gamma(document, 2);
    document.save_as(folder / "b.flame", false);
    EXPECT_THAT(list(document), ElementsAre("one4", "two4", "one2"));
    document.undo();
    document.save_as(path, false);
    EXPECT_THAT(list(path), ElementsAre("one4", "two4", "one4"));
    EXPECT_THAT(list(document), ElementsAre("one4", "two4", "one4", "one2"));
}

TEST_F(Documents, ReplacingItsOwnFileLeavesNothingUnsavedThatWasNot) {
    document.step(1);
    set_gamma(document, 2);
    document.save_as(path, true);
    EXPECT_THAT(list(document), ElementsAre("two2"));
}

TEST_F(Documents, WhatSaveAsReplacesIsKeptEachTime) {
    const std::string pack = content_of(path);
    EXPECT_EQ(document.save_as(path, true), folder / "a.flame.orig");
    const std::string one = content_of(path);
    set_gamma(document, 2);
    EXPECT_EQ(document.save_as(path, true), folder / "a.flame.2.orig");
    EXPECT_EQ(content_of(folder / "a.flame.orig"), pack);
    EXPECT_EQ(content_of(folder / "a.flame.2.orig"), one);
    EXPECT_EQ(document.save_as(folder / "b.flame", true), "");
}

TEST_F(Documents, SavingChangesOnlyTheEditEvenAfterACrashOrAChangeOnDisk) {
    const auto text = [](const std::string& more) {
        return flame_xml("name=\"\xcf\xeb\" soloxform=\"1\" " + more);
    };
    write_file(path, text(R"(gamma="4.0")"));
    document.refresh();
    write_file(path, text(R"(gamma="4.0"  zoom="0")"));
    document.refresh();
    set_gamma(document, 2);
    // No further call comes, as when the window's swap is held up.
    Recovery(folder / "state").keep(document);
    Document next;
    Recovery(folder / "state").restore_abandoned(next);
    next.save();
    EXPECT_EQ(content_of(path), text(R"(gamma="2"  zoom="0")"));
}

TEST_F(Documents, APngIsNeverWrittenOverAndWhatIsUnsupportedIsNamed) {
    write_image(folder / "p.png", {1, 1, {}, {0, 0, 0}},
                {flame_xml("", gasket_xforms + R"(<xform weight="1" nosuch="1"/>)"), ""});
    document.open(folder / "p.png");
    EXPECT_THAT(document.current().entry->loaded->notice, HasSubstr("nosuch"));
    EXPECT_THAT(error_of([&] { document.save(); }), HasSubstr("Save as"));
    document.save_as(folder / "p.flame", true);
    EXPECT_THAT(content_of(folder / "p.flame"), HasSubstr("nosuch"));
    EXPECT_THAT(document.current().entry->loaded->notice, HasSubstr("nosuch"));
}

TEST_F(Documents, TheExamplesComeBackWhenAllElseHasGone) {
    document.paste(named("pasted"));
    document.step(1);
    document.close(*document.current().file);
    EXPECT_THAT(list(document), ElementsAre("pasted4*"));
    document.revert();
    EXPECT_EQ(document.items().size(), 16U);
    EXPECT_EQ(document.genome().name, "Nautilus");
}

TEST_F(Documents, RecoveryTakesOnlyFromViewersThatHaveGone) {
    set_gamma(document, 2);
    document.paste(named("pasted"));
    Document next;
    {
        Recovery running(folder / "state");
        running.keep_now(document);
        EXPECT_EQ(Recovery(folder / "state").restore_abandoned(next).flames, 0U);
    }
    write_file(folder / "state/later.json", R"({"format": 2})");
    const Recovery::Outcome outcome = Recovery(folder / "state").restore_abandoned(next);
    EXPECT_THAT(outcome.problems, ElementsAre(HasSubstr("a later version")));
    EXPECT_THAT(list(next), testing::IsSupersetOf({"pasted4*", "one2*", "two4"}));

    // That one has gone too, and so has the flames' file.
    std::filesystem::remove(path);
    Document last;
    EXPECT_EQ(Recovery(folder / "state").restore_abandoned(last).flames, 2U);
    EXPECT_THAT(list(last), testing::IsSupersetOf({"pasted4*", "one2*"}));
    EXPECT_TRUE(exists(folder / "state/later.json"));
}

TEST(Settings, Format2IsReadWhole) {
    const TemporaryFolder folder;
    const std::filesystem::path stored = source_path("tests/stored/version-2-settings.json");
    const Settings settings = Settings::load(stored);
    EXPECT_EQ(settings.notation, Dialect::fractorium);
    EXPECT_THAT(settings.favourites, ElementsAre("julian", "bubble"));
    EXPECT_EQ(settings.exports.pixels_for({4, 3}, {}), (std::array{4208, 2976}));
    settings.save(folder / "s.json");
    const nlohmann::json saved = nlohmann::json::parse(content_of(folder / "s.json"));
    const nlohmann::json old = nlohmann::json::parse(content_of(stored));
    for (const auto& [key, value] : old.items())
        EXPECT_EQ(saved[key], key == "format" ? nlohmann::json(3) : value) << key;
}

TEST(Settings, Format3IsReadWhole) {
    const TemporaryFolder folder;
    const std::filesystem::path stored = source_path("tests/stored/version-3-settings.json");
    const Settings settings = Settings::load(stored);
    EXPECT_TRUE(settings.shows_timeline);
    EXPECT_EQ(settings.films.pixels_for({4, 3}, {}), (std::array{1080, 1920}));
    EXPECT_EQ(settings.films.fps, 50);
    settings.save(folder / "s.json");
    EXPECT_EQ(nlohmann::json::parse(content_of(folder / "s.json")),
              nlohmann::json::parse(content_of(stored)));
}

TEST(Settings, Format1IsReadAndADamagedFileIsAnError) {
    const TemporaryFolder folder;
    write_file(folder / "s.json",
               R"({"format": 1, "window": [800, 600], "shows_library": false, "recent": ["/a", "/b"]})");
    Settings settings = Settings::load(folder / "s.json");
    EXPECT_EQ(settings.window[0], 800);
    EXPECT_FALSE(settings.shows_library);
    settings.remember("/b");
    EXPECT_THAT(settings.recent, ElementsAre("/b", "/a"));
    settings.save(folder / "new/s.json");
    EXPECT_EQ(Settings::load(folder / "new/s.json"), settings);
    write_file(folder / "s.json", R"({"format": 1, "window": "wide"})");
    EXPECT_THAT(error_of([&] { Settings::load(folder / "s.json"); }), HasSubstr("s.json is damaged"));
}

}  // namespace
}  // namespace flambeau::test
