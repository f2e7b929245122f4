#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "app/viewer/model/pack_edits.h"
#include "base/files.h"
#include "genome/breeding/chance.h"
#include "tests/support/support.h"

namespace flambeau::test {
namespace {

using namespace viewer;
using testing::ElementsAre;

// The spaces show whether a flame's text was kept.
std::string named(const std::string& name) {
    return R"(<flame name=")" + name + R"("   size="8 8"><xform weight="1" linear="1"/></flame>)";
}

std::vector<std::string> names_in(const std::filesystem::path& path) {
    if (content_of(path).find("<flame ") == std::string::npos) return {};
    const FlameFile file = FlameFile::open(path);
    std::vector<std::string> names(file.size());
    for (std::size_t i = 0; i < file.size(); ++i) names[i] = file.read(i).genome.name;
    return names;
}

class Packs : public testing::Test {
protected:
    Packs() {
        write_file(a, a_text);
        write_file(b, b_text);
        document.open(a);
        document.open(b);
        select({0});
    }

    void select(const std::vector<std::size_t>& places) {
        document.select(document.items().at(places[0]));
        for (const std::size_t place : places) document.set_selected(document.items().at(place).entry, true);
    }

    void set_gamma(double gamma) {
        Genome genome = document.genome();
        genome.tone.gamma = gamma;
        document.edit(genome);
        document.end_gesture();
    }

    void edit_at_random(breeding::RandomChoices& random, bool renames) {
        const std::size_t count = document.items().size();
        select({random.below(count), random.below(count)});
        const std::shared_ptr<OpenFile> to = document.pack_at(random.one_of({a, b}));
        const std::array<std::function<void()>, 5> edits{
            [&] { move_flames(document, to, random.below(to->entries().size() + 1)); },
            [&] { move_flames(document, to, 0); },
            [&] { count > 3 ? delete_flames(document) : duplicate_flames(document); },
            [&] { count < 9 ? duplicate_flames(document) : delete_flames(document); },
            [&] { rename_flame(document, "<&>"); }};
        edits.at(random.below(edits.size() - (renames ? 0 : 1)))();
    }

    std::vector<std::string> deleted_names() const {
        std::vector<std::string> names;
        for (const std::string& file : folder.names()) {
            if (file.starts_with("deleted/") && file.ends_with(".flame"))
                std::ranges::copy(names_in(folder / file), std::back_inserter(names));
        }
        return names;
    }

    TemporaryFolder folder;
    std::filesystem::path a = folder / "a.flame", b = folder / "b.flame";
    std::string a_text = "\ufeff<pack name='p'>\r\n" + named("one") + "\r\n" + named("two") + "\r\n" +
                         named("three") + "\r\n</pack>\r\n";
    std::string b_text = "<flames>\n" + named("four") + "\n</flames>\n";
    Document document{{}, folder / "deleted"};
};

TEST_F(Packs, EachEditIsOnDiskAtOnceAndIsUndoneToTheByte) {
    duplicate_flames(document);
    EXPECT_THAT(names_in(a), ElementsAre("one", "one copy", "two", "three"));
    rename_flame(document, "a \"new\" <name>");
    shift_flames(document, 1);
    EXPECT_THAT(names_in(a), ElementsAre("one", "two", "a \"new\" <name>", "three"));
    select({0, 3});
    move_flames(document, document.pack_at(b), 0);
    EXPECT_EQ(content_of(b),
              "<flames>\n" + named("one") + '\n' + named("three") + '\n' + named("four") + "\n</flames>\n");
    delete_flames(document);
    EXPECT_THAT(deleted_names(), ElementsAre("one", "three"));
    EXPECT_EQ(document.unsaved_count(), 0U);
    const std::string last = content_of(a);

    EXPECT_EQ(document.undo(), "the deletion of 2 flames");
    while (document.can_undo()) document.undo();
    EXPECT_EQ(content_of(a), a_text);
    EXPECT_EQ(content_of(b), b_text);
    while (document.can_redo()) document.redo();
    EXPECT_EQ(content_of(a), last);
    EXPECT_THAT(document.refresh(), testing::IsEmpty());
}

TEST_F(Packs, ThreeHundredEditsAtRandomAreUndoneToTheByte) {
    breeding::RandomChoices random(7);
    for (int step = 0; step < 300; ++step) edit_at_random(random, true);
    while (document.can_undo()) document.undo();
    EXPECT_EQ(content_of(a), a_text);
    EXPECT_EQ(content_of(b), b_text);
}

TEST_F(Packs, UnsavedEditsGoAlongAndUndoTakesTheStepsInTheirOrder) {
    set_gamma(2);
    rename_flame(document, "renamed");
    set_gamma(3);
    move_flames(document, document.pack_at(folder / "new.flame"), 0);
    EXPECT_EQ(FlameFile::open(folder / "new.flame").source(0), named("renamed"));
    EXPECT_EQ(document.genome().tone.gamma, 3);
    EXPECT_EQ(document.undo(), "the move of a flame");
    EXPECT_EQ(document.undo(), "");
    EXPECT_EQ(document.undo(), "the renaming of a flame");
    EXPECT_EQ(document.genome().tone.gamma, 2);
    document.undo();
    EXPECT_EQ(document.unsaved_count(), 0U);
    for (int step = 0; step < 4; ++step) document.redo();
    document.save();
    const Genome saved = FlameFile::open(folder / "new.flame").read(0).genome;
    EXPECT_EQ(std::pair(saved.name, saved.tone.gamma), std::pair(std::string("renamed"), 3.0));
}

TEST_F(Packs, DeletingTheLastFlameOfAFileSelectsTheOneBefore) {
    select({2});
    delete_flames(document);
    EXPECT_EQ(document.genome().name, "two");
}

TEST_F(Packs, AnUndoKeepsWhatWasSavedSince) {
    delete_flames(document);
    set_gamma(2);
    document.save();
    select({1});
    document.undo();
    EXPECT_THAT(names_in(a), ElementsAre("one", "two", "three"));
    EXPECT_EQ(FlameFile::open(a).read(1).genome.tone.gamma, 2);
}

TEST_F(Packs, ANewFlameIsSavedByAMoveAndADeletedEditIsKept) {
    document.paste(named("pasted"));
    move_flames(document, document.pack_at(b), 1);
    EXPECT_THAT(names_in(b), ElementsAre("four", "pasted"));
    EXPECT_EQ(document.unsaved_count(), 0U);
    document.undo();
    EXPECT_EQ(document.current().file, document.new_flames());
    EXPECT_EQ(document.unsaved_count(), 1U);
    rename_flame(document, "edited");
    delete_flames(document);
    EXPECT_THAT(deleted_names(), testing::UnorderedElementsAre("pasted", "edited"));
    document.undo();
    EXPECT_EQ(document.genome().name, "edited");
}

TEST_F(Packs, NotesStayAndALoneFlameGetsARoot) {
    write_file(b, "Mine:\n" + named("four") + "\n<!-- end -->");
    document.refresh();
    move_flames(document, document.pack_at(b), 1);
    EXPECT_EQ(content_of(b),
              "Mine:\n<flames>\n" + named("four") + '\n' + named("one") + "\n</flames>\n<!-- end -->");
    document.undo();
    EXPECT_EQ(content_of(b), "Mine:\n" + named("four") + "\n<!-- end -->");
}

TEST_F(Packs, WhatCannotBeDoneChangesNothing) {
    Document examples;
    EXPECT_THAT(error_of([&] { delete_flames(examples); }), HasSubstr("only read"));
    EXPECT_THAT(error_of([&] { move_flames(document, document.pack_at(folder / "none/c.flame"), 0); }),
                HasSubstr("none/c.flame"));
    EXPECT_EQ(content_of(a), a_text);
    shift_flames(document, 1);
    write_file(a, named("other"));
    EXPECT_THAT(error_of([&] { document.undo(); }), HasSubstr("a.flame"));
    EXPECT_EQ(content_of(a), named("other"));
}

TEST_F(Packs, AKillAtAnyMomentLosesNoFlame) {
    for (int round = 0; round < 30; ++round) {
        write_file(a, a_text);
        write_file(b, b_text);
        std::filesystem::remove_all(folder / "deleted");
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            document.refresh();
            breeding::RandomChoices random(round);
            while (error_of([&] { edit_at_random(random, false); }) == "no error") {
                if (random.chance(0.3)) document.undo();
            }
            _exit(1);
        }
        while (content_of(a) == a_text) std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::microseconds(700 * round));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(WIFSIGNALED(status));
        std::vector<std::string> kept = deleted_names();
        for (const auto& pack : {a, b}) std::ranges::copy(names_in(pack), std::back_inserter(kept));
        EXPECT_THAT(kept, testing::IsSupersetOf({"one", "two", "three", "four"})) << round;
    }
}

}  // namespace
}  // namespace flambeau::test
